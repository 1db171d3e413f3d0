package dev.opbn.internal.fit;

import static dev.opbn.internal.model.Quantity.COEFFICIENTS;
import static dev.opbn.internal.model.Quantity.CURVES;
import static dev.opbn.internal.model.Quantity.FLOOR;
import static dev.opbn.internal.model.Quantity.HYPERPARAMETERS;
import static dev.opbn.internal.model.Quantity.LAPSE;
import static dev.opbn.internal.model.Quantity.MASKS;
import static dev.opbn.internal.model.Quantity.POWER;
import static dev.opbn.internal.model.Quantity.RELIABILITIES;
import static dev.opbn.internal.model.Quantity.RELIABILITY_SDS;
import static dev.opbn.internal.model.Quantity.ROTATION;
import static dev.opbn.internal.model.Quantity.SCALE;
import static dev.opbn.internal.model.Quantity.SHIFT;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/** The mean of aligned draws, as one draw in the model's coordinates. */
final class Centre {
    private final List<Draw> draws;
    private final Tape tape;

    private Centre(List<Draw> draws, Tape tape) {
        this.draws = draws;
        this.tape = tape;
    }

    /** The sds come from the second list of draws, which may be the same. Resets the tape. */
    static Draw of(List<Draw> draws, List<Draw> forSds, Tape tape) {
        Centre all = new Centre(draws, tape);
        Draw any = draws.get(0);
        Draw centre = Draw.EMPTY.with(MASKS, all.mean(draw -> Alignment.masks(draw, tape)));
        for (Quantity quantity :
                List.of(SCALE, POWER, FLOOR, LAPSE, CURVES, HYPERPARAMETERS, SHIFT, Quantity.CEILING)) {
            if (any.has(quantity)) {
                centre = centre.with(quantity, all.mean(draw -> tape.constant(draw.get(quantity))));
            }
        }
        if (any.has(COEFFICIENTS)) {
            centre = centre.with(
                    COEFFICIENTS,
                    all.mean(draw -> tape.constant(draw.get(COEFFICIENTS)).matmul(tape.constant(draw.get(ROTATION)))));
        }
        if (any.has(RELIABILITIES)) {
            FMatrixRMaj mean = all.mean(all::relativeReliabilities);
            FMatrixRMaj variance = new Centre(forSds, tape)
                    .mean(draw -> all.relativeReliabilities(draw)
                            .minus(tape.constant(mean))
                            .square());
            mean.set(mean.numRows - 1, 1);
            centre = centre.with(RELIABILITIES, mean)
                    .with(
                            RELIABILITY_SDS,
                            tape.constant(variance).sqrt().value().copy());
        }
        return centre;
    }

    /** Everyone's can rise as the slope falls, so they are measured against the median named person's. */
    private Tensor relativeReliabilities(Draw draw) {
        FMatrixRMaj all = draw.get(RELIABILITIES);
        float[] named = Arrays.copyOfRange(all.data, 1, all.numRows - 1);
        Arrays.sort(named);
        float median = (named[(named.length - 1) / 2] + named[named.length / 2]) / 2;
        return tape.constant(all).times(1 / Math.max(median, named[named.length - 1] / 2));
    }

    private FMatrixRMaj mean(Function<Draw, Tensor> quantity) {
        tape.reset();
        FMatrixRMaj sum = quantity.apply(draws.get(0)).value().copy();
        for (Draw draw : draws.subList(1, draws.size())) {
            tape.reset();
            CommonOps_FDRM.addEquals(sum, quantity.apply(draw).value());
        }
        CommonOps_FDRM.divide(sum, draws.size());
        return sum;
    }
}
