package dev.opbn.autograd.internal;

/**
 * Masked distances between pairs of rows, and their gradients, given the gradient {@code g} of the distances. An
 * instance holds scratch space and belongs to one thread.
 */
public interface PairKernels {
    /** The means, variances and precisions of diagonal Gaussians, one to a row. */
    @SuppressWarnings("ArrayRecordComponent")
    record Gaussians(float[] mean, float[] variance, float[] precision) {}

    /** The rows' width must be a multiple of this. */
    int lanes();

    /** For squared distances, it must be a multiple of this. */
    default int stride() {
        return lanes();
    }

    ProductKernels products();

    void squaredDistances(Pairs pairs, float[] x, float[] out);

    void addSquaredDistanceGradients(Pairs pairs, float[] x, float[] g, float[] dx, float[] dMasks);

    /** A column adds ((v_a - v_b) (1 / v_b - 1 / v_a) + (mean_a - mean_b)^2 (1 / v_a + 1 / v_b)) / 4. */
    void symmetricKl(Pairs pairs, Gaussians q, float[] out);

    void addSymmetricKlGradients(Pairs pairs, Gaussians q, float[] g, float[] dMean, float[] dLogSd, float[] dMasks);
}
