package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Tiles.HEIGHT;
import static dev.opbn.autograd.internal.Tiles.MAX_DEPTH;

import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/**
 * One thread's work on a block of a product: a few rows of A stay in the L1 cache while B's panels stream past. Each
 * element is summed in the order of k, whatever the blocks.
 */
final class BlockProduct {
    static final int ROWS = 9 * HEIGHT;

    private final Tiles tiles;
    private final int width;
    private final Panels aPanels;
    private final float[] aRows = new float[HEIGHT * MAX_DEPTH];
    private final float[] edge;
    private final float[] firstRow = new float[PackedFactor.MOST_COLUMNS];

    BlockProduct(Tiles tiles) {
        this.tiles = tiles;
        width = tiles.width();
        aPanels = new Panels(tiles, HEIGHT, Tiles.PANEL_STEP);
        edge = new float[HEIGHT * width];
    }

    /** Computes up to {@link #ROWS} rows of one of B's blocks of columns. */
    void multiply(Product product, PackedFactor b, int row, int across) {
        FMatrixRMaj a = product.a();
        FMatrixRMaj c = product.c();
        int rows = Math.min(ROWS, c.numRows - row);
        int column = b.firstColumn(across);
        int columns = b.columns(across);
        float[] bias = product.bias();
        if (bias == null) {
            Arrays.fill(firstRow, 0, columns, 0);
        } else {
            System.arraycopy(bias, column, firstRow, 0, columns);
        }
        for (int down = 0; down < b.depthBlocks(); down++) {
            int k = b.firstStep(down);
            int steps = b.steps(down);
            boolean fresh = down == 0 && !product.accumulate();
            if (product.transposeA()) {
                aPanels.packColumns(a, row, rows, k, steps);
            }
            for (int i = 0; i < rows; i += HEIGHT) {
                int height = Math.min(HEIGHT, rows - i);
                float[] strip = product.transposeA() ? aPanels.get(i / HEIGHT) : copyRows(a, row + i, height, k, steps);
                multiplyStrip(
                        steps,
                        strip,
                        !product.transposeA(),
                        b.block(down, across),
                        fresh,
                        c,
                        (row + i) * c.numCols + column,
                        height,
                        columns);
            }
        }
    }

    private float[] copyRows(FMatrixRMaj a, int row, int height, int k, int steps) {
        copy(a.data, row * a.numCols + k, a.numCols, aRows, 0, MAX_DEPTH, height, steps);
        for (int i = 0; steps % 2 == 1 && i < height; i++) {
            aRows[i * MAX_DEPTH + steps] = 0;
        }
        return aRows;
    }

    private void multiplyStrip(
            int steps,
            float[] a,
            boolean byRows,
            Panels b,
            boolean fresh,
            FMatrixRMaj c,
            int cAt,
            int height,
            int columns) {
        float[] start = fresh ? firstRow : c.data;
        int startStride = fresh ? 0 : c.numCols;
        for (int j = 0, panel = 0; j < columns; j += width, panel++) {
            int startAt = fresh ? j : cAt + j;
            int length = Math.min(width, columns - j);
            if (height == HEIGHT && length == width) {
                tiles.multiply(steps, a, byRows, b.get(panel), start, startAt, startStride, c.data, cAt + j, c.numCols);
            } else if (fresh) {
                tiles.multiply(steps, a, byRows, b.get(panel), firstRow, j, 0, edge, 0, width);
                copy(edge, 0, width, c.data, cAt + j, c.numCols, height, length);
            } else {
                copy(start, startAt, startStride, edge, 0, width, height, length);
                tiles.multiply(steps, a, byRows, b.get(panel), edge, 0, width, edge, 0, width);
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
}
