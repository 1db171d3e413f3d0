package dev.opbn.internal.model.paper;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.ENCODER;
import static dev.opbn.settings.Setting.FEATURE_TRUST;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.KERNEL_SD;
import static dev.opbn.settings.Setting.LIKELIHOOD;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.SCALE;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.settings.Activation;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Which parts a model has, and their shapes.
 *
 * @param masked whether each question has a mask
 * @param judged whether the model explains answers
 * @param generative whether it has a prior over latents, and explains features
 * @param truncated whether a choice that is predicted rightly earns nothing more
 * @param correctionSd the prior sd of an item's free shift from where its features put it
 */
public record Architecture(
        boolean masked,
        boolean judged,
        boolean generative,
        int dimensions,
        Encoding encoding,
        Layers layers,
        Decoder decoder,
        KernelPrior kernelPrior,
        float correctionSd,
        Metric metric,
        boolean truncated) {

    /** The settings must be complete. */
    public static Architecture of(Settings settings) {
        Variant variant = settings.get(VARIANT);
        return new Architecture(
                /* masked= */ variant == Variant.MASKED,
                /* judged= */ variant != Variant.VAE,
                /* generative= */ variant != Variant.METRIC,
                settings.get(DIMENSIONS),
                settings.get(ENCODER),
                new Layers(settings.get(HIDDEN), settings.get(ACTIVATION)),
                settings.get(DECODER),
                new KernelPrior(
                        settings.get(FEATURE_TRUST).floatValue(),
                        settings.get(KERNEL_SD).floatValue()),
                settings.get(CORRECTION_SD).floatValue(),
                new Metric(
                        settings.get(DIVERGENCE),
                        settings.get(LINK),
                        settings.get(SCALE).floatValue()),
                /* truncated= */ settings.get(LIKELIHOOD) == Likelihood.TBER);
    }

    /** The perceptron's hidden layers. The decoder mirrors them. */
    public record Layers(List<Integer> widths, Activation activation) {
        Layers mirrored() {
            List<Integer> reversed = new ArrayList<>(widths);
            Collections.reverse(reversed);
            return new Layers(reversed, activation);
        }
    }

    /** The weights of the kernel encoder have the prior N(trust I, sd^2). */
    public record KernelPrior(float trust, float sd) {}
}
