package dev.opbn.autograd.internal;

import org.jspecify.annotations.Nullable;

/** Tiles in plain Java: two rows of a panel at a time, with eight independent sums to hide the latency of addition. */
final class ScalarTiles implements Tiles {
    private static final int HEIGHT = 8;
    private static final int LANES = 4;

    @Override
    public int height() {
        return HEIGHT;
    }

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public Panels panelsOfA() {
        return new Panels(HEIGHT, A_PITCH, /* rowsStayInPlace= */ false);
    }

    @Override
    public Panels panelsOfB() {
        return new Panels(LANES, LANES, /* rowsStayInPlace= */ false);
    }

    @Override
    public void multiply(Strip strip, int column, float[] left, float @Nullable [] right) {
        half(strip, column, left);
        if (right != null) {
            half(strip, column + LANES, right);
        }
    }

    private static void half(Strip strip, int column, float[] b) {
        float[] a = strip.a.data, start = strip.start.data;
        for (int row = 0; row < HEIGHT; row += 2) {
            int upper = strip.start.index(row, column), lower = strip.start.index(row + 1, column);
            float c0 = start[upper], c1 = start[upper + 1], c2 = start[upper + 2], c3 = start[upper + 3];
            float c4 = start[lower], c5 = start[lower + 1], c6 = start[lower + 2], c7 = start[lower + 3];
            for (int k = 0; k < strip.depth; k++) {
                float x = a[k * A_PITCH + row], y = a[k * A_PITCH + row + 1];
                int j = k * LANES;
                c0 += x * b[j];
                c1 += x * b[j + 1];
                c2 += x * b[j + 2];
                c3 += x * b[j + 3];
                c4 += y * b[j];
                c5 += y * b[j + 1];
                c6 += y * b[j + 2];
                c7 += y * b[j + 3];
            }
            store(c0, c1, c2, c3, strip.c.data, strip.c.index(row, column));
            store(c4, c5, c6, c7, strip.c.data, strip.c.index(row + 1, column));
        }
    }

    private static void store(float c0, float c1, float c2, float c3, float[] c, int at) {
        c[at] = c0;
        c[at + 1] = c1;
        c[at + 2] = c2;
        c[at + 3] = c3;
    }
}
