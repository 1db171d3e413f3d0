package dev.opbn.internal.fit;

import static dev.opbn.internal.model.Quantity.MASKS;
import static dev.opbn.internal.model.Quantity.PLACES;
import static dev.opbn.internal.model.Quantity.ROTATION;
import static dev.opbn.internal.model.Quantity.SHIFT;
import static dev.opbn.internal.model.Quantity.WEIGHTS;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.stats.Axes;
import dev.opbn.internal.stats.LinearAlgebra;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/** Draws turn and mirror. This gives each the rotation and the shift that bring it into one set of coordinates. */
final class Alignment {
    private static final int PASSES = 2;

    private Alignment() {}

    /**
     * With one mask, the coordinates are the principal axes of the mean. With several, they are those of one draw, to
     * which its masks are tied. Resets the tape.
     */
    static List<Draw> of(List<Draw> draws, boolean oneMask, Tape tape) {
        tape.reset();
        FMatrixRMaj reference = points(draws.get(0), tape).value().copy();
        for (int pass = 1; pass < PASSES && draws.size() > 1; pass++) {
            FMatrixRMaj sum = reference.createLike();
            for (Draw draw : draws) {
                tape.reset();
                Tensor points = points(draw, tape);
                CommonOps_FDRM.addEquals(
                        sum,
                        points.matmul(Axes.towards(points, tape.constant(reference)))
                                .value());
            }
            reference = sum;
        }
        if (oneMask) {
            Tensor mean = tape.constant(reference);
            reference = mean.matmul(Axes.principal(mean)).value().copy();
        }
        List<Draw> aligned = new ArrayList<>();
        for (Draw draw : draws) {
            tape.reset();
            Tensor rotation = Axes.towards(points(draw, tape), tape.constant(reference))
                    .times(LinearAlgebra.transposed(stretch(draw, tape)));
            Tensor shift = LinearAlgebra.meanRow(tape.constant(draw.get(PLACES)))
                    .matmul(rotation)
                    .negated();
            aligned.add(draw.with(ROTATION, rotation.value().copy())
                    .with(SHIFT, shift.value().copy()));
        }
        return aligned;
    }

    /** An aligned draw's masks, for the model's coordinates. */
    static Tensor masks(Draw draw, Tape tape) {
        Tensor squares = tape.constant(draw.get(ROTATION)).square();
        Tensor most = tape.constant(largest(draw.get(MASKS)));
        Tensor weights = squares.dividedBy(squares.rowSums());
        return tape.constant(draw.get(MASKS)).dividedBy(most).matmul(weights);
    }

    private static Tensor points(Draw draw, Tape tape) {
        return Axes.centred(tape.constant(draw.get(PLACES))).times(stretch(draw, tape));
    }

    /** A dimension that every mask halves is the same as a smaller one, so the places take on what all masks share. */
    private static Tensor stretch(Draw draw, Tape tape) {
        Tensor most = tape.constant(largest(draw.get(MASKS)));
        return (draw.has(WEIGHTS) ? most.times(LinearAlgebra.meanRow(tape.constant(draw.get(WEIGHTS)))) : most).sqrt();
    }

    private static FMatrixRMaj largest(FMatrixRMaj masks) {
        return CommonOps_FDRM.maxCols(masks, null);
    }
}
