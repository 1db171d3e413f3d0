package dev.opbn.autograd.internal;

import dev.opbn.autograd.internal.Strip.Rows;
import java.util.Arrays;

/** One thread's means to multiply two packed blocks into C, tile by tile. */
final class BlockProduct {
    /** Room for the blocks that this thread packs for itself. */
    final Panels aPanels;

    final Panels bPanels;
    private final Tiles tiles;
    private final int height;
    private final int lanes;
    private final float[] firstRow = new float[Panels.MOST_LINES];
    private final Strip strip = new Strip();

    /** A tile that overhangs C is summed here, and its useful part copied. */
    private final Strip edge = new Strip();

    BlockProduct(Tiles tiles) {
        this.tiles = tiles;
        height = tiles.height();
        lanes = tiles.lanes();
        aPanels = tiles.panelsOfA();
        bPanels = tiles.panelsOfB();
        edge.c.moveTo(new float[height * 2 * lanes], 0, 2 * lanes);
    }

    /** The first steps of a sum begin where the product says; later ones go on from C. */
    void multiply(Product product, Panels a, Panels b, boolean firstSteps) {
        boolean fresh = firstSteps && !product.accumulate();
        if (fresh) {
            setFirstRow(product, b);
        }
        for (int i = 0; i < a.lines(); i += height) {
            strip.c.moveTo(product.c(), a.firstLine() + i, b.firstLine());
            if (fresh) {
                strip.start.moveTo(firstRow, 0, 0);
            } else {
                strip.start.moveTo(product.c(), a.firstLine() + i, b.firstLine());
            }
            multiplyStrip(a, i, b);
        }
    }

    private void setFirstRow(Product product, Panels b) {
        float[] bias = product.bias();
        if (bias == null) {
            Arrays.fill(firstRow, 0, b.lines(), 0);
        } else {
            System.arraycopy(bias, b.firstLine(), firstRow, 0, b.lines());
        }
    }

    private void multiplyStrip(Panels a, int line, Panels b) {
        a.feed(strip, line);
        int rows = Math.min(height, a.lines() - line);
        for (int j = 0, panel = 0; j < b.lines(); j += 2 * lanes, panel += 2) {
            int length = Math.min(2 * lanes, b.lines() - j);
            float[] right = length > lanes ? b.get(panel + 1) : null;
            if (rows == height && (length == 2 * lanes || length == lanes)) {
                tiles.multiply(strip, j, b.get(panel), right);
            } else {
                a.feed(edge, line);
                startEdge(j, rows, length);
                tiles.multiply(edge, 0, b.get(panel), right);
                copy(edge.c, 0, strip.c, j, rows, length);
            }
        }
    }

    private void startEdge(int column, int rows, int length) {
        if (strip.start.stride == 0) {
            edge.start.moveTo(firstRow, column, 0);
        } else {
            edge.start.moveTo(edge.c.data, 0, edge.c.stride);
            copy(strip.start, column, edge.start, 0, rows, length);
        }
    }

    private static void copy(Rows from, int fromColumn, Rows to, int toColumn, int rows, int length) {
        for (int row = 0; row < rows; row++) {
            System.arraycopy(from.data, from.index(row, fromColumn), to.data, to.index(row, toColumn), length);
        }
    }
}
