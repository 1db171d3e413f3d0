package dev.opbn.autograd.internal;

/** Tiles in plain Java: a row at a time, with eight independent sums to hide the latency of addition. */
final class ScalarTiles implements Tiles {
    private static final int LANES = 4;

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
        for (int row = 0; row < HEIGHT; row++) {
            int from = startAt + row * startStride;
            float c0 = start[from], c1 = start[from + 1], c2 = start[from + 2], c3 = start[from + 3];
            float c4 = start[from + 4], c5 = start[from + 5], c6 = start[from + 6], c7 = start[from + 7];
            for (int k = 0; k < depth; k++) {
                float x = a[k * A_PITCH + row];
                int j = k * LANES;
                c0 += x * left[j];
                c1 += x * left[j + 1];
                c2 += x * left[j + 2];
                c3 += x * left[j + 3];
                c4 += x * right[j];
                c5 += x * right[j + 1];
                c6 += x * right[j + 2];
                c7 += x * right[j + 3];
            }
            store(c0, c1, c2, c3, c, cAt + row * cStride);
            store(c4, c5, c6, c7, c, cAt + row * cStride + LANES);
        }
    }

    private static void store(float c0, float c1, float c2, float c3, float[] c, int at) {
        c[at] = c0;
        c[at + 1] = c1;
        c[at + 2] = c2;
        c[at + 3] = c3;
    }
}
