package dev.opbn.internal.stats;

import dev.opbn.autograd.Tensor;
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
        return points.tape().constant(LinearAlgebra.narrowed(svd(points, points).left));
    }

    /** The rotation or reflection that brings centred points closest to a centred target: Procrustes's. */
    public static Tensor towards(Tensor points, Tensor target) {
        Factors factors = svd(points, target);
        return points.tape().constant(LinearAlgebra.narrowed(CommonOps_DDRM.mult(factors.left, factors.right, null)));
    }

    private record Factors(DMatrixRMaj left, DMatrixRMaj right) {}

    /** Of a' b. */
    private static Factors svd(Tensor a, Tensor b) {
        int size = a.columnCount();
        Factors factors = new Factors(CommonOps_DDRM.identity(size), CommonOps_DDRM.identity(size));
        DMatrixRMaj product =
                LinearAlgebra.widened(LinearAlgebra.transposed(a).matmul(b).value());
        if (!MatrixFeatures_DDRM.hasUncountable(product)) {
            SingularOps_DDRM.svd(product, factors.left, new DGrowArray(size), factors.right);
        }
        return factors;
    }
}
