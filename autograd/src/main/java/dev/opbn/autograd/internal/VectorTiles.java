package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Lanes.FLOATS;
import static dev.opbn.autograd.internal.Lanes.LANES;
import static java.lang.invoke.VarHandle.acquireFence;

import java.util.Set;
import jdk.incubator.vector.FloatVector;

/**
 * Tiles of six rows by two vectors, whose twelve sums keep two FMA units busy.
 *
 * <p>The loop is written out because a vector cannot cross a call, and C2 will not unroll it. On a core that is shared
 * with another thread, every instruction counts: so a turn takes two steps, and one counter indexes all three panels.
 */
final class VectorTiles implements Tiles {
    // What a step adds to the counter, and what turns the counter into an index. With AVX2, both scales are 1.
    private static final int TICK = Math.min(A_PITCH, LANES);
    private static final int A_SCALE = A_PITCH / TICK;
    private static final int B_SCALE = LANES / TICK;

    /**
     * Left free, C2 loads all six rows first, runs out of registers, and the speed drops to a third. It moves no load
     * across a fence, and on x86 this fence costs no instruction. Other CPUs have registers enough.
     */
    private static final boolean FEW_REGISTERS = Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

    private final boolean fma;

    VectorTiles(boolean fma) {
        this.fma = fma;
    }

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public void multiply(
            int depth,
            float[] a,
            float[] left,
            float[] right,
            float[] start,
            int startAt,
            int startStride,
            float[] c,
            int cAt,
            int cStride) {
        if (fma) {
            withFma(depth, a, left, right, start, startAt, startStride, c, cAt, cStride);
        } else {
            for (int row = 0; row < HEIGHT; row++) {
                rowWithoutFma(depth, a, row, left, right, start, startAt + row * startStride, c, cAt + row * cStride);
            }
        }
    }

    private static void withFma(
            int depth,
            float[] a,
            float[] left,
            float[] right,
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
        FloatVector c50 = FloatVector.fromArray(FLOATS, start, startAt + 5 * startStride);
        FloatVector c51 = FloatVector.fromArray(FLOATS, start, startAt + 5 * startStride + LANES);
        for (int k = 0; k < depth * TICK; k += 2 * TICK) {
            FloatVector b0 = FloatVector.fromArray(FLOATS, left, k * B_SCALE);
            FloatVector b1 = FloatVector.fromArray(FLOATS, right, k * B_SCALE);
            FloatVector x = FloatVector.broadcast(FLOATS, a[k * A_SCALE]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + 1]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + 2]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + 3]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + 4]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + 5]);
            c50 = x.fma(b0, c50);
            c51 = x.fma(b1, c51);
            if (FEW_REGISTERS) acquireFence();

            b0 = FloatVector.fromArray(FLOATS, left, k * B_SCALE + LANES);
            b1 = FloatVector.fromArray(FLOATS, right, k * B_SCALE + LANES);
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + A_PITCH]);
            c00 = x.fma(b0, c00);
            c01 = x.fma(b1, c01);
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + A_PITCH + 1]);
            c10 = x.fma(b0, c10);
            c11 = x.fma(b1, c11);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + A_PITCH + 2]);
            c20 = x.fma(b0, c20);
            c21 = x.fma(b1, c21);
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + A_PITCH + 3]);
            c30 = x.fma(b0, c30);
            c31 = x.fma(b1, c31);
            if (FEW_REGISTERS) acquireFence();
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + A_PITCH + 4]);
            c40 = x.fma(b0, c40);
            c41 = x.fma(b1, c41);
            x = FloatVector.broadcast(FLOATS, a[k * A_SCALE + A_PITCH + 5]);
            c50 = x.fma(b0, c50);
            c51 = x.fma(b1, c51);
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
        c50.intoArray(c, cAt + 5 * cStride);
        c51.intoArray(c, cAt + 5 * cStride + LANES);
    }

    private static void rowWithoutFma(
            int depth,
            float[] a,
            int row,
            float[] left,
            float[] right,
            float[] start,
            int startAt,
            float[] c,
            int cAt) {
        FloatVector c0 = FloatVector.fromArray(FLOATS, start, startAt);
        FloatVector c1 = FloatVector.fromArray(FLOATS, start, startAt + LANES);
        for (int k = 0; k < depth; k++) {
            float x = a[k * A_PITCH + row];
            c0 = c0.add(FloatVector.fromArray(FLOATS, left, k * LANES).mul(x));
            c1 = c1.add(FloatVector.fromArray(FLOATS, right, k * LANES).mul(x));
        }
        c0.intoArray(c, cAt);
        c1.intoArray(c, cAt + LANES);
    }

    @Override
    public void copyRuns(float[] source, int at, int stride, int count, int width, float[] panel, int to, int pitch) {
        if (at + (count - 1) * stride + width + LANES > source.length) {
            Tiles.super.copyRuns(source, at, stride, count, width, panel, to, pitch);
            return;
        }
        // The lanes past a run feed only sums that are thrown away, or lie where the next run writes over them.
        for (int run = 0; run < count; run++, at += stride, to += pitch) {
            FloatVector.fromArray(FLOATS, source, at).intoArray(panel, to);
            if (LANES < HEIGHT && width > LANES) {
                FloatVector.fromArray(FLOATS, source, at + LANES).intoArray(panel, to + LANES);
            }
        }
    }
}
