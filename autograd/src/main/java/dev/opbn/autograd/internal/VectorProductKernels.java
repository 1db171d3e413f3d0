package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Lanes.FLOATS;
import static dev.opbn.autograd.internal.Lanes.LANES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Inner products on the Vector API. As with distances, the kernel runs over many pairs for a few columns. These rows are
 * wider, so it takes four vectors at a time, which is whole cache lines for one look at the indices.
 */
final class VectorProductKernels implements ProductKernels {
    private static final int STRIDE = 4 * LANES;

    /** So few pairs' rows and sums stay in the cache from one run of columns to the next. */
    private static final int BLOCK = 256;

    /** The same, for the rows and their gradients together. */
    private static final int CACHED = 48;

    private final float[] sums = new float[BLOCK * LANES];

    @Override
    public int stride() {
        return STRIDE;
    }

    @Override
    public void products(Pairs pairs, float[] x, float[] out) {
        for (int from = 0; from < pairs.count(); from += BLOCK) {
            int to = Math.min(pairs.count(), from + BLOCK);
            int vectors = Lanes.end(0, to - from + LANES - 1);
            Arrays.fill(sums, 0, vectors * LANES, 0);
            for (int h = 0; h < pairs.width(); h += STRIDE) {
                addProducts(pairs, x, h, from, to);
            }
            VectorFolds.addLanes(sums, vectors);
            System.arraycopy(sums, 0, out, from, to - from);
        }
    }

    @Override
    public void addRowGradients(Pairs pairs, float[] x, float[] g, float[] dx) {
        for (int from = 0; from < pairs.count(); from += CACHED) {
            for (int h = 0; h < pairs.width(); h += 2 * LANES) {
                addRowSlopes(pairs, x, g, dx, h, from, Math.min(pairs.count(), from + CACHED));
            }
        }
    }

    @Override
    public void addMaskGradients(Pairs pairs, float[] x, float[] g, float[] dMasks) {
        int width = pairs.width();
        for (int p = 0; p < pairs.count(); p++) {
            int a = pairs.first()[p] * width, b = pairs.second()[p] * width, m = pairs.maskRows()[p] * width;
            for (int h = 0; h < width; h += LANES) {
                FloatVector.fromArray(FLOATS, x, a + h)
                        .mul(FloatVector.fromArray(FLOATS, x, b + h))
                        .mul(g[p])
                        .add(FloatVector.fromArray(FLOATS, dMasks, m + h))
                        .intoArray(dMasks, m + h);
            }
        }
    }

    private static void addRowSlopes(Pairs pairs, float[] x, float[] g, float[] dx, int h, int from, int to) {
        int[] first = pairs.first(), second = pairs.second(), maskRows = pairs.maskRows();
        float[] masks = pairs.masks();
        int width = pairs.width();
        for (int p = from; p < to; p++) {
            int a = first[p] * width + h, b = second[p] * width + h, m = maskRows[p] * width + h;
            FloatVector weight = FloatVector.fromArray(FLOATS, masks, m).mul(g[p]);
            FloatVector nextWeight =
                    FloatVector.fromArray(FLOATS, masks, m + LANES).mul(g[p]);
            FloatVector.fromArray(FLOATS, x, b)
                    .mul(weight)
                    .add(FloatVector.fromArray(FLOATS, dx, a))
                    .intoArray(dx, a);
            FloatVector.fromArray(FLOATS, x, b + LANES)
                    .mul(nextWeight)
                    .add(FloatVector.fromArray(FLOATS, dx, a + LANES))
                    .intoArray(dx, a + LANES);
            FloatVector.fromArray(FLOATS, x, a)
                    .mul(weight)
                    .add(FloatVector.fromArray(FLOATS, dx, b))
                    .intoArray(dx, b);
            FloatVector.fromArray(FLOATS, x, a + LANES)
                    .mul(nextWeight)
                    .add(FloatVector.fromArray(FLOATS, dx, b + LANES))
                    .intoArray(dx, b + LANES);
        }
    }

    private void addProducts(Pairs pairs, float[] x, int h, int from, int to) {

        int[] first = pairs.first(), second = pairs.second(), maskRows = pairs.maskRows();
        float[] masks = pairs.masks();
        int width = pairs.width();
        for (int p = from; p < to; p++) {
            int a = first[p] * width + h, b = second[p] * width + h, m = maskRows[p] * width + h;
            FloatVector near = FloatVector.fromArray(FLOATS, x, a)
                    .mul(FloatVector.fromArray(FLOATS, x, b))
                    .mul(FloatVector.fromArray(FLOATS, masks, m))
                    .add(FloatVector.fromArray(FLOATS, x, a + LANES)
                            .mul(FloatVector.fromArray(FLOATS, x, b + LANES))
                            .mul(FloatVector.fromArray(FLOATS, masks, m + LANES)));
            FloatVector far = FloatVector.fromArray(FLOATS, x, a + 2 * LANES)
                    .mul(FloatVector.fromArray(FLOATS, x, b + 2 * LANES))
                    .mul(FloatVector.fromArray(FLOATS, masks, m + 2 * LANES))
                    .add(FloatVector.fromArray(FLOATS, x, a + 3 * LANES)
                            .mul(FloatVector.fromArray(FLOATS, x, b + 3 * LANES))
                            .mul(FloatVector.fromArray(FLOATS, masks, m + 3 * LANES)));
            near.add(far)
                    .add(FloatVector.fromArray(FLOATS, sums, (p - from) * LANES))
                    .intoArray(sums, (p - from) * LANES);
        }
    }
}
