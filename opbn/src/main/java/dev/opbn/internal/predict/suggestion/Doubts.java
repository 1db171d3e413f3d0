package dev.opbn.internal.predict.suggestion;

import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.stats.Numerics;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * How much of the doubt about each item is left, once the trials chosen so far are answered. Without it, a batch would
 * spend itself on the few items that are known least.
 */
final class Doubts {
    /** A nat about an item shrinks its variance as it would in so many dimensions. */
    private static final double DIMENSIONS = 8;

    private final double[] before;
    private final double[] learned;

    Doubts(ItemPosteriors items) {
        before = IntStream.range(0, items.size())
                .mapToDouble(item -> Math.pow(MathArrays.safeNorm(Numerics.widened(items.sdOf(item))), 2) + 1e-12)
                .toArray();
        learned = new double[before.length];
    }

    /** The share of a query's information that is still to be had. */
    double left(Query query) {
        return Arrays.stream(query.items()).mapToDouble(this::now).sum()
                / Arrays.stream(query.items()).mapToDouble(item -> before[item]).sum();
    }

    /** Shares a query's information among its items, by the doubt about each. */
    void expect(Query query, double information) {
        double total =
                Arrays.stream(query.items()).mapToDouble(item -> before[item]).sum();
        Arrays.stream(query.items()).forEach(item -> learned[item] += information * before[item] / total);
    }

    private double now(int item) {
        return before[item] / (1 + 2 * learned[item] / DIMENSIONS);
    }
}
