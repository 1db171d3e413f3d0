package dev.opbn.internal.elbo;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.HIDDEN;

import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Settings;

/** q(z | x). */
public interface Encoder {
    /** The posteriors of some items, given their scaled features and their numbers among the training items. */
    Posterior posterior(Tensor features, int[] items);

    static Encoder of(Weights weights, Settings settings, Sizes sizes) {
        return sizes.features() == 0
                ? table(weights, settings, sizes.items())
                : network(weights, settings, sizes.features());
    }

    private static Encoder network(Weights weights, Settings settings, int width) {
        int dimensions = settings.get(DIMENSIONS);
        HiddenLayers hidden =
                new HiddenLayers(weights, "encoder", width, settings.get(HIDDEN), settings.get(ACTIVATION));
        Dense head = hidden.head(weights, "encoder.out", 2 * dimensions);
        return (features, items) -> {
            Tensor both = head.apply(hidden.apply(features));
            return new Gaussian(both.columns(0, dimensions), both.columns(dimensions, 2 * dimensions));
        };
    }

    /** Items without features each have a Gaussian of their own. They start close together, but not at one point. */
    private static Encoder table(Weights weights, Settings settings, int size) {
        Belief table = Belief.of(weights, "items", size, settings.get(DIMENSIONS), 0.1f);
        return (features, items) -> table.on(features.tape()).rows(items);
    }
}
