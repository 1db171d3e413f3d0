package dev.opbn.tools.reproduce.probes;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.ops.ConvertMatrixData;

/**
 * Penalised multinomial logistic regression. Its Hessian never exceeds X'X / 2 plus the penalty's (Böhning's bound), so
 * one inverse gives every step, and Nesterov's momentum makes up for the slack.
 */
final class LogisticRegression {
    private static final int MOST_STEPS = 2_000;
    /** Fitting ends when a step is sure to lower the loss of a point by no more than this, on average. */
    private static final double TOLERANCE = 1e-10;

    private final FMatrixRMaj points;
    private final FMatrixRMaj oneHot;
    private final DMatrixRMaj penalty;
    private final DMatrixRMaj inverseBound = new DMatrixRMaj(0, 0);
    private final Parameter parameter;

    LogisticRegression(DMatrixRMaj points, DMatrixRMaj gram, DMatrixRMaj penalty, int[] classes) {
        this.points = new FMatrixRMaj(points.numRows, points.numCols);
        ConvertMatrixData.convert(points, this.points);
        this.penalty = penalty;
        oneHot = new FMatrixRMaj(classes.length, Arrays.stream(classes).max().orElseThrow() + 1);
        for (int row = 0; row < classes.length; row++) {
            oneHot.set(row, classes[row], 1);
        }
        CommonOps_DDRM.invert(CommonOps_DDRM.add(0.5, gram, 1, penalty, null), inverseBound);
        parameter = Parameter.filled(points.numCols, oneHot.numCols, 0);
    }

    DMatrixRMaj fit() {
        DMatrixRMaj weights = new DMatrixRMaj(points.numCols, oneHot.numCols);
        DMatrixRMaj velocity = weights.createLike();
        try (Tape tape = new Tape(1)) {
            int streak = 0;
            for (int step = 0; step < MOST_STEPS; step++) {
                CommonOps_DDRM.scale(streak / (streak + 3.0), velocity);
                DMatrixRMaj gradient = gradient(tape, CommonOps_DDRM.add(weights, velocity, null));
                DMatrixRMaj uphill = CommonOps_DDRM.mult(inverseBound, gradient, null);
                CommonOps_DDRM.subtractEquals(velocity, uphill);
                CommonOps_DDRM.addEquals(weights, velocity);
                if (innerProduct(gradient, uphill) / 2 < TOLERANCE * points.numRows) {
                    break;
                }
                // Momentum that has turned uphill is dropped.
                streak = innerProduct(gradient, velocity) > 0 ? 0 : streak + 1;
            }
        }
        return weights;
    }

    private DMatrixRMaj gradient(Tape tape, DMatrixRMaj weights) {
        ConvertMatrixData.convert(weights, parameter.value());
        parameter.clearGradient();
        tape.reset();
        Tensor logits = tape.constant(points).matmul(tape.use(parameter));
        Tensor normalisers = logits.exp().rowSums().log();
        tape.backward(
                normalisers.sum().minus(logits.times(tape.constant(oneHot)).sum()));
        DMatrixRMaj gradient = weights.createLike();
        ConvertMatrixData.convert(parameter.gradient(), gradient);
        CommonOps_DDRM.multAdd(penalty, weights, gradient);
        return gradient;
    }

    private static double innerProduct(DMatrixRMaj a, DMatrixRMaj b) {
        return CommonOps_DDRM.elementSum(CommonOps_DDRM.elementMult(a, b, null));
    }
}
