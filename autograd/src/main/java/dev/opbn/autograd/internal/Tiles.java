package dev.opbn.autograd.internal;

/** The innermost loops of the matrix product. They read {@link Panels}. */
interface Tiles {
    /** The rows of a tile, and so the lines in a panel of A. */
    int HEIGHT = 6;

    /** The floats for each step in a panel of A. JDK 17 lifts range checks out of a loop only at a power of two. */
    int A_PITCH = 8;

    /** The lines in a panel of B, which is also its pitch. A tile is two panels wide. */
    int lanes();

    /** One tile of C = start + A [left right]. After an odd depth, the panels must hold a step of zeros. */
    void multiply(
            int depth,
            float[] a,
            float[] left,
            float[] right,
            float[] start,
            int startAt,
            int startStride,
            float[] c,
            int cAt,
            int cStride);

    /** Copies {@code count} runs of {@code width} floats, a stride apart, into a panel. It may write a vector past a run. */
    default void copyRuns(float[] source, int at, int stride, int count, int width, float[] panel, int to, int pitch) {
        for (int run = 0; run < count; run++) {
            System.arraycopy(source, at + run * stride, panel, to + run * pitch, width);
        }
    }
}
