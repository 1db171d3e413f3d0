package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.stats.LinearAlgebra;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** The kernel encoder's way back to features: a ridge regression on the latents, solved once they are learned. */
public final class LinearDecoder implements FeatureDecoder {
    /** The penalty, as a share of the latents' mean sum of squares. */
    private static final double RIDGE = 0.01;

    private final Parameter slopes;
    private final Parameter intercepts;

    public LinearDecoder(Weights weights, int dimensions, int targets) {
        slopes = weights.solved("decoder.slopes", Axis.FIXED, dimensions, targets);
        intercepts = weights.solved("decoder.intercepts", Axis.FIXED, 1, targets);
    }

    @Override
    public Tensor mean(Tensor latents) {
        return latents.matmul(latents.tape().use(slopes), latents.tape().use(intercepts));
    }

    public void solve(Tensor latents, Tensor targets) {
        Tape tape = latents.tape();
        Tensor meanLatent = LinearAlgebra.meanRow(latents);
        Tensor centred = latents.minus(meanLatent.rows(new int[latents.rowCount()]));
        Tensor transposed = LinearAlgebra.transposed(centred);
        DMatrixRMaj gram = LinearAlgebra.widened(transposed.matmul(centred).value());
        double ridge = RIDGE * CommonOps_DDRM.trace(gram) / gram.numRows + Float.MIN_NORMAL;
        CommonOps_DDRM.addEquals(gram, ridge, CommonOps_DDRM.identity(gram.numRows));
        CommonOps_DDRM.invert(gram);
        Tensor solution = tape.constant(LinearAlgebra.narrowed(gram)).matmul(transposed.matmul(targets));
        slopes.value().setTo(solution.value());
        intercepts
                .value()
                .setTo(LinearAlgebra.meanRow(targets)
                        .minus(meanLatent.matmul(solution))
                        .value());
    }
}
