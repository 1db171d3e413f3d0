package dev.opbn.internal.stats;

import dev.opbn.autograd.Tensor;
import java.util.Arrays;
import org.ejml.data.DGrowArray;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.SingularOps_DDRM;

/** Turns tables of points, which are constants on a tape. A result is a matrix to multiply the points by. */
public final class Axes {
    private Axes() {}

    public static Tensor centred(Tensor points) {
        return points.minus(LinearAlgebra.meanRow(points));
    }

    /** To the principal axes of centred points, the widest first. */
    public static Tensor principal(Tensor points) {
        DMatrixRMaj axes = new DMatrixRMaj(Arrays.stream(PointCloud.eigen(products(points, points)))
                .map(PointCloud.Axis::direction)
                .toArray(double[][]::new));
        return points.tape().constant(LinearAlgebra.narrowed(CommonOps_DDRM.transpose(axes, null)));
    }

    /** The rotation or reflection that brings centred points closest to a centred target: Procrustes's. */
    public static Tensor towards(Tensor points, Tensor target) {
        return points.tape().constant(LinearAlgebra.narrowed(nearestTurn(products(points, target))));
    }

    /** The same, from the product of the transposed points and the target. */
    public static DMatrixRMaj nearestTurn(DMatrixRMaj products) {
        DMatrixRMaj left = new DMatrixRMaj(0, 0);
        DMatrixRMaj right = new DMatrixRMaj(0, 0);
        if (!SingularOps_DDRM.svd(products, left, new DGrowArray(), right)) {
            throw new IllegalStateException("A singular value decomposition did not converge");
        }
        return CommonOps_DDRM.mult(left, right, null);
    }

    /** a' b, or the identity for a fit that has diverged, which then stays unturned. */
    private static DMatrixRMaj products(Tensor a, Tensor b) {
        DMatrixRMaj products =
                LinearAlgebra.widened(LinearAlgebra.transposed(a).matmul(b).value());
        return MatrixFeatures_DDRM.hasUncountable(products) ? CommonOps_DDRM.identity(a.columnCount()) : products;
    }
}
