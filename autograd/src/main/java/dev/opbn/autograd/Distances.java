package dev.opbn.autograd;

import dev.opbn.autograd.internal.PairKernels;
import dev.opbn.autograd.internal.PairKernels.Gaussians;
import dev.opbn.autograd.internal.Pairs;
import dev.opbn.autograd.internal.ProductKernels;
import java.util.Arrays;

/** Masked distances and inner products of pairs of rows. Each is one op, which reads the rows where they lie. */
final class Distances {
    private Distances() {}

    /** A single mask that weighs every column by 1. */
    static Tensor noMask(Tensor x) {
        return x.tape().result(1, x.columnCount(), false).fill((k, out, from, to) -> Arrays.fill(out, from, to, 1));
    }

    static Tensor squared(Tensor points, int[] first, int[] second, Tensor weights, int[] maskRows) {
        check(points, first, second, weights, maskRows);
        PairKernels kernels = points.tape().workers.pairKernels();
        Tensor x = Selections.padded(points, kernels.stride());
        Tensor masks = Selections.padded(weights, kernels.stride());
        Pairs pairs = new Pairs(first, second, x.columnCount(), masks.data(), maskRows);
        Tensor y = x.tape().result(first.length, 1, x, masks);
        kernels.squaredDistances(pairs, x.data(), y.data());
        return y.onBackward(g ->
                kernels.addSquaredDistanceGradients(pairs, x.data(), g, x.gradientOrSink(), masks.gradientOrSink()));
    }

    static Tensor symmetricKl(Tensor means, Tensor logSds, int[] first, int[] second, Tensor weights, int[] maskRows) {
        means.requireSameShape(logSds);
        check(means, first, second, weights, maskRows);
        PairKernels kernels = means.tape().workers.pairKernels();
        Tensor mean = Selections.padded(means, kernels.lanes());
        Tensor logSd = Selections.padded(logSds, kernels.lanes());
        Tensor masks = Selections.padded(weights, kernels.lanes());
        Pairs pairs = new Pairs(first, second, mean.columnCount(), masks.data(), maskRows);
        Gaussians q = new Gaussians(mean.data(), power(logSd, 2), power(logSd, -2));
        Tensor y = mean.tape().result(first.length, 1, mean, logSd, masks);
        kernels.symmetricKl(pairs, q, y.data());
        return y.onBackward(g -> kernels.addSymmetricKlGradients(
                pairs, q, g, mean.gradientOrSink(), logSd.gradientOrSink(), masks.gradientOrSink()));
    }

    static Tensor innerProducts(Tensor rows, int[] first, int[] second, Tensor weights, int[] maskRows) {
        check(rows, first, second, weights, maskRows);
        ProductKernels kernels = rows.tape().workers.pairKernels().products();
        Tensor x = Selections.padded(rows, kernels.stride());
        Tensor masks = Selections.padded(weights, kernels.stride());
        Pairs pairs = new Pairs(first, second, x.columnCount(), masks.data(), maskRows);
        Tensor y = x.tape().result(first.length, 1, x, masks);
        kernels.products(pairs, x.data(), y.data());
        return y.onBackward(g -> {
            kernels.addRowGradients(pairs, x.data(), g, x.gradientOrSink());
            if (masks.needsGradient()) {
                kernels.addMaskGradients(pairs, x.data(), g, masks.gradient().data);
            }
        });
    }

    private static float[] power(Tensor logSd, float exponent) {
        return logSd.detached()
                .like()
                .fill((k, out, from, to) -> k.exp(exponent, logSd.data(), out, from, to))
                .data();
    }

    private static void check(Tensor x, int[] first, int[] second, Tensor masks, int[] maskRows) {
        if (second.length != first.length || maskRows.length != first.length) {
            throw new IllegalArgumentException("Each pair needs two rows and a mask, but there are " + first.length
                    + " first rows, " + second.length + " second rows and " + maskRows.length + " masks");
        }
        if (masks.columnCount() != x.columnCount()) {
            throw new IllegalArgumentException("The masks are " + masks + ", but the rows that they weigh are " + x);
        }
        x.requireRows(first);
        x.requireRows(second);
        masks.requireRows(maskRows);
    }
}
