package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Tensor;

/** Predicts a mean and an sd for each feature. */
record GaussianDecoder(HiddenLayers hidden, Dense meanHead, Dense spreadHead) implements FeatureDecoder.Generative {
    /** Without a floor, a constant feature would earn unbounded density. */
    private static final float LEAST_SD = 0.02f;

    @Override
    public Tensor logDensity(Tensor features, Tensor latents) {
        Tensor h = hidden.apply(latents);
        return features.normalLogDensity(
                meanHead.apply(h), spreadHead.apply(h).softplus().plus(LEAST_SD));
    }

    @Override
    public Tensor mean(Tensor latents) {
        return meanHead.apply(hidden.apply(latents));
    }
}
