package dev.opbn.internal.predict;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.ResponseScales;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A forecast, calibrated and laid out by the rows of the judgments. */
public record Predictions(Answers answers, Forecast forecast, ResponseScales scales, double temperature) {
    /** The probability of each row's answer; NaN for a rating or a sort. Each row of an odd one out is a triplet here. */
    public double[] probabilities() {
        double[] byRow = new double[answers.judgments().size()];
        Arrays.fill(byRow, Double.NaN);
        ChoiceTrials choices = answers.choices();
        int[] oddOnes = IntStream.range(0, choices.size())
                .filter(trial -> answers.judgments().trial(choices.rows()[trial]) >= 0)
                .toArray();
        float[] logs = forecast.logProbabilities(choices, temperature);
        IntStream.range(0, logs.length).forEach(trial -> byRow[choices.rows()[trial]] = StrictMath.exp(logs[trial]));
        for (int rival = 1; rival <= 2 && oddOnes.length > 0; rival++) {
            float[] head = headToHead(oddOnes, rival);
            for (int i = 0; i < oddOnes.length; i++) {
                byRow[choices.rows()[oddOnes[i]] + rival - 1] = StrictMath.exp(head[i]);
            }
        }
        return byRow;
    }

    /** As {@link #probabilities}, with the expected rating for a rating. */
    public double[] values() {
        double[] byRow = probabilities();
        RatingTrials ratings = answers.ratings();
        for (int trial = 0; trial < ratings.size(); trial++) {
            if (answers.judgments().kind(ratings.rows()[trial]) == AnswerKind.RATING) {
                byRow[ratings.rows()[trial]] = response(trial);
            }
        }
        return byRow;
    }

    /** For answers that are one sort, the chance that each two of its items share a pile. */
    public double[][] samePile() {
        int items = answers.judgments().itemCount(0);
        double[][] chances = new double[items][items];
        for (int one = 0, trial = 0; one < items; one++) {
            chances[one][one] = 1;
            for (int other = one + 1; other < items; other++) {
                chances[one][other] = response(trial++);
                chances[other][one] = chances[one][other];
            }
        }
        return chances;
    }

    private double response(int trial) {
        int scale = answers.ratings().scales()[trial];
        return scale < 0 ? Double.NaN : scales.get(scale).toResponse(forecast.expected()[trial]);
    }

    /** The log probability that each trial's chosen pair wins against one rival alone. */
    private float[] headToHead(int[] trials, int rival) {
        float[] margins = new float[trials.length];
        for (int i = 0; i < trials.length; i++) {
            int chosen = answers.choices().start(trials[i]);
            margins[i] = forecast.utilities()[chosen] - forecast.utilities()[chosen + rival];
        }
        try (Tape tape = new Tape(1)) {
            return tape.constant(LinearAlgebra.column(margins))
                    .times((float) (1 / temperature))
                    .logSigmoid()
                    .toArray();
        }
    }
}
