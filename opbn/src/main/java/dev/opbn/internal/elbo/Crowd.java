package dev.opbn.internal.elbo;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;

/**
 * Each annotator's reliability, which multiplies the margin: 1 is typical, 0 is random, and below 0 is backwards. The
 * prior N(1, 0.5^2) keeps someone with few answers near the crowd.
 */
public final class Crowd {
    private static final float PRIOR_SD = 0.5f;
    private final Belief standardized;

    public Crowd(Weights weights, Sizes sizes) {
        standardized = Belief.of(weights, "reliability", sizes.annotators() + 1, 1, 0);
    }

    /** A draw of the reliabilities, with a row for each triplet. */
    Tensor sample(Tape tape, Triplets triplets, Noise noise) {
        return forTriplets(standardized.on(tape).sample(noise), triplets);
    }

    /** The reliabilities at their posterior means, with a row for each triplet. */
    public Tensor mean(Tape tape, Triplets triplets) {
        return forTriplets(standardized.on(tape).mean(), triplets);
    }

    private static Tensor forTriplets(Tensor inPriorUnits, Triplets triplets) {
        return inPriorUnits.times(PRIOR_SD).plus(1).rows(triplets.annotators());
    }

    Tensor klToPrior(Tape tape) {
        return standardized.on(tape).klToPrior();
    }

    public double mean(int annotator) {
        return 1 + PRIOR_SD * standardized.mean().value().get(annotator);
    }

    public double sd(int annotator) {
        return PRIOR_SD * StrictMath.exp(standardized.logSd().value().get(annotator));
    }
}
