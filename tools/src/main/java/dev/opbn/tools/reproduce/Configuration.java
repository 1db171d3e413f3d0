package dev.opbn.tools.reproduce;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;

/**
 * A model, and the oracles that teach it.
 *
 * @param triplets how many each question gets
 * @param noise the share of training answers that are flipped
 */
record Configuration(Settings settings, List<String> questions, int triplets, double noise) {
    /** As many triplets for each question as the paper's main tables use. */
    static final int PLENTY = 100_000;

    /** The headings of the {@link #labels}. */
    static final List<String> HEADINGS = List.of("model", "triplets a question");

    static Configuration masked(Settings settings, List<String> questions) {
        return new Configuration(settings, questions, PLENTY, 0).as(Variant.MASKED);
    }

    /** A plain VAE hears no oracle, so that all tables share one. */
    Configuration as(Variant variant) {
        Configuration changed = with(Setting.VARIANT, variant);
        return variant == Variant.VAE ? new Configuration(changed.settings, List.of(), 0, 0) : changed;
    }

    <T> Configuration with(Setting<T> setting, T value) {
        return new Configuration(settings.with(setting, value), questions, triplets, noise);
    }

    Configuration asking(String question) {
        return new Configuration(settings, List.of(question), triplets, noise);
    }

    Configuration withTriplets(int count) {
        return new Configuration(settings, questions, count, noise);
    }

    Configuration withNoise(double share) {
        return new Configuration(settings, questions, triplets, share);
    }

    List<String> labels() {
        String flipped = noise == 0 ? "" : ", " + Math.round(100 * noise) + "% flipped";
        return List.of(variant(), Words.number(triplets) + flipped);
    }

    String variant() {
        return Setting.VARIANT.format(settings.get(Setting.VARIANT));
    }
}
