package dev.opbn.internal.elbo;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tensor;

/** A distribution over the latents of several things, a row for each. */
public interface Posterior {
    Tensor mean();

    /** The log of each dimension's marginal sd. */
    Tensor logSd();

    /** A reparameterised draw, through which gradients flow. */
    Tensor sample(Noise noise);

    /** KL(this || N(0, I)), summed over the rows. */
    Tensor klToPrior();

    Posterior rows(int[] indices);

    /** The same spread about another mean. */
    Posterior movedTo(Tensor mean);

    /** The same distribution, through which no gradient flows. */
    Posterior detached();
}
