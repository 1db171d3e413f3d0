package dev.opbn.autograd.internal;

import org.jspecify.annotations.Nullable;

/** The innermost loops of the matrix product, and the {@link Panels} that they read. */
interface Tiles {
    /** The floats for each step in a panel of A. JDK 17 lifts range checks out of a loop only at a power of two. */
    int A_PITCH = 8;

    /** The rows of a tile, and so the lines in a panel of A. */
    int height();

    /** The lines in a panel of B, which is also its pitch. A tile is two panels wide. */
    int lanes();

    Panels panelsOfA();

    Panels panelsOfB();

    /**
     * The tile of C = start + A [left right] at a column of the strip, or its left half where there is no right panel.
     * After an odd depth, the panels must hold a step of zeros.
     */
    void multiply(Strip strip, int column, float[] left, float @Nullable [] right);
}
