package dev.opbn.internal.elbo;

import dev.opbn.autograd.Tensor;
import org.jspecify.annotations.Nullable;

/**
 * The data of one step.
 *
 * @param rows the items to encode
 * @param features their scaled features
 * @param items the rows to reconstruct
 * @param observed for those, 1 where a feature is known and 0 where it is missing; null if none is missing
 * @param triplets answers about the rows
 */
public record Batch(
        int[] rows, Tensor features, int[] items, @Nullable Tensor observed, Triplets triplets) {}
