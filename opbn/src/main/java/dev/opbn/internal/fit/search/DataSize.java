package dev.opbn.internal.fit.search;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.trials.Answers;
import java.util.HashSet;
import java.util.Set;

/**
 * What a preset may know of the data.
 *
 * @param answers how many independent observations the judgments are
 * @param rows the judgments' rows
 * @param canHoldOut whether there are enough distinct trials to validate on
 */
record DataSize(Items items, double answers, int rows, boolean canHoldOut, int questions, boolean rated) {
    /** With fewer distinct trials than this, a held-out share would be too small to choose anything. */
    static final int FEWEST_TRIALS = 50;

    /** A sort holds many decisions, so fewer will do. */
    private static final int TRIALS_IN_A_SORT = 10;

    static DataSize of(Items items, Judgments judgments) {
        Set<Double> seen = new HashSet<>();
        int distinct = 0;
        for (int row = 0; row < judgments.size() && distinct < FEWEST_TRIALS; row++) {
            if (seen.add(judgments.splitKey(row, 0))) {
                distinct += judgments.kind(row) == AnswerKind.SORT ? TRIALS_IN_A_SORT : 1;
            }
        }
        return new DataSize(
                items,
                Answers.totalWeight(judgments),
                judgments.size(),
                distinct >= FEWEST_TRIALS,
                judgments.questions().size(),
                judgments.kinds().contains(AnswerKind.RATING));
    }

    /** The items' own, and a network's. */
    int features() {
        return Inputs.width(items);
    }

    boolean images() {
        return items.imageShape().isPresent();
    }

    double answersPerItem() {
        return answers / items.size();
    }
}
