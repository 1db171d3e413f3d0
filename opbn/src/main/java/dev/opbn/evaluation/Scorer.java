package dev.opbn.evaluation;

import dev.opbn.datasets.Judgments;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns margins into scores, by way of the votes on each distinct triplet. */
final class Scorer {
    private static final int BINS = 10;

    private Scorer() {}

    static Evaluation score(Judgments judgments, float[] margins, double temperature) {
        List<Tally> tallies = judgments.questions().stream().map(Tally::new).toList();
        Tally overall = new Tally("all");
        for (Poll poll : polls(judgments, margins, temperature)) {
            tallies.get(poll.question).add(poll);
            overall.add(poll);
        }
        List<Score> scores = tallies.stream()
                .map(Tally::score)
                .filter(score -> score.answers() > 0)
                .toList();
        return new Evaluation(scores, overall.score(), calibration(judgments, margins, temperature));
    }

    private static Iterable<Poll> polls(Judgments judgments, float[] margins, double temperature) {
        Long2ObjectLinkedOpenHashMap<Poll> polls = new Long2ObjectLinkedOpenHashMap<>();
        for (int row = 0; row < judgments.size(); row++) {
            int anchor = judgments.anchor(row);
            int closer = judgments.closer(row);
            int farther = judgments.farther(row);
            int question = judgments.question(row);
            boolean oddOneOut = judgments.trial(row) >= 0
                    && row + 1 < judgments.size()
                    && judgments.trial(row + 1) == judgments.trial(row);
            // Sums forget the order of the candidates; of all three items, for odd one out.
            long key = hash(hash(closer) + hash(farther) + (oddOneOut ? hash(anchor) : hash(hash(anchor)))) + question;
            Poll poll = polls.computeIfAbsent(key, k -> new Poll(question, oddOneOut ? 3 : 2));
            if (oddOneOut) {
                int choice = (farther > anchor ? 1 : 0) + (farther > closer ? 1 : 0);
                poll.vote(choice, judgments.count(row), temperature, margins[row], margins[row + 1]);
                row++;
            } else {
                poll.vote(closer < farther ? 0 : 1, judgments.count(row), temperature, margins[row]);
            }
        }
        return polls.values();
    }

    private static List<Evaluation.Bin> calibration(Judgments judgments, float[] margins, double temperature) {
        if (Double.isNaN(temperature)) {
            return List.of();
        }
        double[] predicted = new double[BINS];
        double[] observed = new double[BINS];
        long[] answers = new long[BINS];
        for (int row = 0; row < margins.length; row++) {
            double confidence = 1 / (1 + StrictMath.exp(-Math.abs(margins[row]) / temperature));
            int bin = Math.min(BINS - 1, (int) ((confidence - 0.5) * 2 * BINS));
            predicted[bin] += judgments.count(row) * confidence;
            observed[bin] += judgments.count(row) * (Math.signum(margins[row]) + 1.0) / 2;
            answers[bin] += judgments.count(row);
        }
        List<Evaluation.Bin> bins = new ArrayList<>();
        IntStream.range(0, BINS)
                .filter(bin -> answers[bin] > 0)
                .forEach(bin -> bins.add(
                        new Evaluation.Bin(predicted[bin] / answers[bin], observed[bin] / answers[bin], answers[bin])));
        return bins;
    }

    private static long hash(long value) {
        return HashCommon.murmurHash3(value + 0x9e3779b97f4a7c15L);
    }
}
