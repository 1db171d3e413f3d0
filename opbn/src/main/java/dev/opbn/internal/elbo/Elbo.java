package dev.opbn.internal.elbo;

import dev.opbn.autograd.Tensor;

/**
 * One step's estimate of the objective, for each item, and its terms before they are weighed.
 *
 * @param reconstruction the mean log density of an item
 * @param latentKl the mean KL of an item's posterior from the prior
 * @param judgments the mean log probability of an answer
 * @param sharedKl the KL of the masks and the reliabilities from their priors
 */
public record Elbo(Tensor total, Tensor reconstruction, Tensor latentKl, Tensor judgments, Tensor sharedKl) {}
