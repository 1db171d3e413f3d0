package dev.opbn.internal.predict;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.AnswerLikelihood;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.ChoiceTrials;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/** Adds up what the draws say of some choices. A model without lapses has one draw, which its temperature calibrates. */
final class ChoiceAverage {
    private final ChoiceTrials choices;
    private final boolean lapses;
    private final FMatrixRMaj utilities;
    /** The probability that each pair is picked first, and of each whole answer as a multiple of a guess's. */
    private final FMatrixRMaj firstPicks;

    private final FMatrixRMaj oddsOverGuessing;
    private final float[] logChances;

    ChoiceAverage(ChoiceTrials choices, Draw any) {
        this.choices = choices;
        lapses = any.has(Quantity.LAPSE);
        utilities = new FMatrixRMaj(choices.pairs().size(), 1);
        firstPicks = utilities.createLike();
        oddsOverGuessing = new FMatrixRMaj(choices.size(), 1);
        logChances = choices.logChances();
    }

    void add(AnswerLikelihood likelihood, float[] shares) {
        Tensor drawn = likelihood.utilities();
        Tape tape = drawn.tape();
        Tensor byTrial = tape.constant(LinearAlgebra.column(shares));
        Tensor byPair = byTrial.repeated(choices.starts());
        CommonOps_FDRM.addEquals(utilities, drawn.times(byPair).value());
        if (lapses) {
            Tensor odds = likelihood
                    .logProbabilities()
                    .minus(tape.constant(LinearAlgebra.column(logChances)))
                    .exp();
            CommonOps_FDRM.addEquals(oddsOverGuessing, odds.times(byTrial).value());
            CommonOps_FDRM.addEquals(
                    firstPicks, likelihood.firstPicks().times(byPair).value());
        }
    }

    /** For a single pick, their softmax is the mean probability. For a ranking, they are the draws' mean. */
    float[] utilities() {
        float[] averaged = utilities.data.clone();
        for (int trial = 0; lapses && trial < choices.size(); trial++) {
            for (int pair = choices.start(trial);
                    choices.picks()[trial] == 1 && pair < choices.start(trial + 1);
                    pair++) {
                averaged[pair] = (float) StrictMath.log(firstPicks.get(pair));
            }
        }
        return averaged;
    }

    float[] logProbabilities() {
        float[] logs = new float[lapses ? choices.size() : 0];
        for (int trial = 0; trial < logs.length; trial++) {
            logs[trial] = (float) StrictMath.log(oddsOverGuessing.get(trial)) + logChances[trial];
        }
        return logs;
    }
}
