package dev.opbn.internal.analysis;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.CatchTrial;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.stats.Numerics;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * How one person went about the task, apart from what they answered.
 *
 * @param medianTime NaN if no time was recorded
 * @param flat whether they gave many ratings, and all the same
 */
record Conduct(int catchTrials, int catchPassed, double medianTime, int left, int right, boolean flat) {
    private static final int FEWEST_FLAT = 20;

    static Conduct of(Judgments judgments, int[] rows, List<CatchTrial> catchTrials) {
        int[] answers =
                Arrays.stream(rows).filter(row -> judgments.votes(row) > 0).toArray();
        DoubleSummaryStatistics ratings = Arrays.stream(answers)
                .filter(row -> judgments.kind(row) == AnswerKind.RATING)
                .mapToDouble(judgments::rating)
                .summaryStatistics();
        return new Conduct(
                catchTrials.size(),
                (int) catchTrials.stream().filter(CatchTrial::passed).count(),
                Numerics.median(Arrays.stream(answers)
                        .mapToDouble(judgments::responseTime)
                        .toArray()),
                Arrays.stream(answers)
                        .filter(row -> judgments.side(row) == 0)
                        .map(judgments::count)
                        .sum(),
                Arrays.stream(answers)
                        .filter(row -> judgments.side(row) == 1)
                        .map(judgments::count)
                        .sum(),
                ratings.getCount() >= FEWEST_FLAT && ratings.getMin() == ratings.getMax());
    }

    double leftShare() {
        return (double) left / (left + right);
    }
}
