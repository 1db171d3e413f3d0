package dev.opbn.internal.model;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.ResponseScale;
import dev.opbn.internal.trials.ResponseScales;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/**
 * The curves from distance to standardised rating. Each question has an offset, a height, a decay and a noise, and each
 * person departs from them as far as people turn out to. Ratings come in each person's own units, so only their noise
 * departs: a curve of one's own would explain away the differences between the blocks of a design.
 */
final class RatingScales implements Part {
    /** The centre of the prior. All but the offset are logs. */
    private static final FMatrixRMaj USUAL = FMatrixRMaj.wrap(1, 4, new float[] {-1.2f, 1.6f, -0.7f, -0.7f});

    private static final FMatrixRMaj IS_OFFSET = FMatrixRMaj.wrap(1, 4, new float[] {1, 0, 0, 0});
    private static final FMatrixRMaj IS_LOG = FMatrixRMaj.wrap(1, 4, new float[] {0, 1, 1, 1});

    /** Without a floor, ratings free of noise would earn unbounded density. */
    private static final FMatrixRMaj FLOORS = FMatrixRMaj.wrap(1, 4, new float[] {0, 0, 0, 0.05f});

    private static final int NOISE = 3;

    private final Layout.Block departures;
    private final int[] sharedSlots;
    private final FMatrixRMaj isPersonal;

    RatingScales(Layout layout, ResponseScales scales) {
        departures = layout.block(scales.size(), USUAL.numCols);
        sharedSlots = IntStream.range(0, scales.size()).map(scales::sharedSlot).toArray();
        isPersonal = new FMatrixRMaj(scales.size(), USUAL.numCols);
        for (int slot = 0; slot < scales.size(); slot++) {
            boolean piles = scales.get(slot).owner().response() == ResponseScale.Response.SAME_PILE;
            for (int column = 0; column < USUAL.numCols && sharedSlots[slot] != slot; column++) {
                isPersonal.set(slot, column, piles || column == NOISE ? 1 : 0);
            }
        }
    }

    @Override
    public void describe(World world, Tensor parameters, Function<Prior, Tensor> hyper) {
        Tape tape = parameters.tape();
        Tensor e = departures.in(parameters);
        Tensor raw = e.rows(sharedSlots)
                .plus(e.times(tape.constant(isPersonal).times(hyper.apply(Prior.SCALES_DIFFER))))
                .plus(tape.constant(USUAL));
        world.put(
                Quantity.CURVES,
                raw.times(tape.constant(IS_OFFSET))
                        .plus(raw.exp().times(tape.constant(IS_LOG)))
                        .plus(tape.constant(FLOORS)));
    }
}
