package dev.opbn.internal.stats;

import dev.opbn.autograd.Noise;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/** The noise ceiling of Spearman's correlation. Pearson's is higher, since ranks magnify noise where values crowd. */
public final class RankCeiling {
    private static final int RESAMPLES = 10;

    /** So many of the things show the noise well enough. */
    private static final int MOST_RESAMPLED = 5000;

    /** Means this many standard errors apart count as tied, since people's own units blur the ties at a scale's end. */
    private static final double TIE = 0.25;

    private RankCeiling() {}

    /**
     * The correlation that the things' true order would have with the order of their means. It is the root of the
     * reliability of their ranks, from resampling each one's values, times what ties among the means leave.
     *
     * @param values for each thing, its repeated measurements
     */
    public static double of(List<double[]> values) {
        double[] means = values.stream()
                .mapToDouble(own -> (float) StatUtils.mean(own))
                .sorted()
                .toArray();
        List<double[]> repeated = values.stream().filter(own -> own.length > 1).toList();
        double inverseCount =
                values.stream().mapToDouble(own -> 1.0 / own.length).average().orElse(1);
        double within =
                repeated.stream().mapToDouble(StatUtils::variance).average().orElse(0);
        double tie = TIE * Math.sqrt(within * inverseCount);
        DoubleUnaryOperator rank =
                mean -> (below(means, mean - tie) + below(means, Math.nextUp(mean + tie))) / (2.0 * means.length);
        double spread =
                StatUtils.populationVariance(Arrays.stream(means).map(rank).toArray());
        int count = Math.min(MOST_RESAMPLED, repeated.size());
        double ofOneValue = IntStream.range(0, count)
                .mapToDouble(i ->
                        noiseOfOneValue(repeated.get((int) ((long) i * repeated.size() / count)), rank, Noise.of(i)))
                .average()
                .orElse(Double.NaN);

        // Ranks without ties are uniform, with a variance of a twelfth.
        return Math.sqrt(Math.min(1, Math.max(0, 12 * (spread - ofOneValue * inverseCount))));
    }

    /** The variance of a thing's rank, times the number of its values. */
    private static double noiseOfOneValue(double[] own, DoubleUnaryOperator rank, Noise noise) {
        double[] shares = new double[RESAMPLES];
        for (int resample = 0, draw = 0; resample < RESAMPLES; resample++) {
            double sum = 0;
            for (int i = 0; i < own.length; i++) {
                sum += own[noise.integer(draw++, own.length)];
            }
            shares[resample] = rank.applyAsDouble((float) (sum / own.length));
        }
        return StatUtils.variance(shares) * own.length * own.length / (own.length - 1);
    }

    private static int below(double[] sorted, double value) {
        int low = 0;
        for (int high = sorted.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
