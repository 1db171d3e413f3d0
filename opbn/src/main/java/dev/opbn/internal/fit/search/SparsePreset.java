package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.ENCODER;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.LIKELIHOOD;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.MASK_LEARNING_RATE;
import static dev.opbn.settings.Setting.PRESET;
import static dev.opbn.settings.Setting.SPACE;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;
import static dev.opbn.settings.Setting.VARIANT;
import static dev.opbn.settings.Setting.WEIGHT_DECAY;

import dev.opbn.datasets.InputException;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.SpaceKind;
import dev.opbn.settings.Variant;
import java.util.List;

/** The settings of a sparse space. It is never sampled, so its ELBO is climbed for longer, with room to spare. */
final class SparsePreset {
    /** These belong to the paper's networks, or to distances. */
    private static final List<Setting<?>> IN_VAIN = List.of(
            HIDDEN,
            ACTIVATION,
            DECODER,
            ITEM_WEIGHT,
            ITEM_BATCH,
            DROPOUT,
            LEARNING_RATE,
            WEIGHT_DECAY,
            DIVERGENCE,
            LINK);

    private static final int STEP_COUNT = 1000, EPOCHS = 12, LEAST_BATCH = 4096, MOST_BATCH = 1_000_000;

    /** At a lower rate, a dimension that was split in two, or mixed with another, stays so. */
    private static final double RATE = 0.09;

    private SparsePreset() {}

    static boolean isChosen(Settings chosen) {
        return SearchPlan.is(chosen, SPACE, SpaceKind.SPARSE);
    }

    /** Refuses what cannot apply to a sparse space. */
    static void check(Settings chosen) {
        Settings others = Settings.none()
                .with(PRESET, Preset.PAPER)
                .with(ENCODER, Encoding.PERCEPTRON)
                .with(LIKELIHOOD, Likelihood.TBER);
        chosen.fixed().asText().forEach((name, value) -> {
            if (value.equals(others.asText().get(name))
                    || IN_VAIN.stream().anyMatch(setting -> setting.name().equals(name))
                    || (name.equals(VARIANT.name())
                            && List.of(Variant.VAE, Variant.METRIC).contains(chosen.get(VARIANT)))) {
                throw new InputException("The setting " + name + " " + value
                        + " does not apply to a sparse space. Leave it out, or use the space dense.");
            }
        });
    }

    /** From the settings of a dense space. */
    static Settings of(Settings dense, DataSize size) {
        int room = size.answers() > 100_000 ? 64 : 32;
        int batch = (int) Math.max(LEAST_BATCH, Math.min(MOST_BATCH, EPOCHS * size.answers() / STEP_COUNT));
        Settings usual = Settings.none()
                .with(DIMENSIONS, room)
                .with(TRIPLET_BATCH, batch)
                .with(STEPS, STEP_COUNT)
                .with(MASK_LEARNING_RATE, RATE);
        return dense.with(HierarchyPreset.opened(usual)).with(dense.fixed());
    }

    static List<String> warnings(Settings settings, int kept) {
        return kept < settings.get(DIMENSIONS) || settings.fixes(DIMENSIONS)
                ? List.of()
                : List.of("The sparse space uses all of its " + kept
                        + " dimensions, so the answers may hold more. Train again with more dimensions.");
    }
}
