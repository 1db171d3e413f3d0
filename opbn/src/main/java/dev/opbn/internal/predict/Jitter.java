package dev.opbn.internal.predict;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ejml.data.FMatrixRMaj;

/**
 * Standard normal draws for what no answer was about, such as a new item's own departure. An item gets the same ones
 * whatever other items come with it.
 */
final class Jitter {
    private static final int POOL = 1024;
    private static final Noise NOISE = Noise.of(0);
    private static final Map<Integer, FMatrixRMaj> POOLS = new ConcurrentHashMap<>();

    /** What the draws are for. Each use has its own. */
    enum Use {
        PLACE,
        VIEW
    }

    private Jitter() {}

    /** A row for each of the items' {@linkplain ItemPosteriors#keys keys}. */
    static Tensor of(Tape tape, Use use, int draw, int[] keys, int dimensions) {
        FMatrixRMaj pool = POOLS.computeIfAbsent(
                dimensions, width -> Parameter.normal(POOL, width, 1, NOISE).value());
        Noise rows = NOISE.at(use == Use.PLACE ? 0 : 1).at(draw);
        return tape.constant(pool)
                .rows(Arrays.stream(keys).map(key -> rows.integer(key, POOL)).toArray());
    }
}
