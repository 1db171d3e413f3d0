package dev.opbn.internal.fit.search;

import dev.opbn.internal.predict.scoring.Calibration;
import dev.opbn.internal.predict.scoring.Outcome;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.List;

/**
 * A candidate, stopped after so many steps, and how it has done on the folds so far.
 *
 * @param losses a log loss for each held-out trial. Seen and unseen items weigh the same in all
 */
record Contender(int candidate, int stop, Findings found, float[] losses) {
    /** A gap of this many nats in all is put down to chance, however steady it is: few trials can agree by luck. */
    private static final double LUCK = 4;

    static Contender of(int candidate, int stop, List<Fold> folds, List<Finding> findings) {
        Findings found = Findings.of(folds, findings);
        FloatArrayList losses = new FloatArrayList();
        for (List<Outcome> outcomes : List.of(found.seen(), found.unseen())) {
            double weight = weight(outcomes);
            for (float loss : Calibration.losses(outcomes)) {
                losses.add((float) (loss / weight));
            }
        }
        return new Contender(candidate, stop, found, losses.toFloatArray());
    }

    double loss() {
        double sum = 0;
        for (float loss : losses) {
            sum += loss;
        }
        return sum;
    }

    /** By how many standard errors this one is worse than another, trial by trial. */
    double lagBehind(Contender other) {
        double sum = 0;
        double squares = 0;
        for (int trial = 0; trial < losses.length; trial++) {
            double gap = losses[trial] - other.losses[trial];
            sum += gap;
            squares += gap * gap;
        }
        double luck = LUCK / Math.max(1, Math.max(weight(found.seen()), weight(found.unseen()) / 3));
        return sum / Math.sqrt(Math.max(0, squares - sum * sum / Math.max(1, losses.length)) + luck * luck);
    }

    private static double weight(List<Outcome> outcomes) {
        return outcomes.stream()
                .mapToDouble(outcome -> outcome.answers().totalWeight())
                .sum();
    }
}
