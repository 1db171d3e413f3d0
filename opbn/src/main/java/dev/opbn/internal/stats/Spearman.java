package dev.opbn.internal.stats;

import dev.opbn.evaluation.Estimate;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.ranking.NaNStrategy;
import org.hipparchus.stat.ranking.NaturalRanking;

/** The correlation of ranks. */
public final class Spearman {
    private Spearman() {}

    /** NaN if either side is constant. */
    public static double between(double[] x, double[] y) {
        return ofScores(rankScores(x), rankScores(y));
    }

    public static double ofScores(double[] x, double[] y) {
        return Math.max(
                -1,
                Math.min(
                        1,
                        IntStream.range(0, x.length)
                                        .mapToDouble(i -> x[i] * y[i])
                                        .sum()
                                / x.length));
    }

    /** The ranks as z-scores, where ties share their mean rank; NaN if all are tied. */
    public static double[] rankScores(double[] values) {
        if (values.length == 0) {
            return values;
        }
        double[] ranks = new NaturalRanking(NaNStrategy.FIXED).rank(values);
        double mean = StatUtils.mean(ranks);
        double sd = Math.sqrt(StatUtils.populationVariance(ranks));
        return Arrays.stream(ranks).map(rank -> (rank - mean) / sd).toArray();
    }

    /**
     * A 95% interval by Fisher's transform. Its variance is Bonett and Wright's for independent pairs, or the one over
     * unseen items if that is larger.
     */
    public static Estimate withInterval(double rho, int pairs, double overItems) {
        double stretch = 1 / Math.max(1e-6, 1 - rho * rho);
        double variance = Math.max((1 + rho * rho / 2) / Math.max(1, pairs - 3), overItems * stretch * stretch);
        double reach = Math.min(1 - 1e-9, StrictMath.tanh(Student.Z * Math.sqrt(variance)));
        return new Estimate(rho, (rho - reach) / (1 - rho * reach), (rho + reach) / (1 + rho * reach));
    }

    /** Fisher's transform, on which a correlation's error is nearly normal. */
    public static double fisher(double correlation) {
        double r = Math.max(-1 + 1e-9, Math.min(1 - 1e-9, correlation));
        return Math.log((1 + r) / (1 - r)) / 2;
    }
}
