package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.GAMMA;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.MASK_LEARNING_RATE;
import static dev.opbn.settings.Setting.PRESET;
import static dev.opbn.settings.Setting.RELIABILITY;
import static dev.opbn.settings.Setting.SCALE;
import static dev.opbn.settings.Setting.SCALING;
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
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Link;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One procedure for all data. It looks at sizes and at validation data, and never at the clock, so a seed gives the same
 * model on a slow machine as on a fast one.
 */
final class DefaultPreset {
    /** With fewer rows than this, a held-out share would be too small to choose anything. */
    static final int FEWEST_ROWS = 50;

    /** The balances that validation tries. The first serves when there is no validation. */
    private static final List<Balance> WITH_FEATURES =
            List.of(new Balance(30, 4, 2), new Balance(2, 2.5, 2), new Balance(2, 1, 2), new Balance(500, 10, 2));

    /** From a posterior that prunes all but a few dimensions, to one so narrow that it is nearly a point estimate. */
    private static final List<Balance> WITH_IDS_ALONE = List.of(
            new Balance(0, 2.5, 2),
            new Balance(0, 0.6, 2),
            new Balance(0, 1.2, 2),
            new Balance(0, 6, 1),
            new Balance(0, 32, 0.5));

    /** Up to this many items, a step encodes nearly all of them anyway, so more answers in it cost little. */
    private static final int FEW_ITEMS = 400;

    private static final int MOST_FOLDS = 3;
    private static final int ENOUGH_VALIDATION_ROWS = 3000;
    private static final int MOST_ITEMS_TO_CORRECT = 20_000;

    /**
     * The two likelihoods' weights, in terms that carry over from one data set to another.
     *
     * @param features how many independent observations an item's features count as; pixels are far from independent
     * @param timesEachAnswerCounts 1 in the joint model. More keeps alive the dimensions that few answers would lose
     * @param scale the distance's; it falls as answers count more, or they would be overfitted
     */
    private record Balance(double features, double timesEachAnswerCounts, double scale) {
        Settings on(Items items, Judgments judgments) {
            return Settings.none()
                    .with(SCALE, scale)
                    .with(ITEM_WEIGHT, Math.min(1, features / Math.max(1, items.width())))
                    .with(JUDGMENT_WEIGHT, timesEachAnswerCounts * (double) judgments.votes() / items.size());
        }
    }

    private DefaultPreset() {}

    static Plan plan(Settings chosen, Items items, Judgments judgments) {
        Variant variant = chosen.has(VARIANT) ? chosen.get(VARIANT) : Variant.MASKED;
        Settings common = common(variant, items, judgments).with(chosen);
        List<Balance> balances = items.width() > 0 ? WITH_FEATURES : WITH_IDS_ALONE;
        boolean hasOneLikelihood = variant == Variant.VAE || variant == Variant.METRIC;
        List<Settings> balanced = hasOneLikelihood
                ? List.of(common)
                : balances.stream()
                        .map(balance ->
                                common.with(balance.on(items, judgments)).with(chosen))
                        .distinct()
                        .toList();

        // A plan without validation takes the same steps, so that it trains the same kind of model.
        Budget budget = new Budget(common, items);
        int steps = chosen.has(STEPS)
                ? chosen.get(STEPS)
                : budget.steps(balances.size() + 1, items.size() > FEW_ITEMS ? 3000 : 800);
        int folds = Math.min(
                foldsWanted(common.get(VALIDATION), judgments, variant),
                Math.max(1, (budget.fits(steps) - 1) / balanced.size()));
        int oneEpoch = (int) Math.min(Budget.MOST_STEPS, judgments.votes() / common.get(TRIPLET_BATCH));
        List<Settings> candidates = balanced.stream()
                .map(settings -> Plan.withStop(settings.with(STEPS, steps)))
                .toList();
        boolean stopIsOpen = !chosen.has(STOP_AT) && variant != Variant.VAE;
        List<Integer> stops = stopIsOpen
                ? IntStream.of(4, 3, 2, 1)
                        .mapToObj(quarters -> Math.max(1, steps * quarters / 4))
                        .distinct()
                        .toList()
                : List.of(candidates.get(0).get(STOP_AT));
        return new Plan(candidates, stops, folds, stopIsOpen && !chosen.has(STEPS) ? Math.max(steps, oneEpoch) : steps);
    }

    private static Settings common(Variant variant, Items items, Judgments judgments) {
        boolean features = items.width() > 0;
        boolean images = items.imageShape().isPresent();
        boolean corrected = features && variant != Variant.METRIC && items.size() <= MOST_ITEMS_TO_CORRECT;
        int leastBatch = features && items.size() > FEW_ITEMS ? 384 : 2048;
        return PaperPreset.defaults(items, judgments)
                .with(PRESET, Preset.DEFAULT)
                .with(DIMENSIONS, 32)
                .with(ACTIVATION, Activation.SILU)
                // Light multiplies a picture. The root and each image's own standardisation undo most of that.
                .with(SCALING, images ? Scaling.PER_ITEM : Scaling.PER_FEATURE)
                .with(GAMMA, images ? 0.5 : 1)
                .with(DIVERGENCE, variant == Variant.METRIC ? Divergence.EUCLIDEAN : Divergence.SAMPLED)
                .with(LINK, Link.ROOT)
                .with(SCALE, 2.0)
                .with(CORRECTION_SD, corrected ? 0.3 : 0)
                .with(RELIABILITY, true)
                .with(ITEM_BATCH, features ? 64 : 4096)
                .with(TRIPLET_BATCH, Math.max(leastBatch, Math.min(2048, judgments.size() / 4000)))
                // Adam moves every weight by about the rate, so a unit with more inputs needs a lower one.
                .with(LEARNING_RATE, Math.min(0.005, 0.064 / Math.sqrt(items.width())))
                .with(MASK_LEARNING_RATE, features ? 0.02 : 0.05)
                .with(WARM_UP, 0.1)
                .with(WEIGHT_DECAY, 0.1)
                // Dropout relies on features that repeat each other, as a few columns do not.
                .with(DROPOUT, items.width() >= 64 ? 0.2 : 0)
                .with(VALIDATION, 0.1);
    }

    private static int foldsWanted(double share, Judgments judgments, Variant variant) {
        if (share == 0 || (variant != Variant.VAE && judgments.size() < FEWEST_ROWS)) {
            return 0;
        }
        return variant == Variant.VAE
                ? 1
                : (int) Math.min(MOST_FOLDS, Math.ceil(ENOUGH_VALIDATION_ROWS / (share * judgments.size())));
    }
}
