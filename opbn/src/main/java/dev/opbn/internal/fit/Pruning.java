package dev.opbn.internal.fit;

import static dev.opbn.internal.model.Quantity.CEILING;
import static dev.opbn.internal.model.Quantity.COEFFICIENTS;
import static dev.opbn.internal.model.Quantity.DEPARTURES;
import static dev.opbn.internal.model.Quantity.MASKS;
import static dev.opbn.internal.model.Quantity.PLACES;
import static dev.opbn.internal.model.Quantity.ROTATION;
import static dev.opbn.internal.model.Quantity.SHIFT;
import static dev.opbn.internal.model.Quantity.WEIGHTS;

import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.stats.SparseDimensions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/**
 * What {@link Alignment} is to a dense space. A sparse one's axes mean something, so they are never turned: those in use
 * are kept, with the largest share of the similarity first.
 */
final class Pruning {
    /** A dimension is in use if some items weigh more than this in it: two, or with many items one in so many. */
    private static final double NOTABLE_WEIGHT = 0.1;

    private static final int ITEMS_FOR_A_NOTABLE = 100;

    /** Mini-batches keep a weight that belongs at zero jittering just above it. */
    private static final double LEAST_WEIGHT = 0.05;

    private final int[] kept;

    /** The most that any mask makes of each kept dimension. The weights take that on. */
    private final float[] most;

    /** Of the draw at the posterior's means. */
    Pruning(Draw mean) {
        FMatrixRMaj largest = CommonOps_FDRM.maxCols(mean.get(MASKS), null);
        List<double[]> weights = IntStream.range(0, largest.numCols)
                .mapToObj(h -> Arrays.stream(SparseDimensions.column(mean.get(PLACES), h))
                        .map(weight -> settled(weight * Math.sqrt(largest.get(h))))
                        .toArray())
                .toList();
        List<Integer> order = IntStream.range(0, weights.size())
                .boxed()
                .sorted(Comparator.comparingDouble(h -> -SparseDimensions.similarity(weights.get(h))))
                .toList();
        kept = order.stream()
                .filter(h -> h.equals(order.get(0)) || isInUse(weights.get(h)))
                .mapToInt(Integer::intValue)
                .toArray();
        most = columns(largest).data;
    }

    Draw apply(Draw draw) {
        Map<Quantity, Double> powers =
                Map.of(PLACES, 0.5, COEFFICIENTS, 0.5, DEPARTURES, 1.0, MASKS, -1.0, WEIGHTS, 0.0);
        Draw pruned =
                draw.with(ROTATION, CommonOps_FDRM.identity(kept.length)).with(SHIFT, new FMatrixRMaj(1, kept.length));
        for (Map.Entry<Quantity, Double> power : powers.entrySet()) {
            if (draw.has(power.getKey())) {
                FMatrixRMaj values = columns(draw.get(power.getKey()));
                for (int i = 0; i < values.getNumElements(); i++) {
                    values.times(i, (float) StrictMath.pow(most[i % kept.length], power.getValue()));
                }
                pruned = pruned.with(power.getKey(), values);
            }
        }
        float[] weights = pruned.get(PLACES).data;
        IntStream.range(0, weights.length).forEach(i -> weights[i] = (float) settled(weights[i]));
        return pruned.with(CEILING, ceiling(pruned.get(PLACES)));
    }

    private static double settled(double weight) {
        return weight < LEAST_WEIGHT ? 0 : weight;
    }

    private static boolean isInUse(double[] weights) {
        return Arrays.stream(weights).filter(weight -> weight > NOTABLE_WEIGHT).count()
                >= 2 + weights.length / ITEMS_FOR_A_NOTABLE;
    }

    /** No two items are more alike than the heaviest is to itself, so with this ceiling no D is negative. */
    private static float ceiling(FMatrixRMaj weights) {
        FMatrixRMaj squares = weights.copy();
        CommonOps_FDRM.elementMult(squares, weights);
        return CommonOps_FDRM.elementMax(CommonOps_FDRM.sumRows(squares, null));
    }

    private FMatrixRMaj columns(FMatrixRMaj all) {
        int[] rows = IntStream.range(0, all.numRows).toArray();
        return CommonOps_FDRM.extract(all, rows, rows.length, kept, kept.length, null);
    }
}
