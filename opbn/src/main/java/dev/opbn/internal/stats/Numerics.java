package dev.opbn.internal.stats;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.descriptive.rank.Median;

/** Small sums over arrays. */
public final class Numerics {
    private Numerics() {}

    public static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** Adds a multiple of {@code other} to {@code sum}. */
    public static void add(double[] sum, double factor, double[] other) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * other[i];
        }
    }

    public static double[] widened(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }

    /** Of the values that are not NaN; NaN if there are none. */
    public static double median(double[] values) {
        return new Median().evaluate(values);
    }

    /** All are 0 if the values do not vary. */
    public static double[] zScores(double[] values) {
        double mean = StatUtils.mean(values);
        double sd = Math.sqrt(StatUtils.populationVariance(values));
        boolean varies = sd > 1e-12 * Math.abs(mean);
        return Arrays.stream(values)
                .map(value -> varies ? (value - mean) / sd : 0)
                .toArray();
    }

    /** The numbers below {@code count}, in a random order. */
    public static int[] permutation(int count, Random random) {
        return IntArrays.shuffle(IntStream.range(0, count).toArray(), random);
    }
}
