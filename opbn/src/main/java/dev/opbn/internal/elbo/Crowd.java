package dev.opbn.internal.elbo;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;

/**
 * Each annotator's reliability, which multiplies the margin: 1 is typical, 0 is random, and below 0 is backwards. The
 * prior N(1, spread^2) keeps someone with few answers near the crowd. The spread is learned too, under a log-normal
 * prior, so that chance differences in an even crowd are not taken for real ones.
 */
public final class Crowd {
    private static final float USUAL_SPREAD = 0.5f;
    private final Belief deviations;
    private final Belief logSpread;

    public Crowd(Weights weights, Sizes sizes) {
        deviations = Belief.of(weights, "reliability", sizes.annotators() + 1, 1, 0);
        logSpread = Belief.of(weights, "spread", 1, 1, 0);
    }

    /** A draw of the reliabilities, with a row for each triplet. */
    Tensor sample(Tape tape, Triplets triplets, Noise noise) {
        return forTriplets(deviations.on(tape).sample(noise), logSpread.on(tape).sample(noise.at(0)), triplets);
    }

    /** The reliabilities at their posterior means, with a row for each triplet. */
    public Tensor mean(Tape tape, Triplets triplets) {
        return forTriplets(deviations.on(tape).mean(), logSpread.on(tape).mean(), triplets);
    }

    Tensor klToPrior(Tape tape) {
        return deviations.on(tape).klToPrior().plus(logSpread.on(tape).klToPrior());
    }

    public double mean(int annotator) {
        return 1 + spread() * deviations.mean().value().get(annotator);
    }

    public double sd(int annotator) {
        return spread() * StrictMath.exp(deviations.logSd().value().get(annotator));
    }

    private double spread() {
        return USUAL_SPREAD * StrictMath.exp(logSpread.mean().value().get(0));
    }

    private static Tensor forTriplets(Tensor deviation, Tensor logSpread, Triplets triplets) {
        return deviation.matmul(logSpread.exp().times(USUAL_SPREAD)).plus(1).rows(triplets.annotators());
    }
}
