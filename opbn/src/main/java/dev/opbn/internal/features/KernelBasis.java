package dev.opbn.internal.features;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.InputException;
import dev.opbn.internal.stats.LinearAlgebra;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * Kernel principal components, by Nystrom's method: an item's coordinates are its kernel with the landmarks, times the
 * projection, less the training items' mean. Their dot products are the centred kernel, but for a part that the
 * landmarks leave unexplained.
 *
 * @param leading how many coordinates the latents start from. They are stretched to the item's whole length: an item that they describe poorly would otherwise lie near the centre, and so near everything
 */
public record KernelBasis(Kernel kernel, FMatrixRMaj projection, FMatrixRMaj mean, int leading) {
    /** Added to the diagonal, as a share of it, so that identical landmarks do no harm. */
    private static final double JITTER = 2e-4;

    private static final double MOST_STRETCH = 4;
    private static final int MOST_ITEMS_TO_ROTATE = 4096;
    private static final int ROWS_AT_A_TIME = 1024;

    /** The landmarks are the first of the training items. */
    public static KernelBasis fit(Kernel.Design design, ScaledItems items, int[] training, Tape tape) {
        tape.reset();
        int[] landmarks = Arrays.copyOf(training, Math.min(training.length, design.landmarks()));
        Kernel kernel = Kernel.of(design, items, landmarks, tape);
        Tensor among = kernel.withLandmarks(items, landmarks, tape);
        Tensor whitening = tape.constant(whitening(among.value(), JITTER * kernel.variance()));
        Tensor sample = training.length == landmarks.length
                ? among
                : kernel.withLandmarks(items, LinearAlgebra.spreadSample(training, MOST_ITEMS_TO_ROTATE), tape);
        Tensor whitened = sample.matmul(whitening);
        Tensor mean = LinearAlgebra.meanRow(whitened);
        Tensor centred = whitened.minus(mean.rows(new int[whitened.rowCount()]));
        Tensor rotation = tape.constant(
                eigenvectors(LinearAlgebra.transposed(centred).matmul(centred).value()));
        return new KernelBasis(
                kernel,
                whitening.matmul(rotation).value().copy(),
                mean.matmul(rotation).value().copy(),
                design.dimensions());
    }

    public int size() {
        return projection.numCols;
    }

    EncoderRows apply(ScaledItems items, Tape tape) {
        EncoderRows result = new EncoderRows(new FMatrixRMaj(items.size(), size()), new FMatrixRMaj(items.size(), 1));
        for (int from = 0; from < items.size(); from += ROWS_AT_A_TIME) {
            tape.reset();
            int[] rows = IntStream.range(from, Math.min(items.size(), from + ROWS_AT_A_TIME))
                    .toArray();
            Tensor coordinates = kernel.withLandmarks(items, rows, tape).matmul(tape.constant(projection));
            float[] explained = coordinates.square().rowSums().toArray();
            Tensor centred = coordinates.minus(tape.constant(mean).rows(new int[rows.length]));
            System.arraycopy(centred.value().data, 0, result.values().data, from * size(), rows.length * size());
            for (int i = 0; i < rows.length; i++) {
                result.unexplained().set(from + i, Math.max(0, kernel.variance() - explained[i]));
                stretch(result, from + i);
            }
        }
        return result;
    }

    private void stretch(EncoderRows rows, int row) {
        int count = Math.min(leading, size());
        float[] values = rows.values().data;
        double front = Float.MIN_NORMAL;
        double rest = rows.unexplained().get(row);
        for (int k = 0; k < size(); k++) {
            double square = values[row * size() + k] * values[row * size() + k];
            if (k < count) {
                front += square;
            } else {
                rest += square;
            }
        }
        float factor = (float) Math.min(MOST_STRETCH, Math.sqrt(1 + rest / front));
        for (int k = 0; k < count; k++) {
            values[row * size() + k] *= factor;
        }
    }

    /** The inverse of R, where R'R is the kernel among the landmarks. Rounding may call for more jitter. */
    static FMatrixRMaj whitening(FMatrixRMaj among, double jitter) {
        DMatrixRMaj factor = LinearAlgebra.widened(among);
        CommonOps_DDRM.addEquals(factor, jitter, CommonOps_DDRM.identity(factor.numRows));
        if (!DecompositionFactory_DDRM.chol(true).decompose(factor) && jitter < factor.numRows) {
            return whitening(among, 10 * jitter);
        }
        TriangularSolver_DDRM.invertLower(factor.data, factor.numRows);
        return LinearAlgebra.narrowed(CommonOps_DDRM.transpose(factor, null));
    }

    /** As columns, from the largest eigenvalue down. */
    private static FMatrixRMaj eigenvectors(FMatrixRMaj symmetric) {
        int size = symmetric.numRows;
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(size, true, true);
        if (!eigen.decompose(LinearAlgebra.widened(symmetric))) {
            throw new InputException(
                    "The features give no usable kernel. Check them for huge values, or use the encoder perceptron.");
        }
        int[] order = IntStream.range(0, size).toArray();
        IntArrays.stableSort(order, (a, b) -> Double.compare(eigen.getEigenvalue(b).real, eigen.getEigenvalue(a).real));
        FMatrixRMaj vectors = new FMatrixRMaj(size, size);
        for (int column = 0; column < size; column++) {
            DMatrixRMaj vector = eigen.getEigenVector(order[column]);
            for (int row = 0; row < size; row++) {
                vectors.set(row, column, (float) vector.get(row));
            }
        }
        return vectors;
    }
}
