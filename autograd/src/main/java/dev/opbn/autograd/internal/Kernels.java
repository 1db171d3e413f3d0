package dev.opbn.autograd.internal;

/**
 * Loops over the elements {@code from} (inclusive) to {@code to} (exclusive) of float arrays. An output may be one of
 * the inputs unless a method says otherwise.
 *
 * <p>But for {@link #sum}, every implementation gives an element the same bits wherever it lies in the range, so a
 * range may be cut anywhere. An instance holds scratch space and belongs to one thread.
 */
public interface Kernels {
    /** out = a + weight * b. */
    void add(float[] a, float weight, float[] b, float[] out, int from, int to);

    /** out = a * b. */
    void multiply(float[] a, float[] b, float[] out, int from, int to);

    /** out = a / b. */
    void divide(float[] a, float[] b, float[] out, int from, int to);

    /** out = scale * x + shift. */
    void affine(float[] x, float scale, float shift, float[] out, int from, int to);

    /** out += weight * a * b. */
    void addProduct(float weight, float[] a, float[] b, float[] out, int from, int to);

    /** out += a * (c0 + c1 * x + c2 * x^2), which is the shape of most derivatives. */
    void addQuadratic(float[] a, float[] x, float c0, float c1, float c2, float[] out, int from, int to);

    /** Adds a run of one array to a run of another. */
    void addRun(float[] x, int xAt, float[] out, int outAt, int length);

    float sum(float[] x, int from, int to);

    void sqrt(float[] x, float[] out, int from, int to);

    /** out = exp(rate * x), with the exponent clamped to keep clear of denormals and infinity. */
    void exp(float rate, float[] x, float[] out, int from, int to);

    void log(float[] x, float[] out, int from, int to);

    /** out = height / (1 + exp(-rate * x)) + shift. */
    void logistic(float rate, float[] x, float height, float shift, float[] out, int from, int to);

    /** out = log(1 + exp(x)), where out is not x. */
    void softplus(float[] x, float[] out, int from, int to);

    /** Uniform draws from the open interval (0, 1), each a function of the key and its index. */
    void uniform(long key, float[] out, int from, int to);

    /** Standard normal draws, each a function of the key and its index. */
    void normal(long key, float[] scratch, float[] out, int from, int to);

    /** out = x / (1 - rate), or zero where the key's uniform draw is below the rate; out is not x. */
    void dropout(long key, float rate, float[] x, float[] out, int from, int to);

    void adam(AdamStep step, float[] gradient, float[] mean, float[] square, float[] value, int from, int to);

    /** Graves's RMSProp; {@code state} holds the gradient's running mean, its running square, and the velocity. */
    void rmsProp(RmsPropStep step, float[] gradient, float[][] state, float[] value, int from, int to);

    /** The constants of one update. The bias corrections are folded into {@code rate} and {@code epsilon}. */
    record AdamStep(float rate, float meanMemory, float squareMemory, float epsilon, float shrink) {}

    /** The constants of one update. */
    record RmsPropStep(float rate, float memory, float momentum, float epsilon, float shrink) {}
}
