package dev.opbn.internal.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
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

    private static double[][] centred(double[][] points) {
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

    /** The directions in which the points vary, the widest first, each with its sum of squares. */
    public static Axis[] principalAxes(double[][] points) {
        DMatrixRMaj centred = new DMatrixRMaj(centred(points));
        return eigen(CommonOps_DDRM.multTransA(centred, centred, null));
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
}
