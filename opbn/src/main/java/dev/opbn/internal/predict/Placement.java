package dev.opbn.internal.predict;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.features.EncoderRows;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Hierarchy;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.SparseSpace;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/** Where a posterior puts items that no answer is about: where their features do, give or take their own departures. */
public final class Placement {
    private Placement() {}

    /** In the first so many draws. With ids alone, the rows have no columns. Resets the tape. */
    public static ItemPosteriors of(Ensemble ensemble, int drawCount, EncoderRows rows, int[] keys, Tape tape) {
        FMatrixRMaj freedom = Hierarchy.freedom(rows.unexplained());
        Draw centre = ensemble.centre();
        int dimensions = centre.get(Quantity.SHIFT).numCols;
        tape.reset();
        if (centre.isSparse()) {
            return weights(ensemble.draws().get(0), rows, freedom, keys, tape);
        }
        FMatrixRMaj mean = smooth(centre, rows, dimensions, tape)
                .plus(tape.constant(centre.get(Quantity.SHIFT)))
                .value()
                .copy();
        FMatrixRMaj variance = mean.createLike();
        List<FMatrixRMaj> places = new ArrayList<>();
        for (Draw draw : ensemble.draws().subList(0, drawCount)) {
            tape.reset();
            Tensor smooth = smooth(draw, rows, dimensions, tape);
            Tensor own = tape.constant(freedom).matmul(tape.constant(draw.get(Quantity.DEPARTURES)));
            Tensor jitter = Jitter.of(tape, Jitter.Use.PLACE, places.size(), keys, dimensions);
            places.add(smooth.plus(own.sqrt().times(jitter)).value().copy());
            Tensor squares = Ensemble.aligned(draw, smooth)
                    .minus(tape.constant(mean))
                    .square()
                    .plus(own.matmul(tape.constant(draw.get(Quantity.ROTATION)).square()));
            CommonOps_FDRM.addEquals(variance, 1f / drawCount, squares.value());
        }
        return new ItemPosteriors(mean, ItemPosteriors.logSds(variance, tape), places, keys);
    }

    /** The mean weights, which predict better than the medians, since features are seldom sure that one is above zero. */
    private static ItemPosteriors weights(Draw draw, EncoderRows rows, FMatrixRMaj freedom, int[] keys, Tape tape) {
        Tensor variances = tape.constant(freedom).matmul(tape.constant(draw.get(Quantity.DEPARTURES)));
        Tensor places = smooth(draw, rows, variances.columnCount(), tape);
        FMatrixRMaj mean = SparseSpace.expected(places, variances).value().copy();
        // Half the range between the weights at one sd above and below.
        Tensor sds = places.plus(variances.sqrt())
                .rectified()
                .minus(places.minus(variances.sqrt()).rectified())
                .times(0.5f);
        return new ItemPosteriors(mean, ItemPosteriors.logSds(sds.square().value(), tape), List.of(mean), keys);
    }

    private static Tensor smooth(Draw draw, EncoderRows rows, int dimensions, Tape tape) {
        return draw.has(Quantity.COEFFICIENTS)
                ? tape.constant(rows.values()).matmul(tape.constant(draw.get(Quantity.COEFFICIENTS)))
                : tape.constant(new FMatrixRMaj(rows.values().numRows, dimensions));
    }
}
