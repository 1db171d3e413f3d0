package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.Vocabulary;
import java.util.stream.IntStream;

/**
 * Each annotator's reliability. The prior N(1, spread^2) keeps someone with few answers near the crowd. The spread is
 * learned too, under a log-normal prior, so that chance differences in an even crowd are not taken for real ones.
 */
public final class Crowd {
    private static final float USUAL_SPREAD = 0.5f;

    private final GaussianTable deviations;
    private final GaussianTable logSpread;
    private final int typical;
    private final boolean typicalIsOne;

    Crowd(Weights weights, Vocabulary vocabulary) {
        typical = vocabulary.typicalAnnotator();
        typicalIsOne = vocabulary.unnamedAsLearned();
        deviations = GaussianTable.of(weights, "reliability", Axis.ANNOTATORS, typical, 1, 0);
        logSpread = GaussianTable.of(weights, "spread", Axis.FIXED, 1, 1, 0);
    }

    Reliabilities sample(Tape tape, Noise noise) {
        Tensor spread = logSpread.on(tape).sample(noise.at(0)).exp().times(USUAL_SPREAD);
        return Reliabilities.of(deviations.on(tape).sample(noise).matmul(spread).plus(1));
    }

    Tensor klToPrior(Tape tape) {
        return deviations.on(tape).klToPrior().plus(logSpread.on(tape).klToPrior());
    }

    public double mean(int slot) {
        return slot == typical
                ? typicalMean()
                : 1 + spread() * deviations.mean().value().get(slot);
    }

    /**
     * Where the distances are too small for clean answers, everyone's reliability rises to make up for it. A typical
     * person is then the median one. Release 1.0.0 always took 1.
     */
    private double typicalMean() {
        double[] named =
                IntStream.range(1, typical).mapToDouble(this::mean).sorted().toArray();
        return typicalIsOne ? 1 : Math.max(1, (named[(named.length - 1) / 2] + named[named.length / 2]) / 2);
    }

    public double sd(int slot) {
        return spread() * StrictMath.exp(deviations.logSd().value().get(slot));
    }

    private double spread() {
        return USUAL_SPREAD * StrictMath.exp(logSpread.mean().value().get(0));
    }
}
