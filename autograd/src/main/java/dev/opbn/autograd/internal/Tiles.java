package dev.opbn.autograd.internal;

/**
 * The innermost loops of the matrix product. Each operand of a tile is an array of its own with constant strides,
 * which leaves the loops almost no address arithmetic.
 */
interface Tiles {
    /** The rows of a tile. */
    int HEIGHT = 5;

    /** The most steps of a sum that one tile takes. */
    int MAX_DEPTH = 400;

    /** The floats for each step in a panel of A. JDK 17 lifts range checks out of a loop only at a power of two. */
    int PANEL_STEP = 8;

    /** The columns of a tile. */
    int width();

    /**
     * One tile of C = start + A B. Element (k, j) of B is at {@code k * width + j}. Element (i, k) of A is at
     * {@code i * MAX_DEPTH + k} if it lies by rows, and else at {@code k * PANEL_STEP + i}. After an odd
     * depth comes a step of zeros.
     */
    void multiply(
            int depth,
            float[] a,
            boolean byRows,
            float[] b,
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
