package dev.opbn.internal.stats;

import dev.opbn.autograd.Tensor;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;
import org.ejml.ops.ConvertMatrixData;

/** Linear algebra on constants, which the tape does not need. */
public final class LinearAlgebra {
    private LinearAlgebra() {}

    public static Tensor transposed(Tensor constant) {
        return constant.tape().constant(CommonOps_FDRM.transpose(constant.value(), null));
    }

    public static Tensor meanRow(Tensor rows) {
        FMatrixRMaj shares = new FMatrixRMaj(1, rows.rowCount());
        shares.fill(1f / rows.rowCount());
        return rows.tape().constant(shares).matmul(rows);
    }

    public static FMatrixRMaj column(float[] values) {
        return FMatrixRMaj.wrap(values.length, 1, values);
    }

    public static DMatrixRMaj widened(FMatrixRMaj matrix) {
        DMatrixRMaj wide = new DMatrixRMaj(matrix.numRows, matrix.numCols);
        ConvertMatrixData.convert(matrix, wide);
        return wide;
    }

    public static FMatrixRMaj narrowed(DMatrixRMaj matrix) {
        FMatrixRMaj narrow = new FMatrixRMaj(matrix.numRows, matrix.numCols);
        ConvertMatrixData.convert(matrix, narrow);
        return narrow;
    }

    /** At most so many of the numbers, evenly spaced. */
    public static int[] spreadSample(int[] numbers, int most) {
        int[] sample = new int[Math.min(most, numbers.length)];
        Arrays.setAll(sample, i -> numbers[(int) ((long) i * numbers.length / sample.length)]);
        return sample;
    }
}
