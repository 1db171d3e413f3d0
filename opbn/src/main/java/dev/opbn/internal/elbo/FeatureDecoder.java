package dev.opbn.internal.elbo;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** p(x | z). */
public interface FeatureDecoder {
    /** The log density of each feature. */
    Tensor logDensity(Tensor features, Tensor latents);

    /** The expected features. */
    Tensor mean(Tensor latents);

    /** The decoder, or null for a model that has none. */
    static @Nullable FeatureDecoder of(Weights weights, Settings settings, Sizes sizes) {
        if (sizes.features() == 0 || settings.get(VARIANT) == Variant.METRIC) {
            return null;
        }
        List<Integer> widths = new ArrayList<>(settings.get(HIDDEN));
        Collections.reverse(widths);
        HiddenLayers hidden =
                new HiddenLayers(weights, "decoder", settings.get(DIMENSIONS), widths, settings.get(ACTIVATION));
        Dense head = hidden.head(weights, "decoder.out", sizes.features());
        return switch (settings.get(DECODER)) {
            case GAUSSIAN ->
                new GaussianDecoder(hidden, head, hidden.head(weights, "decoder.spread", sizes.features()));
            case BERNOULLI -> new BernoulliDecoder(hidden, head);
        };
    }
}
