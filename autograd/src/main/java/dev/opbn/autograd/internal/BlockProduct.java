package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Tiles.HEIGHT;

import java.util.Arrays;

/** One thread's means to multiply two packed blocks into C, tile by tile. */
final class BlockProduct {
    /** Room for the blocks that this thread packs for itself. */
    final Panels aPanels;

    final Panels bPanels;
    private final Tiles tiles;
    private final int width;
    private final float[] edge;
    private final float[] firstRow = new float[Panels.MOST_LINES];

    BlockProduct(Tiles tiles) {
        this.tiles = tiles;
        width = 2 * tiles.lanes();
        aPanels = Panels.ofA(tiles);
        bPanels = Panels.ofB(tiles);
        edge = new float[HEIGHT * width];
    }

    /** The first steps of a sum begin where the product says; later ones go on from C. */
    void multiply(Product product, Panels a, Panels b, boolean firstSteps) {
        boolean fresh = firstSteps && !product.accumulate();
        if (fresh) {
            setFirstRow(product, b);
        }
        int stride = product.c().numCols;
        for (int i = 0; i < a.lines(); i += HEIGHT) {
            int at = (a.firstLine() + i) * stride + b.firstLine();
            multiplyStrip(a.get(i / HEIGHT), Math.min(HEIGHT, a.lines() - i), b, fresh, product.c().data, at, stride);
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

    private void multiplyStrip(float[] a, int height, Panels b, boolean fresh, float[] c, int cAt, int cStride) {
        float[] start = fresh ? firstRow : c;
        int startStride = fresh ? 0 : cStride;
        for (int j = 0, panel = 0; j < b.lines(); j += width, panel += 2) {
            int length = Math.min(width, b.lines() - j);
            float[] left = b.get(panel);
            float[] right = 2 * length > width ? b.get(panel + 1) : left;
            int startAt = fresh ? j : cAt + j;
            if (height == HEIGHT && length == width) {
                tiles.multiply(b.steps(), a, left, right, start, startAt, startStride, c, cAt + j, cStride);
            } else if (fresh) {
                tiles.multiply(b.steps(), a, left, right, firstRow, j, 0, edge, 0, width);
                copy(edge, 0, width, c, cAt + j, cStride, height, length);
            } else {
                copy(c, cAt + j, cStride, edge, 0, width, height, length);
                tiles.multiply(b.steps(), a, left, right, edge, 0, width, edge, 0, width);
                copy(edge, 0, width, c, cAt + j, cStride, height, length);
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
