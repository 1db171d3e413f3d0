package dev.opbn.internal.stats;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Holm's correction for several tests. */
public final class Holm {
    private Holm() {}

    public static double[] adjusted(double[] ps) {
        double[] sorted = Arrays.stream(ps).sorted().toArray();
        return Arrays.stream(ps)
                .map(p -> IntStream.range(0, sorted.length)
                        .filter(rank -> sorted[rank] <= p)
                        .mapToDouble(rank -> Math.min(1, (sorted.length - rank) * sorted[rank]))
                        .max()
                        .orElse(p))
                .toArray();
    }
}
