package dev.opbn.tools.figures.maps;

import java.util.Random;
import org.ejml.data.DGrowArray;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.SingularOps_DDRM;

/** Where t-SNE starts: the first two principal components, which keep the large-scale layout of the points. */
final class PrincipalPlane {
    private static final double SPREAD = 1e-4;
    /** Parts identical points, and gives points on a line a second direction to move in. */
    private static final double JITTER = 1e-6;

    private PrincipalPlane() {}

    /** Every point's x, and every point's y. */
    static float[][] start(float[][] points, long seed) {
        DMatrixRMaj left = new DMatrixRMaj(0, 0);
        DGrowArray singular = new DGrowArray();
        boolean found = SingularOps_DDRM.svd(centred(points), left, singular, new DMatrixRMaj(0, 0));
        Random random = new Random(seed);
        float[][] start = new float[2][points.length];
        for (int axis = 0; axis < 2; axis++) {
            boolean varies = found && axis < singular.length() && singular.get(axis) > 0;
            double scale = varies ? SPREAD * Math.sqrt(points.length) * singular.get(axis) / singular.get(0) : 0;
            for (int i = 0; i < points.length; i++) {
                start[axis][i] = (float) ((varies ? scale * left.get(i, axis) : 0) + JITTER * random.nextGaussian());
            }
        }
        return start;
    }

    private static DMatrixRMaj centred(float[][] points) {
        int width = points[0].length;
        DMatrixRMaj matrix = new DMatrixRMaj(points.length, Math.max(1, width));
        for (int i = 0; i < points.length; i++) {
            for (int h = 0; h < width; h++) {
                matrix.set(i, h, points[i][h]);
            }
        }
        DMatrixRMaj sums = CommonOps_DDRM.sumCols(matrix, null);
        for (int i = 0; i < matrix.getNumElements(); i++) {
            matrix.minus(i, sums.get(i % matrix.numCols) / points.length);
        }
        return matrix;
    }
}
