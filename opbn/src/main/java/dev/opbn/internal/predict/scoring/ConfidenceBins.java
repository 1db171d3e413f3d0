package dev.opbn.internal.predict.scoring;

import dev.opbn.evaluation.Evaluation;
import dev.opbn.internal.trials.ChoiceTrials;
import java.util.List;
import java.util.stream.IntStream;

/** Each comparison of a chosen pair with one that it beat, binned by the probability of the likelier of the two. */
final class ConfidenceBins {
    private static final int BINS = 10;

    private final double[] predicted = new double[BINS];
    private final double[] observed = new double[BINS];
    private final long[] answers = new long[BINS];

    void add(ChoiceTrials choices, int trial, float[] utilities, double temperature) {
        long count = (long) choices.weights()[trial];
        for (int winner = choices.start(trial); winner < choices.start(trial) + choices.picks()[trial]; winner++) {
            for (int loser = winner + 1; loser < choices.start(trial + 1); loser++) {
                double margin = utilities[winner] - utilities[loser];
                double confidence = 1 / (1 + StrictMath.exp(-Math.abs(margin) / temperature));
                int bin = Math.min(BINS - 1, (int) ((confidence - 0.5) * 2 * BINS));
                predicted[bin] += (double) count * confidence;
                observed[bin] += (double) count * (Math.signum(margin) + 1) / 2;
                answers[bin] += count;
            }
        }
    }

    List<Evaluation.Bin> bins() {
        return IntStream.range(0, BINS)
                .filter(bin -> answers[bin] > 0)
                .mapToObj(bin ->
                        new Evaluation.Bin(predicted[bin] / answers[bin], observed[bin] / answers[bin], answers[bin]))
                .toList();
    }
}
