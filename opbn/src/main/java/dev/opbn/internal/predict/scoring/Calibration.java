package dev.opbn.internal.predict.scoring;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.paper.ChoiceLikelihood;
import dev.opbn.internal.model.paper.Objective;
import dev.opbn.internal.model.paper.RatingLikelihood;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.List;

/** Fits a forecast's confidence to held-out answers: a temperature for the choices, and a line for the ratings. */
public final class Calibration {
    private static final int MOST_ITERATIONS = 30;
    private static final double CLOSE_ENOUGH = 1e-3;
    private static final double LEAST_VARIANCE = 1e-6;

    private Calibration() {}

    /**
     * The T at which utilities / T predict best, by the secant method on the slope of the log loss. A standard
     * normal prior on its log keeps it finite when no answer is missed.
     */
    public static double temperature(List<Outcome> outcomes) {
        try (Tape tape = new Tape(1)) {
            double logT = 0;
            double step = 0;
            double lastSlope = 0;
            for (int i = 0; i < MOST_ITERATIONS && (i == 0 || Math.abs(step) > CLOSE_ENOUGH); i++) {
                double slope = logT + slope(outcomes, logT, tape);
                double curvature = (slope - lastSlope) / step;
                double reach = i == 0 ? 0.2 : 1;
                step = Math.max(
                        -reach, Math.min(reach, i > 0 && curvature > 0 ? -slope / curvature : -Math.signum(slope)));
                logT += step;
                lastSlope = slope;
            }
            return StrictMath.exp(logT);
        }
    }

    private static double slope(List<Outcome> outcomes, double logT, Tape tape) {
        Parameter parameter = Parameter.filled(1, 1, (float) logT);
        for (Outcome outcome : outcomes) {
            tape.reset();
            Tensor logProbability =
                    choices(outcome, tape.use(parameter).negated().exp());
            tape.backward(
                    Objective.weightedSum(logProbability, outcome.answers().choices())
                            .negated());
        }
        return parameter.gradient().get(0);
    }

    /** Each trial's log loss times its weight, at the temperature and the line that suit these outcomes best. */
    public static float[] losses(List<Outcome> outcomes) {
        float sharpness = (float) (1 / temperature(outcomes));
        Line line = Line.through(outcomes);
        FloatArrayList losses = new FloatArrayList();
        try (Tape tape = new Tape(1)) {
            for (Outcome outcome : outcomes) {
                tape.reset();
                RatingTrials ratings = outcome.answers().ratings();
                Tensor sd = constant(tape, line.noise).rows(new int[ratings.size()]);
                add(
                        choices(outcome, constant(tape, sharpness)),
                        outcome.answers().choices(),
                        losses);
                add(
                        RatingLikelihood.logDensity(
                                constant(tape, outcome.forecast().expected())
                                        .times(line.slope)
                                        .plus(line.intercept),
                                sd,
                                ratings),
                        ratings,
                        losses);
            }
        }
        return losses.toFloatArray();
    }

    private static Tensor choices(Outcome outcome, Tensor sharpness) {
        float[] utilities = outcome.forecast().utilities();
        Tensor calibrated = constant(sharpness.tape(), utilities).times(sharpness.rows(new int[utilities.length]));
        return ChoiceLikelihood.PLAIN.logProbability(
                calibrated, outcome.answers().choices());
    }

    /** The weighted regression of ratings on their forecasts, which never falls, and the sd about it. */
    private record Line(float intercept, float slope, float noise) {
        static Line through(List<Outcome> outcomes) {
            double total = Float.MIN_NORMAL, sumX = 0, sumY = 0, sumXx = 0, sumXy = 0, sumYy = 0;
            for (Outcome outcome : outcomes) {
                RatingTrials ratings = outcome.answers().ratings();
                for (int trial = 0; trial < ratings.size(); trial++) {
                    double weight = ratings.weights()[trial],
                            x = outcome.forecast().expected()[trial],
                            y = ratings.values()[trial];
                    total += weight;
                    sumX += weight * x;
                    sumY += weight * y;
                    sumXx += weight * x * x;
                    sumXy += weight * x * y;
                    sumYy += weight * y * y;
                }
            }
            double covariance = Math.max(0, sumXy - sumX * sumY / total);
            double slope = covariance / (sumXx - sumX * sumX / total + LEAST_VARIANCE * total);
            double residuals = Math.max(0, sumYy - sumY * sumY / total - slope * covariance) / total;
            return new Line((float) ((sumY - slope * sumX) / total), (float) slope, (float)
                    Math.sqrt(residuals + LEAST_VARIANCE));
        }
    }

    private static void add(Tensor logProbabilities, Trials trials, FloatArrayList losses) {
        for (int trial = 0; trial < trials.size(); trial++) {
            losses.add(-trials.weights()[trial] * logProbabilities.value().get(trial));
        }
    }

    private static Tensor constant(Tape tape, float... column) {
        return tape.constant(LinearAlgebra.column(column));
    }
}
