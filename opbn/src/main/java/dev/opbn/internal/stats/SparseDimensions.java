package dev.opbn.internal.stats;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.util.MathArrays;

/** Measures of the columns of a table of non-negative weights, which has a row for each item. */
public final class SparseDimensions {
    private SparseDimensions() {}

    public static double[] column(FMatrixRMaj weights, int h) {
        return IntStream.range(0, weights.numRows)
                .mapToDouble(item -> weights.get(item, h))
                .toArray();
    }

    /** What a dimension adds to the similarities of all pairs of different items. */
    public static double similarity(double[] weights) {
        double sum = Arrays.stream(weights).sum();
        return Math.max(0, sum * sum - Numerics.dot(weights, weights)) / 2;
    }

    /**
     * For each dimension of a fit, how well fits to two halves of its answers agree on it. In each half, its match is the
     * dimension that correlates best with it. The two matches' correlation is stepped up to all the answers by Spearman and
     * Brown's formula, and counts for no more than either's with the dimension itself.
     */
    public static float[] replication(FMatrixRMaj whole, FMatrixRMaj one, FMatrixRMaj other) {
        List<double[]> ofWhole = directions(whole), ofOne = directions(one), ofOther = directions(other);
        float[] replication = new float[ofWhole.size()];
        for (int h = 0; h < replication.length; h++) {
            double[] own = ofWhole.get(h), a = match(own, ofOne), b = match(own, ofOther);
            double between = Math.max(0, Numerics.dot(a, b));
            double likeness = Math.min(Numerics.dot(own, a), Numerics.dot(own, b));
            replication[h] = (float) Math.max(0, Math.min(2 * between / (1 + between), likeness));
        }
        return replication;
    }

    private static double[] match(double[] direction, List<double[]> others) {
        return Collections.max(others, Comparator.comparingDouble(other -> Numerics.dot(direction, other)));
    }

    /** The columns, centred and of length 1, so that their inner products are correlations. A constant one is all 0. */
    private static List<double[]> directions(FMatrixRMaj weights) {
        return IntStream.range(0, weights.numCols)
                .mapToObj(h -> direction(column(weights, h)))
                .toList();
    }

    private static double[] direction(double[] column) {
        double mean = StatUtils.mean(column);
        double[] centred = Arrays.stream(column).map(weight -> weight - mean).toArray();
        double length = MathArrays.safeNorm(centred);
        return length > 0 ? MathArrays.scale(1 / length, centred) : centred;
    }
}
