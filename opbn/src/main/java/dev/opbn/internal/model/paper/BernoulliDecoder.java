package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Tensor;

/** Predicts a logit for each feature. */
record BernoulliDecoder(HiddenLayers hidden, Dense logitHead) implements FeatureDecoder.Generative {
    @Override
    public Tensor logDensity(Tensor features, Tensor latents) {
        return features.bernoulliLogDensity(logitHead.apply(hidden.apply(latents)));
    }

    @Override
    public Tensor mean(Tensor latents) {
        return logitHead.apply(hidden.apply(latents)).sigmoid();
    }
}
