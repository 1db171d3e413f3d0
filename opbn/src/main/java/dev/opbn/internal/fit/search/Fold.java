package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.VALIDATION;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.predict.NeededDimensions;
import dev.opbn.internal.trials.Answers;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One way of holding data out. Held-out answers only test items that were trained on, so where there are features,
 * items are held out too, with every answer that names one.
 *
 * @param seen held-out answers about trained items
 * @param unseen answers that name a held-out item
 */
record Fold(TrainingData training, BitSet heldOutItems, Answers seen, Answers unseen) {
    /** More than this many trials of either kind would cost time and tell little more. */
    private static final double MOST_TRIALS = 20_000;

    private static final int FEWEST_ITEMS = 20;
    private static final int ITEM_ORDER = -1;

    /** Keeps the folds independent of a split that the user made with the same seed. */
    private static final long SPLIT_SALT = 0x5DEECE66DL;

    /** From this many trials up, a fold's training answers are no copy, but all the answers with some weights at zero. */
    private static final int TOO_MANY_TO_COPY = 1_000_000;

    /** So many folds, less any that would leave nothing to learn from. No two hold out the same trial or item. */
    static List<Fold> of(TrainingData all, Settings settings, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> of(all, settings.get(VALIDATION), number, seed(settings)))
                .filter(fold -> fold.training.answers().totalWeight() > 0
                        || all.answers().size() == 0)
                .toList();
    }

    /** What deals the trials to the folds. */
    static long seed(Settings settings) {
        return settings.get(Setting.SEED) ^ SPLIT_SALT;
    }

    private static Fold of(TrainingData all, double share, int number, long seed) {
        Answers answers = all.answers();
        Judgments judgments = answers.judgments();
        BitSet heldOut = holdOutItems(all.items(), itemShare(share, judgments), number, seed);
        double trialShare = Math.min(share, MOST_TRIALS / judgments.size());
        double unseenShare = MOST_TRIALS / answers.count((trials, trial) -> trials.showsAny(trial, heldOut));
        BitSet setAside = new BitSet();
        IntStream.range(0, judgments.size())
                .filter(row -> (int) (judgments.splitKey(row, seed) / trialShare) == number)
                .forEach(setAside::set);

        int[] items = IntStream.range(0, all.items().size())
                .filter(item -> !heldOut.get(item))
                .toArray();
        Answers.Condition trains =
                (trials, trial) -> !setAside.get(trials.rows()[trial]) && !trials.showsAny(trial, heldOut);
        return new Fold(
                all.part(
                        items,
                        answers.size() < TOO_MANY_TO_COPY ? answers.where(trains) : answers.weighingOnly(trains)),
                heldOut,
                answers.where(
                        (trials, trial) -> setAside.get(trials.rows()[trial]) && !trials.showsAny(trial, heldOut)),
                answers.where((trials, trial) -> trials.showsAny(trial, heldOut)
                        && judgments.splitKey(trials.rows()[trial], seed) < unseenShare));
    }

    /** A long ranking is lost with any one of its items, so fewer are held out than for triplets. */
    private static double itemShare(double share, Judgments judgments) {
        double shown = IntStream.range(0, judgments.size())
                .map(row -> judgments.kind(row) == AnswerKind.RANKING ? judgments.itemCount(row) : 3)
                .average()
                .orElse(3);
        return shown <= 3 ? share : share * 3 / shown;
    }

    private static BitSet holdOutItems(Items items, double share, int number, long seed) {
        BitSet heldOut = new BitSet();
        if (Inputs.width(items) > 0 && items.size() >= FEWEST_ITEMS) {
            long count = Math.max(1, Math.round(share * items.size()));
            Noise order = Noise.of(seed).at(ITEM_ORDER);
            IntStream.range(0, items.size())
                    .boxed()
                    .sorted(Comparator.comparingDouble(item -> order.uniform(item)))
                    .skip(number * count)
                    .limit(count)
                    .forEach(heldOut::set);
        }
        return heldOut;
    }

    /** What a fit of this fold makes of the held-out data now. Resets the tape. */
    Finding measure(Fitted fit, Tape tape) {
        ItemPosteriors posteriors = fit.posteriors();
        Geometry geometry = fit.geometry();
        return new Finding(
                geometry.forecast(posteriors, seen),
                geometry.forecast(posteriors, unseen),
                geometry.forecast(posteriors.swapping(heldOutItems), unseen),
                Reconstruction.explained(fit, heldOutItems, tape),
                NeededDimensions.tally(geometry, posteriors, seen));
    }
}
