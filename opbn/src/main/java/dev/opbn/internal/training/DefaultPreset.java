package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.PRESET;
import static dev.opbn.settings.Setting.RELIABILITY;
import static dev.opbn.settings.Setting.SCALE;
import static dev.opbn.settings.Setting.SCALING;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.STOP_AT;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;
import static dev.opbn.settings.Setting.VALIDATION;
import static dev.opbn.settings.Setting.WARM_UP;
import static dev.opbn.settings.Setting.WEIGHT_DECAY;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Activation;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Link;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Settings;
import java.util.List;
import java.util.stream.IntStream;

/** One procedure for all data. It looks at sizes and at validation data, and never at the clock. */
final class DefaultPreset {
    static final int FEWEST_ROWS = 50;

    private DefaultPreset() {}

    static Plan plan(Settings chosen, Items items, Judgments judgments) {
        boolean features = items.width() > 0;
        Settings base = PaperPreset.defaults(items, judgments)
                .with(PRESET, Preset.DEFAULT)
                .with(DIMENSIONS, 32)
                .with(ACTIVATION, Activation.SILU)
                .with(SCALING, items.imageShape().isPresent() ? Scaling.GLOBAL : Scaling.PER_FEATURE)
                .with(DIVERGENCE, Divergence.SAMPLED)
                .with(LINK, Link.ROOT)
                .with(SCALE, 2.0)
                .with(RELIABILITY, true)
                .with(STEPS, 1500)
                .with(ITEM_BATCH, features ? 128 : 4096)
                .with(TRIPLET_BATCH, features && items.size() > 512 ? 512 : 2048)
                .with(LEARNING_RATE, 0.002)
                .with(WARM_UP, 0.1)
                .with(WEIGHT_DECAY, 0.1)
                .with(DROPOUT, items.width() >= 64 ? 0.2 : 0)
                .with(VALIDATION, 0.1);
        double perItem = base.get(JUDGMENT_WEIGHT);
        List<Settings> candidates = IntStream.range(0, 2)
                .mapToObj(i -> Plan.withStop(base.with(ITEM_WEIGHT, i == 0 ? 0.01 : 1)
                        .with(JUDGMENT_WEIGHT, perItem * (i == 0 ? 3 : 10))
                        .with(chosen)))
                .distinct()
                .toList();
        Settings first = candidates.get(0);
        return new Plan(
                candidates, List.of(first.get(STOP_AT)), first.get(VALIDATION) > 0 && judgments.size() >= 50 ? 1 : 0);
    }
}
