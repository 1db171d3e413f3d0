package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tensor;

/** Independent Gaussians, one for each element. */
public record Gaussian(Tensor mean, Tensor logSd) implements Posterior {
    @Override
    public Tensor sample(Noise noise) {
        return mean.perturbed(logSd, noise);
    }

    /** KL(this || N(0, I)), summed over the rows. */
    Tensor klToPrior() {
        return mean.klToStandardNormal(logSd);
    }

    Tensor variance() {
        return logSd.times(2).exp();
    }

    Gaussian rows(int[] indices) {
        return new Gaussian(mean.rows(indices), logSd.rows(indices));
    }

    Gaussian rows(ItemRows items) {
        return new Gaussian(items.of(mean), items.of(logSd));
    }
}
