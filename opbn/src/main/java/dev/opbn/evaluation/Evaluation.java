package dev.opbn.evaluation;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import java.util.List;

/**
 * Scores on a set of judgments.
 *
 * @param questions a score for each question that has answers
 * @param calibration the answers by the probability given to the likelier candidate; empty bins are left out
 */
public record Evaluation(List<Score> questions, Score overall, List<Bin> calibration) {
    public Evaluation {
        questions = List.copyOf(questions);
        calibration = List.copyOf(calibration);
    }

    /** Answers whose likelier candidate was given about this probability, and the share of them that chose it. */
    public record Bin(double predicted, double observed, long answers) {}

    /** Scores any method from its margins: for each row, D(anchor, farther) - D(anchor, closer). */
    public static Evaluation of(Judgments judgments, float[] margins, double temperature) {
        if (margins.length != judgments.size()) {
            throw new IllegalArgumentException(margins.length + " margins for " + judgments.size() + " rows");
        }
        return Scorer.score(judgments, margins, temperature);
    }

    /** The baseline of Euclidean distance on the features as they are. It has no log loss and no calibration. */
    public static Evaluation ofFeatures(Items items, Judgments judgments) {
        Judgments answers = judgments.over(items.ids());
        return of(answers, FeatureMargins.of(items, answers), Double.NaN);
    }

    /** The expected calibration error: the mean gap between predicted and observed, over the answers. */
    public double calibrationError() {
        double gaps = calibration.stream()
                .mapToDouble(bin -> bin.answers * Math.abs(bin.predicted - bin.observed))
                .sum();
        return gaps / (double) calibration.stream().mapToLong(Bin::answers).sum();
    }
}
