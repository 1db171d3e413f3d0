package dev.opbn.autograd;

/** Elementwise log densities. They are as large as the data, so each is one op that works a block at a time. */
final class Densities {
    private static final float HALF_LOG_TWO_PI = 0.9189385f;

    private Densities() {}

    /** With u = (x - mean) / sd, the log density is -u^2 / 2 - log sd - log(2 pi) / 2. */
    static Tensor normal(Tensor x, Tensor mean, Tensor sd) {
        x.requireSameShape(mean);
        x.requireSameShape(sd);
        Tape tape = x.tape();
        float[] u = x.detached().like().data();
        Tensor y = tape.result(x.rowCount(), x.columnCount(), x, mean, sd).fill((k, out, from, to) -> {
            k.add(x.data(), -1, mean.data(), u, from, to);
            k.divide(u, sd.data(), u, from, to);
            k.log(sd.data(), out, from, to);
            k.affine(out, -1, -HALF_LOG_TWO_PI, out, from, to);
            k.addProduct(-0.5f, u, u, out, from, to);
        });
        return y.onBackward(g -> {
            float[] ratio = tape.scratch(y.size());
            tape.workers.forBlocks(y.size(), (k, from, to) -> k.divide(g, sd.data(), ratio, from, to));
            x.accumulate((k, dx, from, to) -> k.addProduct(-1, ratio, u, dx, from, to));
            mean.accumulate((k, dMean, from, to) -> k.addProduct(1, ratio, u, dMean, from, to));
            sd.accumulate((k, dSd, from, to) -> k.addQuadratic(ratio, u, -1, 0, 1, dSd, from, to));
        });
    }

    /** The log probability is x logit - softplus(logit). */
    static Tensor bernoulli(Tensor x, Tensor logits) {
        Tensor y = x.like(logits).fill((k, out, from, to) -> {
            k.softplus(logits.data(), out, from, to);
            k.affine(out, -1, 0, out, from, to);
            k.addProduct(1, x.data(), logits.data(), out, from, to);
        });
        return y.onBackward(g -> {
            float[] error = y.tape().scratch(y.size());
            x.accumulate((k, dx, from, to) -> k.addProduct(1, g, logits.data(), dx, from, to));
            logits.accumulate((k, dLogits, from, to) -> {
                k.logistic(1, logits.data(), 1, 0, error, from, to);
                k.add(x.data(), -1, error, error, from, to);
                k.addProduct(1, g, error, dLogits, from, to);
            });
        });
    }
}
