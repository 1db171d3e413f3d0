package dev.opbn.internal.elbo;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tensor;

/** Independent Gaussians, one for each element. */
public record Gaussian(Tensor mean, Tensor logSd) implements Posterior {
    @Override
    public Tensor sample(Noise noise) {
        return mean.plus(logSd.exp().times(mean.tape().normal(mean.rowCount(), mean.columnCount(), noise)));
    }

    @Override
    public Tensor klToPrior() {
        Tensor variance = logSd.times(2).exp();
        return mean.square().plus(variance).plus(-1).times(0.5f).minus(logSd).sum();
    }

    @Override
    public Gaussian rows(int[] indices) {
        return new Gaussian(mean.rows(indices), logSd.rows(indices));
    }

    @Override
    public Gaussian movedTo(Tensor otherMean) {
        return new Gaussian(otherMean, logSd);
    }

    @Override
    public Gaussian detached() {
        return new Gaussian(mean.detached(), logSd.detached());
    }
}
