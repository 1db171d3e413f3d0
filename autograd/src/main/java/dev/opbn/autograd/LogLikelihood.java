package dev.opbn.autograd;

/**
 * The log likelihood of some parameters whose prior is a standard normal. Any other prior is a transform of that one,
 * and is sampled more easily so.
 */
@FunctionalInterface
public interface LogLikelihood {
    /** From a row of parameters to a 1 x 1 tensor. */
    Tensor of(Tensor parameters);
}
