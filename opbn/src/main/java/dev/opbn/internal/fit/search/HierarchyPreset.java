package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.CONTRAST_SHARE;
import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.ENCODER;
import static dev.opbn.settings.Setting.LANDMARKS;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.MASK_LEARNING_RATE;
import static dev.opbn.settings.Setting.NETWORK_SHARE;
import static dev.opbn.settings.Setting.SCALING;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;
import static dev.opbn.settings.Setting.WARM_UP;

import dev.opbn.internal.fit.Joint;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Prior;
import dev.opbn.internal.model.Quantity;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Link;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.Map;

/** The default preset's settings for the hierarchical model. It has nothing to search for, since it learns the rest. */
final class HierarchyPreset {
    /** From this many columns up, a table is more likely a network's output, whose columns share one unit. */
    static final int MANY_COLUMNS = 32;

    /** With many items, this many answers for each can tell more dimensions apart. */
    private static final int MANY_ANSWERS_EACH = 200;

    /** Precise ratings settle slowly, and a chain that starts before they have takes the misfit for noise. */
    private static final int STEPS_FOR_RATINGS = 600, FEW_RATINGS = 10_000;

    private static final int ALL_AT_ONCE = 1_000_000;
    private static final int FEWEST_BATCHES = 1000;
    private static final int LEAST_BATCH = 4096;

    private HierarchyPreset() {}

    /** Complete settings. Those that the user did not give are left open. */
    static Settings of(Settings chosen, DataSize size) {
        boolean wellAnswered =
                size.answersPerItem() > MANY_ANSWERS_EACH && size.items().size() > Balances.FEW_ITEMS;
        boolean severalSpaces = size.questions() > 2;
        Settings usual = Balances.common(chosen, size)
                .with(
                        ENCODER,
                        size.features() > 0
                                ? Encoding.KERNEL
                                : Settings.baseline().get(ENCODER))
                .with(DIMENSIONS, severalSpaces || wellAnswered ? 32 : 16)
                .with(LINK, Link.LEARNED)
                .with(CORRECTION_SD, 0.0)
                .with(LANDMARKS, 512)
                .with(CONTRAST_SHARE, size.images() ? 0.5 : 0)
                .with(
                        NETWORK_SHARE,
                        size.items().width() > 0
                                        && size.items().networkFeatures().isPresent()
                                ? 0.5
                                : 1)
                .with(STEPS, 200)
                .with(TRIPLET_BATCH, ALL_AT_ONCE)
                .with(MASK_LEARNING_RATE, 0.2)
                .with(WARM_UP, 0.0)
                .with(DROPOUT, 0.0);
        if (size.rated() && size.rows() <= FEW_RATINGS) {
            usual = usual.with(STEPS, STEPS_FOR_RATINGS);
        }
        if (!size.images() && size.items().width() >= MANY_COLUMNS) {
            usual = usual.with(SCALING, Scaling.GLOBAL);
        }
        Settings dense = opened(usual).with(chosen.fixed());
        return SparsePreset.isChosen(chosen) ? SparsePreset.of(dense, size) : dense;
    }

    /** For data that are too large to sample. A step passes over every item, so a batch grows with their number. */
    static Settings onMiniBatches(Settings settings, DataSize size) {
        int batch = (int) Math.min(
                ALL_AT_ONCE, Math.max(LEAST_BATCH, (long) size.items().size() * settings.get(DIMENSIONS) / 64));
        Settings usual = Settings.none()
                .with(TRIPLET_BATCH, batch)
                .with(STEPS, (int) Math.max(FEWEST_BATCHES, size.answers() / batch))
                .with(MASK_LEARNING_RATE, 0.3);
        return settings.with(opened(usual)).with(settings.fixed());
    }

    /** With the posterior means of the settings that were learned. */
    static Settings learned(Settings settings, Draw centre, boolean features) {
        Settings learned = Settings.none();
        for (Map.Entry<Prior, Setting<Double>> entry : Joint.SETTINGS.entrySet()) {
            double mean = entry.getKey() == Prior.SLOPE
                    ? centre.scalar(Quantity.SCALE)
                    : centre.get(Quantity.HYPERPARAMETERS).get(entry.getKey().column());
            if ((features || entry.getKey() == Prior.SLOPE) && Double.isFinite(mean)) {
                learned = learned.with(entry.getValue(), Math.max(1, Math.min(100_000, Math.rint(1000 * mean))) / 1000);
            }
        }
        return settings.with(opened(learned)).with(settings.fixed()).leavingOpen(Setting.STOP_AT);
    }

    static Settings opened(Settings settings) {
        Settings open = settings;
        for (Setting<?> setting : Setting.all()) {
            open = settings.has(setting) ? open.leavingOpen(setting) : open;
        }
        return open;
    }
}
