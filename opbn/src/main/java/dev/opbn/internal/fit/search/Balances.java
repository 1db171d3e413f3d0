package dev.opbn.internal.fit.search;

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

import dev.opbn.settings.Activation;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Link;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;

/**
 * The default preset's candidates for the paper's model: trade-offs between the terms of its objective.
 */
final class Balances {
    /** Up to this many items, a step encodes nearly all of them anyway, so more answers in it cost little. */
    static final int FEW_ITEMS = 400;

    static final int ENOUGH_VALIDATION_ROWS = 3000;

    private static final List<Balance> WITH_FEATURES =
            List.of(new Balance(30, 4, 2), new Balance(2, 2.5, 2), new Balance(2, 1, 2), new Balance(500, 10, 2));

    /** Without a decoder to balance, there is nothing to search for. */
    private static final List<Balance> WITHOUT_A_PERCEPTRON = List.of(new Balance(0, 2.5, 2));

    private static final int MOST_FOLDS = 3;

    private static final int MOST_ITEMS_TO_CORRECT = 20_000;

    /**
     * The two likelihoods' weights, in terms that carry over from one data set to another.
     *
     * @param features how many independent observations an item's features count as; pixels are far from independent
     * @param timesEachAnswerCounts 1 in the joint model. More keeps alive the dimensions that few answers would lose
     * @param scale the distance's; it falls as answers count more, or they would be overfitted
     */
    private record Balance(double features, double timesEachAnswerCounts, double scale) {
        Settings on(DataSize size) {
            return Settings.none()
                    .with(SCALE, scale)
                    .with(
                            ITEM_WEIGHT,
                            Math.min(1, features / Math.max(1, size.items().width())))
                    .with(
                            JUDGMENT_WEIGHT,
                            timesEachAnswerCounts
                                    * size.answers()
                                    / size.items().size());
        }
    }

    private Balances() {}

    static SearchPlan plan(Settings chosen, DataSize size) {
        boolean perceptron = size.features() > 0 && chosen.get(Setting.ENCODER) == Encoding.PERCEPTRON;
        List<Balance> balances = perceptron ? WITH_FEATURES : WITHOUT_A_PERCEPTRON;
        Settings common = common(chosen, size).with(chosen);
        Variant variant = common.get(VARIANT);

        List<Settings> balanced = variant == Variant.VAE || variant == Variant.METRIC
                ? List.of(common)
                : balances.stream()
                        .map(balance -> common.with(balance.on(size)).with(chosen))
                        .distinct()
                        .toList();

        // A plan without validation takes the same steps, so that it trains the same kind of model.
        Budget budget = new Budget(common, size.items().size(), size.features());
        int steps = chosen.has(STEPS)
                ? chosen.get(STEPS)
                : budget.steps(balances.size() + 1, size.items().size() > FEW_ITEMS ? 3000 : 800);
        int folds = Math.min(foldsWanted(common, size), Math.max(1, (budget.fits(steps) - 1) / balanced.size()));
        int finalSteps = chosen.has(STEPS) ? steps : Math.max(steps, oneEpoch(common, size));
        boolean stopIsOpen = variant != Variant.VAE && !(folds > 0 ? chosen.fixes(STOP_AT) : chosen.has(STOP_AT));
        return new SearchPlan(
                balanced.stream()
                        .map(settings -> settings.with(STEPS, steps))
                        .map(settings -> stopIsOpen
                                ? Candidate.withOpenStop(settings, finalSteps)
                                : Candidate.withOneStop(settings))
                        .toList(),
                folds);
    }

    /** The steps that draw as many answers as there are. */
    private static int oneEpoch(Settings settings, DataSize size) {
        return (int) Math.min(Budget.MOST_STEPS, size.answers() / settings.get(TRIPLET_BATCH));
    }

    /** What the default preset's candidates share. */
    static Settings common(Settings chosen, DataSize size) {
        boolean features = size.features() > 0;
        boolean metric = SearchPlan.is(chosen, VARIANT, Variant.METRIC);
        int items = size.items().size();
        int leastBatch = features && items > FEW_ITEMS ? 384 : 2048;
        return Settings.baseline()
                .with(PRESET, Preset.DEFAULT)
                .with(DIMENSIONS, 32)
                .with(ACTIVATION, Activation.SILU)
                // Light multiplies a picture. The root and each image's own standardisation undo most of that.
                .with(SCALING, size.images() ? Scaling.PER_ITEM : Scaling.PER_FEATURE)
                .with(GAMMA, size.images() ? 0.5 : 1)
                .with(DIVERGENCE, metric ? Divergence.EUCLIDEAN : Divergence.SAMPLED)
                .with(LINK, Link.ROOT)
                .with(SCALE, 2.0)
                .with(JUDGMENT_WEIGHT, size.answersPerItem())
                .with(CORRECTION_SD, features && !metric && items <= MOST_ITEMS_TO_CORRECT ? 0.3 : 0)
                .with(RELIABILITY, true)
                .with(ITEM_BATCH, features ? 64 : 4096)
                .with(TRIPLET_BATCH, Math.max(leastBatch, Math.min(2048, size.rows() / 4000)))
                // Adam moves every weight by about the rate, so a unit with more inputs needs a lower one.
                .with(LEARNING_RATE, Math.min(0.005, 0.064 / Math.sqrt(size.features())))
                .with(MASK_LEARNING_RATE, features ? 0.02 : 0.05)
                .with(WARM_UP, 0.1)
                .with(WEIGHT_DECAY, 0.1)
                // Dropout relies on features that repeat each other, as a few columns do not.
                .with(DROPOUT, size.features() >= 64 ? 0.2 : 0)
                .with(VALIDATION, 0.1);
    }

    private static int foldsWanted(Settings settings, DataSize size) {
        double share = settings.get(VALIDATION);
        if (settings.get(VARIANT) == Variant.VAE) {
            return share == 0 ? 0 : 1;
        }
        return Math.min(MOST_FOLDS, foldsForEnoughRows(share, size));
    }

    private static int foldsForEnoughRows(double share, DataSize size) {
        return share == 0 || !size.canHoldOut()
                ? 0
                : (int) Math.min(1 / share, Math.ceil(ENOUGH_VALIDATION_ROWS / (share * size.rows())));
    }
}
