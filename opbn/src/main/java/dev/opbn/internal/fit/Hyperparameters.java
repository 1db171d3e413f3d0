package dev.opbn.internal.fit;

import static dev.opbn.settings.Setting.CONTRAST_SHARE;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.GAMMA;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.KERNEL_WIDTH;
import static dev.opbn.settings.Setting.LANDMARKS;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.MASK_BY;
import static dev.opbn.settings.Setting.MASK_LEARNING_RATE;
import static dev.opbn.settings.Setting.NETWORK_SHARE;
import static dev.opbn.settings.Setting.OPTIMIZER;
import static dev.opbn.settings.Setting.RELIABILITY;
import static dev.opbn.settings.Setting.SAMPLES;
import static dev.opbn.settings.Setting.SCALING;
import static dev.opbn.settings.Setting.SEED;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.STOP_AT;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;
import static dev.opbn.settings.Setting.WARM_UP;
import static dev.opbn.settings.Setting.WEIGHT_DECAY;

import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.features.Kernel;
import dev.opbn.internal.model.paper.Architecture;
import dev.opbn.internal.model.paper.Objective;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.Optional;
import java.util.function.Function;

/** Complete settings, resolved once into the small records that the parts take. */
public record Hyperparameters(
        Settings settings,
        Inputs.Preprocessing preprocessing,
        Optional<Kernel.Design> kernel,
        Vocabulary.Distinctions distinctions,
        Architecture architecture,
        Objective.Weighting weighting,
        Descent descent) {

    public static Hyperparameters of(Settings settings) {
        Function<Setting<Double>, Float> number =
                setting -> settings.get(setting).floatValue();
        Architecture architecture = Architecture.of(settings);
        Kernel.Design design = new Kernel.Design(
                number.apply(KERNEL_WIDTH),
                number.apply(NETWORK_SHARE),
                number.apply(CONTRAST_SHARE),
                settings.get(LANDMARKS),
                settings.get(DIMENSIONS));
        return new Hyperparameters(
                settings,
                new Inputs.Preprocessing(settings.get(SCALING), settings.get(GAMMA)),
                architecture.encoding() == Encoding.KERNEL ? Optional.of(design) : Optional.empty(),
                new Vocabulary.Distinctions(architecture.masked(), settings.get(RELIABILITY), settings.get(MASK_BY)),
                architecture,
                new Objective.Weighting(
                        number.apply(ITEM_WEIGHT),
                        number.apply(JUDGMENT_WEIGHT),
                        settings.get(SAMPLES),
                        number.apply(DROPOUT)),
                new Descent(
                        settings.get(SEED),
                        settings.get(STEPS),
                        Math.min(settings.get(STEPS), settings.get(STOP_AT)),
                        settings.get(ITEM_BATCH),
                        settings.get(TRIPLET_BATCH),
                        settings.get(OPTIMIZER),
                        settings.get(LEARNING_RATE),
                        settings.get(MASK_LEARNING_RATE),
                        settings.get(WARM_UP),
                        settings.get(WEIGHT_DECAY)));
    }
}
