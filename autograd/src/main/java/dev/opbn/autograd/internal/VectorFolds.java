package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Lanes.FLOATS;
import static dev.opbn.autograd.internal.Lanes.LANES;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * Adds the lanes of many vectors at once, in a fixed order, which {@code reduceLanes} does not. Lanes meet by loads that
 * are out of step, since a shuffle checks its indices each time.
 */
final class VectorFolds {
    /** From {@code shift * LANES} on, whether each lane's number has that bit. */
    private static final float[] HAS_BIT = new float[LANES * LANES];

    static {
        IntStream.range(0, HAS_BIT.length).forEach(i -> HAS_BIT[i] = (i % LANES) & (i / LANES));
    }

    private VectorFolds() {}

    /** Leaves the sum of vector i in x_i. The number of vectors must be a multiple of the lanes. */
    static void addLanes(float[] x, int vectors) {
        for (int shift = 1; shift < LANES; shift *= 2) {
            fold(x, shift, vectors * LANES / (2 * shift));
        }
    }

    /** Makes one vector of each two. Lanes so far apart are added, and the second vector's sums fill the gaps. */
    static void fold(float[] x, int shift, int length) {
        if (length == 0) return;
        VectorMask<Float> second =
                FloatVector.fromArray(FLOATS, HAS_BIT, shift * LANES).eq(shift);
        for (int i = 0; i < length; i += LANES) {
            FloatVector own = FloatVector.fromArray(FLOATS, x, 2 * i)
                    .blend(FloatVector.fromArray(FLOATS, x, 2 * i + LANES), second);
            FloatVector.fromArray(FLOATS, x, 2 * i + shift)
                    .blend(FloatVector.fromArray(FLOATS, x, 2 * i + LANES - shift), second)
                    .add(own)
                    .intoArray(x, i);
        }
    }
}
