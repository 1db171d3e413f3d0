package dev.opbn.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of a space's {@link Dimensions}.
 *
 * @param number from 1, the most important first
 * @param share of the variance between the items or, in a sparse space, of their similarity
 * @param stability the median correlation with the same axis of a posterior draw; NaN for a model without draws. In a sparse space, it is the {@linkplain dev.opbn.Model#replication replication}
 * @param scores each item's place along it, or its weight
 * @param sparse whether the scores are weights, so that it has no low end
 */
public record Dimension(int number, double share, double stability, double[] scores, boolean sparse) {
    private static final double STABLE = 0.8;

    /** Whether other answers might well give another axis here, so that it should not be named. */
    public boolean isUnstable() {
        return stability < STABLE;
    }

    /** With the scores of only these rows. */
    public Dimension select(int[] rows) {
        return new Dimension(
                number,
                share,
                stability,
                IntStream.of(rows).mapToDouble(row -> scores[row]).toArray(),
                sparse);
    }

    /** The rows of the items at its high end, the highest first. The two ends never share one. */
    public List<Integer> highest(int count) {
        return end(
                count, Comparator.<Integer>comparingDouble(item -> scores[item]).reversed());
    }

    /** The same at its low end, the lowest first. */
    public List<Integer> lowest(int count) {
        return sparse ? List.of() : end(count, Comparator.comparingDouble(item -> scores[item]));
    }

    private List<Integer> end(int count, Comparator<Integer> order) {
        return IntStream.range(0, scores.length)
                .boxed()
                .filter(item -> !sparse || scores[item] > 0)
                .sorted(order)
                .limit(sparse ? count : Math.min(count, Math.max(1, scores.length / 3)))
                .toList();
    }
}
