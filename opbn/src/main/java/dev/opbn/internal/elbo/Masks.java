package dev.opbn.internal.elbo;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Each question's subspace: m = sigmoid(b), with the prior b ~ N(0, 1). With groups, each adds an offset of its own to
 * b, whose prior draws a group with few answers to its question's mask.
 */
public final class Masks {
    private static final float OFFSET_SD = 2;

    private final Belief logits;
    private final @Nullable Belief offsets;
    private final int groupSlots;

    public Masks(Weights weights, Sizes sizes, int dimensions) {
        groupSlots = sizes.groups() + 1;
        logits = Belief.of(weights, "masks", sizes.questions(), dimensions, 0);
        offsets = sizes.groups() == 0
                ? null
                : Belief.of(weights, "groups", sizes.questions() * groupSlots, dimensions, 0);
    }

    /** A draw of the masks, with a row for each triplet. */
    Tensor sample(Tape tape, Triplets triplets, Noise noise) {
        Tensor b = logits.on(tape).sample(noise);
        return offsets == null
                ? b.sigmoid().rows(triplets.questions())
                : withOffsets(b, offsets.on(tape).sample(noise.at(0)), triplets);
    }

    /** The masks at their posterior means, with a row for each triplet. */
    public Tensor mean(Tape tape, Triplets triplets) {
        Tensor b = logits.on(tape).mean();
        return offsets == null
                ? b.sigmoid().rows(triplets.questions())
                : withOffsets(b, offsets.on(tape).mean(), triplets);
    }

    Tensor klToPrior(Tape tape) {
        Tensor kl = logits.on(tape).klToPrior();
        return offsets == null ? kl : kl.plus(offsets.on(tape).klToPrior());
    }

    private Tensor withOffsets(Tensor b, Tensor allOffsets, Triplets triplets) {
        int[] slots = IntStream.range(0, triplets.size())
                .map(i -> triplets.questions()[i] * groupSlots + triplets.groups()[i])
                .toArray();
        Tensor offset = allOffsets.rows(slots).times(OFFSET_SD);
        return b.rows(triplets.questions()).plus(offset).sigmoid();
    }
}
