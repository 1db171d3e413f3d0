package dev.opbn.internal.elbo;

import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import org.jspecify.annotations.Nullable;

/** The parts of one model. A part that its variant or its data does not call for is null. */
public final class Network {
    public final Encoder encoder;
    public final @Nullable FeatureDecoder decoder;
    public final Distance distance;
    public final @Nullable Masks masks;
    public final @Nullable Crowd crowd;
    final @Nullable Corrections corrections;

    public Network(Weights weights, Settings settings, Sizes sizes) {
        int dimensions = settings.get(DIMENSIONS);
        float correctionSd = settings.get(CORRECTION_SD).floatValue();
        encoder = Encoder.of(weights, settings, sizes);
        decoder = FeatureDecoder.of(weights, settings, sizes);
        distance = Distance.of(settings);
        masks = settings.get(VARIANT) == Variant.MASKED ? new Masks(weights, sizes, dimensions) : null;
        crowd = sizes.annotators() > 0 ? new Crowd(weights, sizes) : null;
        corrections = correctionSd > 0
                ? new Corrections(weights.filledTable("corrections", sizes.items(), dimensions, 0), correctionSd)
                : null;
    }

    /** Where training items lie: where the encoder puts them, and then their corrections. */
    public Posterior place(Tensor features, int[] items) {
        Posterior encoded = encoder.posterior(features, items);
        return corrections == null ? encoded : corrections.apply(encoded, items);
    }
}
