package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Tensor;

/** p(x | z). */
public interface FeatureDecoder {
    /** The expected features. */
    Tensor mean(Tensor latents);

    /** A decoder that is trained with the rest of the model, and so shapes the latents. */
    interface Generative extends FeatureDecoder {
        /** The log density of each feature. */
        Tensor logDensity(Tensor features, Tensor latents);

        static Generative of(Weights weights, Architecture architecture, int targets) {
            Architecture.Layers layers = architecture.layers().mirrored();
            HiddenLayers hidden = new HiddenLayers(
                    weights, "decoder", architecture.dimensions(), layers.widths(), layers.activation());
            Dense head = hidden.head(weights, "decoder.out", targets);
            return switch (architecture.decoder()) {
                case GAUSSIAN -> new GaussianDecoder(hidden, head, hidden.head(weights, "decoder.spread", targets));
                case BERNOULLI -> new BernoulliDecoder(hidden, head);
            };
        }
    }
}
