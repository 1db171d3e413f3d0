package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tensor;

/** A distribution over the latents of several things, a row for each. */
public interface Posterior {
    Tensor mean();

    /** The log of each dimension's marginal sd. */
    Tensor logSd();

    /** A reparameterised draw, through which gradients flow. */
    Tensor sample(Noise noise);

    default Gaussian marginals() {
        return new Gaussian(mean(), logSd());
    }
}
