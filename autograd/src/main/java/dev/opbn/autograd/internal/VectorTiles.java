package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Lanes.FLOATS;
import static dev.opbn.autograd.internal.Lanes.LANES;
import static java.lang.invoke.VarHandle.acquireFence;

import java.util.Set;
import jdk.incubator.vector.FloatVector;

/**
 * Tiles of five rows by two vectors. Ten sums keep two FMA units busy; with twelve, C2 spills AVX2's sixteen registers
 * and the speed halves.
 *
 * <p>The loops are written out because C2 leaves no other way: strides must be constants, a vector cannot cross a call,
 * and it will not unroll them. Two steps a turn are a quarter faster on a core that is shared with another thread.
 */
final class VectorTiles implements Tiles {
    private static final int WIDTH = 2 * LANES;

    /**
     * Left free, C2 loads all five rows first, runs out of registers, and the speed drops to a third. It moves no load
     * across a fence, and on x86 this fence costs no instruction. Other CPUs have registers enough.
     */
    private static final boolean FEW_REGISTERS = Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

    private final boolean fma;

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
    private static void fromRows(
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
        for (int k = 0; k < depth; k += 2) {
            FloatVector b0 = FloatVector.fromArray(FLOATS, b, k * WIDTH);
            FloatVector b1 = FloatVector.fromArray(FLOATS, b, k * WIDTH + LANES);
            FloatVector x = FloatVector.broadcast(FLOATS, a[k]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[MAX_DEPTH + k]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[2 * MAX_DEPTH + k]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[3 * MAX_DEPTH + k]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[4 * MAX_DEPTH + k]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            if (FEW_REGISTERS) acquireFence();

            b0 = FloatVector.fromArray(FLOATS, b, k * WIDTH + 2 * LANES);
            b1 = FloatVector.fromArray(FLOATS, b, k * WIDTH + 3 * LANES);
            x = FloatVector.broadcast(FLOATS, a[k + 1]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[MAX_DEPTH + k + 1]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[2 * MAX_DEPTH + k + 1]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[3 * MAX_DEPTH + k + 1]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[4 * MAX_DEPTH + k + 1]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            if (FEW_REGISTERS) acquireFence();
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
    private static void fromPanel(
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
        for (int k = 0; k < depth; k += 2) {
            FloatVector b0 = FloatVector.fromArray(FLOATS, b, k * WIDTH);
            FloatVector b1 = FloatVector.fromArray(FLOATS, b, k * WIDTH + LANES);
            FloatVector x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + 1]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + 2]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + 3]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + 4]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            if (FEW_REGISTERS) acquireFence();

            b0 = FloatVector.fromArray(FLOATS, b, k * WIDTH + 2 * LANES);
            b1 = FloatVector.fromArray(FLOATS, b, k * WIDTH + 3 * LANES);
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + PANEL_STEP]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + PANEL_STEP + 1]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + PANEL_STEP + 2]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + PANEL_STEP + 3]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * PANEL_STEP + PANEL_STEP + 4]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            if (FEW_REGISTERS) acquireFence();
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
    public void copyRuns(float[] source, int at, int stride, int count, int width, float[] panel, int to, int pitch) {
        int reach = width > LANES ? WIDTH : LANES;
        if (at + (count - 1) * stride + reach > source.length) {
            Tiles.super.copyRuns(source, at, stride, count, width, panel, to, pitch);
            return;
        }
        // The lanes past a run feed only sums that are thrown away, or lie where the next run writes over them.
        for (int run = 0; run < count; run++, at += stride, to += pitch) {
            FloatVector.fromArray(FLOATS, source, at).intoArray(panel, to);
            if (width > LANES) {
                FloatVector.fromArray(FLOATS, source, at + LANES).intoArray(panel, to + LANES);
            }
        }
    }
}
