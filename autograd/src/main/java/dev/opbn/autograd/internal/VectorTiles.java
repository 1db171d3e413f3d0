package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Lanes.FLOATS;
import static dev.opbn.autograd.internal.Lanes.LANES;

import jdk.incubator.vector.FloatVector;

/**
 * Tiles of five rows by two vectors. Ten sums keep two FMA units busy; with twelve, C2 spills AVX2's sixteen registers
 * and the speed halves.
 *
 * <p>The inner loop stands twice because it is fast only when the strides are constants.
 */
final class VectorTiles implements Tiles {
    private static final int WIDTH = 2 * LANES;
    private final boolean fma;

    /**
     * Written halfway through each step, and never read. C2 cannot move a load above the store; left free, it loads
     * all five rows first, runs out of registers, and the speed drops to a third.
     */
    private final float[] fence = new float[1];

    VectorTiles(boolean fma) {
        this.fma = fma;
    }

    @Override
    public int width() {
        return WIDTH;
    }

    @Override
    public void multiply(
            int depth,
            float[] a,
            boolean byRows,
            float[] b,
            float[] start,
            int startAt,
            int startStride,
            float[] c,
            int cAt,
            int cStride) {
        if (!fma) {
            for (int row = 0; row < HEIGHT; row++) {
                rowWithoutFma(depth, a, byRows, row, b, start, startAt + row * startStride, c, cAt + row * cStride);
            }
        } else if (byRows) {
            fromRows(depth, a, b, start, startAt, startStride, c, cAt, cStride);
        } else {
            fromPanel(depth, a, b, start, startAt, startStride, c, cAt, cStride);
        }
    }

    /** A lies row by row. */
    private void fromRows(
            int depth,
            float[] a,
            float[] b,
            float[] start,
            int startAt,
            int startStride,
            float[] c,
            int cAt,
            int cStride) {
        FloatVector c00 = FloatVector.fromArray(FLOATS, start, startAt);
        FloatVector c01 = FloatVector.fromArray(FLOATS, start, startAt + LANES);
        FloatVector c10 = FloatVector.fromArray(FLOATS, start, startAt + startStride);
        FloatVector c11 = FloatVector.fromArray(FLOATS, start, startAt + startStride + LANES);
        FloatVector c20 = FloatVector.fromArray(FLOATS, start, startAt + 2 * startStride);
        FloatVector c21 = FloatVector.fromArray(FLOATS, start, startAt + 2 * startStride + LANES);
        FloatVector c30 = FloatVector.fromArray(FLOATS, start, startAt + 3 * startStride);
        FloatVector c31 = FloatVector.fromArray(FLOATS, start, startAt + 3 * startStride + LANES);
        FloatVector c40 = FloatVector.fromArray(FLOATS, start, startAt + 4 * startStride);
        FloatVector c41 = FloatVector.fromArray(FLOATS, start, startAt + 4 * startStride + LANES);
        for (int k = 0; k < depth; k++) {
            FloatVector b0 = FloatVector.fromArray(FLOATS, b, k * WIDTH);
            FloatVector b1 = FloatVector.fromArray(FLOATS, b, k * WIDTH + LANES);
            FloatVector x = FloatVector.broadcast(FLOATS, a[k]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            x = FloatVector.broadcast(FLOATS, a[MAX_DEPTH + k]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            x = FloatVector.broadcast(FLOATS, a[2 * MAX_DEPTH + k]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            fence[0] = 0;
            x = FloatVector.broadcast(FLOATS, a[3 * MAX_DEPTH + k]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            x = FloatVector.broadcast(FLOATS, a[4 * MAX_DEPTH + k]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
        }
        c00.intoArray(c, cAt);
        c01.intoArray(c, cAt + LANES);
        c10.intoArray(c, cAt + cStride);
        c11.intoArray(c, cAt + cStride + LANES);
        c20.intoArray(c, cAt + 2 * cStride);
        c21.intoArray(c, cAt + 2 * cStride + LANES);
        c30.intoArray(c, cAt + 3 * cStride);
        c31.intoArray(c, cAt + 3 * cStride + LANES);
        c40.intoArray(c, cAt + 4 * cStride);
        c41.intoArray(c, cAt + 4 * cStride + LANES);
    }

    /** A lies step by step. */
    private void fromPanel(
            int depth,
            float[] a,
            float[] b,
            float[] start,
            int startAt,
            int startStride,
            float[] c,
            int cAt,
            int cStride) {
        FloatVector c00 = FloatVector.fromArray(FLOATS, start, startAt);
        FloatVector c01 = FloatVector.fromArray(FLOATS, start, startAt + LANES);
        FloatVector c10 = FloatVector.fromArray(FLOATS, start, startAt + startStride);
        FloatVector c11 = FloatVector.fromArray(FLOATS, start, startAt + startStride + LANES);
        FloatVector c20 = FloatVector.fromArray(FLOATS, start, startAt + 2 * startStride);
        FloatVector c21 = FloatVector.fromArray(FLOATS, start, startAt + 2 * startStride + LANES);
        FloatVector c30 = FloatVector.fromArray(FLOATS, start, startAt + 3 * startStride);
        FloatVector c31 = FloatVector.fromArray(FLOATS, start, startAt + 3 * startStride + LANES);
        FloatVector c40 = FloatVector.fromArray(FLOATS, start, startAt + 4 * startStride);
        FloatVector c41 = FloatVector.fromArray(FLOATS, start, startAt + 4 * startStride + LANES);
        for (int k = 0; k < depth; k++) {
            FloatVector b0 = FloatVector.fromArray(FLOATS, b, k * WIDTH);
            FloatVector b1 = FloatVector.fromArray(FLOATS, b, k * WIDTH + LANES);
            FloatVector x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + 1]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + 2]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            fence[0] = 0;
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + 3]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + 4]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
        }
        c00.intoArray(c, cAt);
        c01.intoArray(c, cAt + LANES);
        c10.intoArray(c, cAt + cStride);
        c11.intoArray(c, cAt + cStride + LANES);
        c20.intoArray(c, cAt + 2 * cStride);
        c21.intoArray(c, cAt + 2 * cStride + LANES);
        c30.intoArray(c, cAt + 3 * cStride);
        c31.intoArray(c, cAt + 3 * cStride + LANES);
        c40.intoArray(c, cAt + 4 * cStride);
        c41.intoArray(c, cAt + 4 * cStride + LANES);
    }

    private static void rowWithoutFma(
            int depth, float[] a, boolean byRows, int row, float[] b, float[] start, int startAt, float[] c, int cAt) {
        FloatVector c0 = FloatVector.fromArray(FLOATS, start, startAt);
        FloatVector c1 = FloatVector.fromArray(FLOATS, start, startAt + LANES);
        for (int k = 0; k < depth; k++) {
            float x = a[byRows ? row * MAX_DEPTH + k : k * PANEL_STEP + row];
            c0 = c0.add(FloatVector.fromArray(FLOATS, b, k * WIDTH).mul(x));
            c1 = c1.add(FloatVector.fromArray(FLOATS, b, k * WIDTH + LANES).mul(x));
        }
        c0.intoArray(c, cAt);
        c1.intoArray(c, cAt + LANES);
    }

    @Override
    public void spread(float[] source, int at, int count, int width, float[][] panels, int to) {
        if (width == WIDTH) {
            for (int panel = 0; panel < count; panel++) {
                int from = at + panel * WIDTH;
                FloatVector.fromArray(FLOATS, source, from).intoArray(panels[panel], to);
                FloatVector.fromArray(FLOATS, source, from + LANES).intoArray(panels[panel], to + LANES);
            }
        } else if (LANES >= width && at + count * width + LANES <= source.length) {
            // The lanes past the run land in padding, or where the next step writes over them.
            for (int panel = 0; panel < count; panel++) {
                FloatVector.fromArray(FLOATS, source, at + panel * width).intoArray(panels[panel], to);
            }
        } else {
            Tiles.super.spread(source, at, count, width, panels, to);
        }
    }
}
