package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.GAMMA;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.LIKELIHOOD;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.MASK_BY;
import static dev.opbn.settings.Setting.MASK_LEARNING_RATE;
import static dev.opbn.settings.Setting.OPTIMIZER;
import static dev.opbn.settings.Setting.PRESET;
import static dev.opbn.settings.Setting.RELIABILITY;
import static dev.opbn.settings.Setting.SAMPLES;
import static dev.opbn.settings.Setting.SCALE;
import static dev.opbn.settings.Setting.SCALING;
import static dev.opbn.settings.Setting.SEED;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.STOP_AT;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;
import static dev.opbn.settings.Setting.VALIDATION;
import static dev.opbn.settings.Setting.VARIANT;
import static dev.opbn.settings.Setting.WARM_UP;
import static dev.opbn.settings.Setting.WEIGHT_DECAY;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Activation;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Link;
import dev.opbn.settings.Optimization;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;

/** The paper's model. Where the paper is silent, as on batches and steps, the values are ours. */
final class PaperPreset {
    private PaperPreset() {}

    static Plan plan(Settings chosen, Items items, Judgments judgments) {
        boolean metric = chosen.has(VARIANT) && chosen.get(VARIANT) == Variant.METRIC;
        Settings settings = Plan.withStop(defaults(items, judgments)
                .with(DIVERGENCE, metric ? Divergence.EUCLIDEAN : Divergence.SYMMETRIC_KL)
                .with(chosen));
        return new Plan(
                List.of(settings),
                List.of(settings.get(STOP_AT)),
                settings.get(VALIDATION) > 0 ? 1 : 0,
                settings.get(STEPS));
    }

    static Settings defaults(Items items, Judgments judgments) {
        return Settings.none()
                .with(PRESET, Preset.PAPER)
                .with(SEED, 0L)
                .with(VARIANT, Variant.MASKED)
                .with(DIMENSIONS, 50)
                .with(HIDDEN, List.of(200))
                .with(ACTIVATION, Activation.TANH)
                .with(DECODER, Decoder.GAUSSIAN)
                .with(SCALING, Scaling.GLOBAL)
                .with(GAMMA, 1.0)
                .with(LINK, Link.IDENTITY)
                .with(SCALE, 1.0)
                .with(LIKELIHOOD, Likelihood.BER)
                .with(SAMPLES, 1)
                .with(ITEM_WEIGHT, 1.0)
                .with(JUDGMENT_WEIGHT, (double) judgments.votes() / items.size())
                .with(CORRECTION_SD, 0.0)
                .with(RELIABILITY, false)
                .with(MASK_BY, "")
                .with(STEPS, 3000)
                .with(ITEM_BATCH, 128)
                .with(TRIPLET_BATCH, 512)
                .with(OPTIMIZER, Optimization.ADAM)
                .with(LEARNING_RATE, 0.001)
                .with(MASK_LEARNING_RATE, 0.01)
                .with(WARM_UP, 0.0)
                .with(WEIGHT_DECAY, 0.0)
                .with(DROPOUT, 0.0)
                .with(VALIDATION, 0.0);
    }
}
