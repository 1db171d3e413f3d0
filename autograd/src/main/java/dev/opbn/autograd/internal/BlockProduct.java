package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Tiles.HEIGHT;
import static dev.opbn.autograd.internal.Tiles.MAX_DEPTH;

import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/**
 * One thread's part of a matrix product, in blocks that fit the caches. A block of B is packed into panels that stay in
 * L2 while a few rows of A stay in L1. Each element is summed in the order of k, whatever the blocks.
 */
final class BlockProduct {
    private static final int BLOCK_COLUMNS = 224;
    private static final int BLOCK_ROWS = 16 * HEIGHT;

    private final Tiles tiles;
    private final int width;
    private final Panels aPanels;
    private final Panels bPanels;
    private final float[] aRows = new float[HEIGHT * MAX_DEPTH];
    private final float[] edge;
    private final float[] firstRow = new float[BLOCK_COLUMNS];

    BlockProduct(Tiles tiles) {
        this.tiles = tiles;
        width = tiles.width();
        aPanels = new Panels(tiles, HEIGHT, Tiles.PANEL_STEP);
        bPanels = new Panels(tiles, width, width);
        edge = new float[HEIGHT * width];
    }

    int tileWidth() {
        return width;
    }

    void multiply(Product product, int rowFrom, int rowTo, int columnFrom, int columnTo) {
        int depth = product.depth();
        int blockDepth = evenBlock(depth, MAX_DEPTH, 2);
        int blockColumns = evenBlock(columnTo - columnFrom, BLOCK_COLUMNS, width);
        for (int column = columnFrom; column < columnTo; column += blockColumns) {
            int columns = Math.min(blockColumns, columnTo - column);
            float[] bias = product.bias();
            if (bias == null) {
                Arrays.fill(firstRow, 0, columns, 0);
            } else {
                System.arraycopy(bias, column, firstRow, 0, columns);
            }
            // An empty sum still takes one pass, which writes its start.
            for (int k = 0; k < Math.max(1, depth); k += blockDepth) {
                int steps = Math.min(blockDepth, depth - k);
                if (product.transposeB()) {
                    bPanels.packRows(product.b(), column, columns, k, steps);
                } else {
                    bPanels.packColumns(product.b(), column, columns, k, steps);
                }
                for (int row = rowFrom; row < rowTo; row += BLOCK_ROWS) {
                    multiplyBlock(product, row, Math.min(BLOCK_ROWS, rowTo - row), column, columns, k, steps);
                }
            }
        }
    }

    private void multiplyBlock(Product product, int row, int rows, int column, int columns, int k, int steps) {
        FMatrixRMaj a = product.a();
        FMatrixRMaj c = product.c();
        boolean fresh = k == 0 && !product.accumulate();
        if (product.transposeA()) {
            aPanels.packColumns(a, row, rows, k, steps);
        }
        for (int i = 0; i < rows; i += HEIGHT) {
            int height = Math.min(HEIGHT, rows - i);
            int cAt = (row + i) * c.numCols + column;
            if (product.transposeA()) {
                multiplyStrip(steps, aPanels.get(i / HEIGHT), false, fresh, c, cAt, height, columns);
            } else {
                copy(a.data, (row + i) * a.numCols + k, a.numCols, aRows, 0, MAX_DEPTH, height, steps);
                for (int r = 0; steps % 2 == 1 && r < height; r++) {
                    aRows[r * MAX_DEPTH + steps] = 0;
                }
                multiplyStrip(steps, aRows, true, fresh, c, cAt, height, columns);
            }
        }
    }

    private void multiplyStrip(
            int steps, float[] a, boolean byRows, boolean fresh, FMatrixRMaj c, int cAt, int height, int columns) {
        float[] start = fresh ? firstRow : c.data;
        int startStride = fresh ? 0 : c.numCols;
        for (int j = 0, panel = 0; j < columns; j += width, panel++) {
            float[] b = bPanels.get(panel);
            int startAt = fresh ? j : cAt + j;
            int length = Math.min(width, columns - j);
            if (height == HEIGHT && length == width) {
                tiles.multiply(steps, a, byRows, b, start, startAt, startStride, c.data, cAt + j, c.numCols);
            } else {
                copy(start, startAt, startStride, edge, 0, width, height, length);
                tiles.multiply(steps, a, byRows, b, edge, 0, width, edge, 0, width);
                copy(edge, 0, width, c.data, cAt + j, c.numCols, height, length);
            }
        }
    }

    private static void copy(
            float[] from, int fromAt, int fromStride, float[] to, int toAt, int toStride, int rows, int length) {
        for (int row = 0; row < rows; row++) {
            System.arraycopy(from, fromAt + row * fromStride, to, toAt + row * toStride, length);
        }
    }

    /** The size, in whole units, of the fewest equal blocks that cover a length; a thin last block would be slow. */
    private static int evenBlock(int length, int most, int unit) {
        int blocks = Math.max(1, (length + most - 1) / most);
        int size = Math.max(1, (length + blocks - 1) / blocks);
        return (size + unit - 1) / unit * unit;
    }
}
