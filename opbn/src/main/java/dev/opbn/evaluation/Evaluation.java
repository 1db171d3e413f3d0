package dev.opbn.evaluation;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.predict.Forecast;
import dev.opbn.internal.predict.scoring.FeatureDistances;
import dev.opbn.internal.predict.scoring.Scorer;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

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
        if (!Set.of(AnswerKind.TRIPLET, AnswerKind.ODD_ONE_OUT, AnswerKind.QUADRUPLET)
                .containsAll(judgments.kinds())) {
            throw new IllegalArgumentException("Rankings, ratings and sorts have no margins");
        }
        return Scorer.score(
                judgments, answers -> Forecast.ofMargins(answers.choices(), margins), temperature, new BitSet());
    }

    /** The baseline of Euclidean distance on the features as they are: a pretrained network's, if the items have them. It has no log loss and no calibration. */
    public static Evaluation ofFeatures(Items items, Judgments judgments) {
        return Scorer.score(
                judgments.over(items.ids()), new FeatureDistances(items)::forecast, Double.NaN, new BitSet());
    }

    /** The expected calibration error: the mean gap between predicted and observed, over the answers. */
    public double calibrationError() {
        double gaps = calibration.stream()
                .mapToDouble(bin -> bin.answers * Math.abs(bin.predicted - bin.observed))
                .sum();
        return gaps / (double) calibration.stream().mapToLong(Bin::answers).sum();
    }
}
