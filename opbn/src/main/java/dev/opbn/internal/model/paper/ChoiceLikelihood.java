package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.ChoiceTrials;

/**
 * Plackett-Luce: the closest pair is drawn from a softmax over minus the distances, and each further pick likewise from
 * the pairs that are left. For a triplet, this is the paper's Bernoulli.
 */
public enum ChoiceLikelihood {
    PLAIN,
    /** The paper's TBER: a choice that is given at least even odds earns nothing more. */
    TRUNCATED;

    private static final float LN_2 = 0.6931472f;

    public static Tensor utilities(Tensor distances, Reliabilities reliabilities, ChoiceTrials choices) {
        return reliabilities.weigh(distances.negated(), choices.pairs());
    }

    /** A column with each trial's log probability. */
    public Tensor logProbability(Tensor utilities, ChoiceTrials choices) {
        Tensor logProbability = utilities.plackettLuce(choices.starts(), choices.picks());
        return this == PLAIN
                ? logProbability
                : logProbability.times(logProbability.plus(LN_2).isNegative());
    }

    /**
     * The Fisher information of a choice between two pairs about the mean of their margin, which has this variance.
     * Averaging a sigmoid over a Gaussian gives nearly a flatter sigmoid (MacKay, 1992).
     */
    public static double information(double margin, double variance) {
        double flattening = 1 / (1 + Math.PI / 8 * variance);
        double odds = StrictMath.exp(-Math.abs(margin) * Math.sqrt(flattening));
        return flattening * odds / ((1 + odds) * (1 + odds));
    }
}
