package dev.opbn.internal.predict;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.Trials;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What a model makes of some answers, before calibration.
 *
 * @param utilities for each pair of the choices
 * @param logProbabilities for each choice, where they are an average over draws and need no calibration. Else none
 * @param distances for each rated pair
 * @param expected for each rated pair, its standardised rating; NaN on a scale that the model does not know
 */
public record Forecast(float[] utilities, float[] logProbabilities, float[] distances, float[] expected) {
    public Forecast(float[] utilities, float[] distances, float[] expected) {
        this(utilities, new float[0], distances, expected);
    }

    /** The distance between two items, under the question of a row of judgments. */
    public interface RowDistance {
        double between(int row, int a, int b);
    }

    /** From distances alone, which predict no rating's value. */
    public static Forecast ofDistances(Answers answers, RowDistance distance) {
        return new Forecast(
                byPair(answers.choices(), distance, -1),
                byPair(answers.ratings(), distance, 1),
                new float[answers.ratings().size()]);
    }

    private static float[] byPair(Trials trials, RowDistance distance, int sign) {
        ItemPairs pairs = trials.pairs();
        float[] values = new float[pairs.size()];
        for (int trial = 0; trial < trials.size(); trial++) {
            for (int pair = trials.start(trial); pair < trials.start(trial + 1); pair++) {
                values[pair] = (float)
                        (sign * distance.between(trials.rows()[trial], pairs.first()[pair], pairs.second()[pair]));
            }
        }
        return values;
    }

    static Forecast joined(List<Forecast> pieces) {
        Function<Function<Forecast, float[]>, float[]> join = column -> {
            FloatArrayList all = new FloatArrayList();
            pieces.forEach(piece -> all.addElements(all.size(), column.apply(piece)));
            return all.toFloatArray();
        };
        return new Forecast(
                join.apply(Forecast::utilities),
                join.apply(Forecast::logProbabilities),
                join.apply(Forecast::distances),
                join.apply(Forecast::expected));
    }

    /** The log probability of each choice. */
    public float[] logProbabilities(ChoiceTrials choices, double temperature) {
        if (logProbabilities.length > 0) {
            return logProbabilities;
        }
        try (Tape tape = new Tape(1)) {
            return tape.constant(LinearAlgebra.column(utilities))
                    .times((float) (1 / temperature))
                    .plackettLuce(choices.starts(), choices.picks())
                    .toArray();
        }
    }

    /** From D(anchor, farther) - D(anchor, closer) of each row. The two rows of an odd-one-out trial give its three pairs. */
    public static Forecast ofMargins(ChoiceTrials choices, float[] margins) {
        float[] utilities = new float[choices.pairs().size()];
        for (int trial = 0, row = 0; trial < choices.size(); trial++) {
            for (int pair = choices.start(trial) + 1; pair < choices.start(trial + 1); pair++) {
                utilities[pair] = -margins[row++];
            }
        }
        return new Forecast(utilities, new float[0], new float[0]);
    }
}
