package dev.opbn.autograd.internal;

/** Masked inner products of pairs of rows. An instance holds scratch space and belongs to one thread. */
public interface ProductKernels {
    /** The rows' width must be a multiple of this. */
    int stride();

    void products(Pairs pairs, float[] x, float[] out);

    void addRowGradients(Pairs pairs, float[] x, float[] g, float[] dx);

    void addMaskGradients(Pairs pairs, float[] x, float[] g, float[] dMasks);
}
