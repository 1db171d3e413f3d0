package dev.opbn.internal.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.hipparchus.util.MathArrays;

/** The geometry of a set of points, a row for each. */
public final class PointCloud {
    /** Measures over all pairs of points use this many of the points, evenly spaced. */
    private static final int MOST_MEASURED = 500;

    /** An eigenvalue, and its vector of length 1. */
    public record Axis(double variance, double[] direction) {}

    private PointCloud() {}

    /** The distances between all pairs of a sample of the points, which depends only on their number. */
    public static double[] distances(double[][] points) {
        double[][] some = sample(points);
        double[] distances = new double[some.length * (some.length - 1) / 2];
        for (int a = 0, pair = 0; a < some.length; a++) {
            for (int b = 0; b < a; b++) {
                distances[pair++] = MathArrays.distance(some[a], some[b]);
            }
        }
        return distances;
    }

    public static double[][] sample(double[][] points) {
        int count = Math.min(points.length, MOST_MEASURED);
        return IntStream.range(0, count)
                .mapToObj(i -> points[(int) ((long) i * points.length / count)])
                .toArray(double[][]::new);
    }

    /** The share of the variance of the distances in {@code full} that those in {@code reduced} explain. */
    public static double kept(double[][] reduced, double[][] full) {
        return Math.min(1, Math.pow(new PearsonsCorrelation().correlation(distances(reduced), distances(full)), 2));
    }

    public static double[][] centred(double[][] points) {
        double[] mean = new double[points[0].length];
        for (double[] point : points) {
            Numerics.add(mean, 1.0 / points.length, point);
        }
        double[][] centred = Arrays.stream(points).map(double[]::clone).toArray(double[][]::new);
        for (double[] point : centred) {
            Numerics.add(point, -1, mean);
        }
        return centred;
    }

    /** The root mean square distance from the centre. */
    public static double radius(double[][] points) {
        return Math.sqrt(Arrays.stream(centred(points))
                .mapToDouble(point -> Numerics.dot(point, point))
                .average()
                .orElse(0));
    }

    /** The directions in which the points vary, the widest first. */
    public static double[][] principalAxes(double[][] points) {
        DMatrixRMaj centred = new DMatrixRMaj(centred(points));
        return Arrays.stream(eigen(CommonOps_DDRM.multTransA(centred, centred, null)))
                .map(Axis::direction)
                .toArray(double[][]::new);
    }

    /** The points' coordinates along the first few axes, from their centre. */
    public static double[][] project(double[][] points, double[][] axes, int count) {
        return Arrays.stream(centred(points))
                .map(point -> IntStream.range(0, count)
                        .mapToDouble(h -> h < axes.length ? Numerics.dot(point, axes[h]) : 0)
                        .toArray())
                .toArray(double[][]::new);
    }

    /** The eigenvectors of a symmetric matrix, the largest eigenvalue first. Each one's largest entry is positive. */
    public static Axis[] eigen(DMatrixRMaj symmetric) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(symmetric.numRows, true, true);
        if (!eigen.decompose(symmetric)) {
            throw new IllegalStateException("The eigenvalues of a symmetric matrix did not converge");
        }
        return IntStream.range(0, symmetric.numRows)
                .mapToObj(i -> new Axis(eigen.getEigenvalue(i).real, oriented(eigen.getEigenVector(i).data)))
                .sorted(Comparator.comparingDouble(axis -> -axis.variance))
                .toArray(Axis[]::new);
    }

    private static double[] oriented(double[] vector) {
        double largest = Arrays.stream(vector).reduce(0, (a, b) -> Math.abs(b) > Math.abs(a) ? b : a);
        return Arrays.stream(vector).map(value -> largest < 0 ? -value : value).toArray();
    }

    /** Procrustes in the plane: the points moved, turned, scaled and perhaps mirrored to lie on a centred target. */
    public static double[][] aligned(double[][] points, double[][] target) {
        double[][] centred = centred(points);
        double[][] products = new double[2][2];
        double size = 0;
        for (int i = 0; i < centred.length; i++) {
            Numerics.add(products[0], centred[i][0], target[i]);
            Numerics.add(products[1], centred[i][1], target[i]);
            size += Numerics.dot(centred[i], centred[i]);
        }
        int mirror = products[0][0] * products[1][1] < products[0][1] * products[1][0] ? -1 : 1;
        double cos = (products[0][0] + mirror * products[1][1]) / size;
        double sin = (products[0][1] - mirror * products[1][0]) / size;
        return Arrays.stream(centred)
                .map(p -> new double[] {cos * p[0] - sin * mirror * p[1], sin * p[0] + cos * mirror * p[1]})
                .toArray(double[][]::new);
    }
}
