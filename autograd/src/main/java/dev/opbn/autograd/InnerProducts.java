package dev.opbn.autograd;

import dev.opbn.autograd.internal.Pairs;
import dev.opbn.autograd.internal.ProductKernels;

/**
 * Inner products of the positive parts of pairs of rows. Only a column in which both rows are positive has a gradient.
 * In sparse rows those are few, so the gradient visits them alone, by the bits that the two rows share.
 */
final class InnerProducts {
    private InnerProducts() {}

    static Tensor of(Tensor rows, int[] first, int[] second, Tensor weights, int[] maskRows) {
        Distances.check(rows, first, second, weights, maskRows);
        ProductKernels kernels = rows.tape().workers.pairKernels().products();
        Tensor x = Selections.padded(rows, kernels.stride());
        Tensor masks = Selections.padded(weights, kernels.stride());
        Pairs pairs = new Pairs(first, second, x.columnCount(), masks.data(), maskRows);
        float[] positive = x.detached().rectified().data();
        Tensor y = x.tape().result(first.length, 1, x, masks);
        kernels.products(pairs, positive, y.data());
        return y.onBackward(g -> {
            float[] dx = x.gradientOrSink(), dMasks = masks.gradientOrSink();
            for (int column = 0; column < x.columnCount(); column += Long.SIZE) {
                addGradients(
                        pairs,
                        column,
                        supports(positive, x.rowCount(), pairs.width(), column),
                        positive,
                        g,
                        dx,
                        dMasks);
            }
        });
    }

    /** For each row, a bit for each of the 64 columns from this one that is above zero. */
    private static long[] supports(float[] x, int rows, int width, int column) {
        long[] supports = new long[rows];
        int count = Math.min(Long.SIZE, width - column);
        for (int row = 0; row < rows; row++) {
            long bits = 0;
            for (int h = 0; h < count; h++) {
                bits |= (long) (-Float.floatToRawIntBits(x[row * width + column + h]) >>> 31) << h;
            }
            supports[row] = bits;
        }
        return supports;
    }

    private static void addGradients(
            Pairs pairs, int column, long[] supports, float[] x, float[] g, float[] dx, float[] dMasks) {
        int[] first = pairs.first(), second = pairs.second(), maskRows = pairs.maskRows();
        float[] masks = pairs.masks();
        int width = pairs.width();
        for (int p = 0; p < first.length; p++) {
            int a = first[p] * width + column, b = second[p] * width + column, m = maskRows[p] * width + column;
            for (long both = supports[first[p]] & supports[second[p]]; both != 0; both &= both - 1) {
                int h = Long.numberOfTrailingZeros(both);
                float one = x[a + h] * g[p], other = x[b + h], mask = masks[m + h];
                dMasks[m + h] += one * other;
                dx[a + h] += other * g[p] * mask;
                dx[b + h] += one * mask;
            }
        }
    }
}
