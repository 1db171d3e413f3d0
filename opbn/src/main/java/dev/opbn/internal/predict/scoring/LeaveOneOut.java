package dev.opbn.internal.predict.scoring;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.predict.Ensemble;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.predict.NeededDimensions;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.RatingTrials;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;

/**
 * Predicts each choice as if its trial had not been trained on, with no second fit. A draw counts in inverse proportion
 * to the likelihood that it gives all answers to that trial, and the largest weights are truncated (Ionides, 2008).
 */
public final class LeaveOneOut {
    private static final int MOST_TRIALS = 10_000;
    private static final int MOST_TO_PLACE = 3000;
    private static final int FEWEST_DRAWS = 64;

    /** Where the weights leave a smaller share of the draws than this on average, the scores would flatter the model. */
    private static final double LEAST_EFFECTIVE_SHARE = 0.5;

    private final Geometry geometry;
    private final ItemPosteriors items;
    private final Answers answers;
    private final List<float[]> shares;

    private LeaveOneOut(Geometry geometry, ItemPosteriors items, Answers answers, List<float[]> shares) {
        this.geometry = geometry;
        this.items = items;
        this.answers = answers;
        this.shares = shares;
    }

    /** Of a sample of the trials. Nothing where single answers say too much for it, as ratings and long rankings do. */
    public static Optional<LeaveOneOut> of(
            Geometry geometry, ItemPosteriors items, Answers trained, float timesCounted, long seed) {
        if (trained.ratings().size() > 0 || items.draws().size() < FEWEST_DRAWS) {
            return Optional.empty();
        }
        Judgments judgments = trained.judgments();
        double share = (double) MOST_TRIALS / trained.size();
        Answers some = trained.where((trials, trial) -> judgments.splitKey(trials.rows()[trial], seed) < share);
        ChoiceTrials choices = some.choices();
        Map<Double, Integer> numbers = new HashMap<>();
        int[] groups = Arrays.stream(choices.rows())
                .map(row -> numbers.computeIfAbsent(judgments.splitKey(row, seed), key -> numbers.size()))
                .toArray();
        int draws = items.draws().size();
        double[][] weights = new double[numbers.size()][draws];
        geometry.forecaster(items).inEachDraw(choices, RatingTrials.NONE, (likelihood, draw) -> {
            float[] logs = likelihood.logProbabilities().value().data;
            for (int trial = 0; trial < groups.length; trial++) {
                weights[groups[trial]][draw] -= timesCounted * choices.weights()[trial] * logs[trial];
            }
        });
        double effective = Arrays.stream(weights)
                .mapToDouble(LeaveOneOut::normalise)
                .average()
                .orElse(0);
        List<float[]> shares =
                Stream.generate(() -> new float[groups.length]).limit(draws).toList();
        for (int trial = 0; trial < groups.length; trial++) {
            for (int draw = 0; draw < draws; draw++) {
                shares.get(draw)[trial] = (float) weights[groups[trial]][draw];
            }
        }
        return effective < LEAST_EFFECTIVE_SHARE * draws
                ? Optional.empty()
                : Optional.of(new LeaveOneOut(geometry, items, some, shares));
    }

    public Outcome outcome() {
        return new Outcome(answers, geometry.forecaster(items).of(answers.choices(), shares));
    }

    /** The tally of {@link NeededDimensions}, with each trial's items at the means that they would have without it. */
    public FMatrixRMaj axes(Tape tape) {
        int[] trials =
                LinearAlgebra.spreadSample(IntStream.range(0, answers.size()).toArray(), MOST_TO_PLACE);
        ChoiceTrials some = answers.choices().select(trials);
        ItemPairs pairs = some.pairs();
        int[] shown = IntStream.concat(Arrays.stream(pairs.first()), Arrays.stream(pairs.second()))
                .toArray();
        int[] trialOfRow = new int[shown.length];
        for (int trial = 0; trial < trials.length; trial++) {
            Arrays.fill(trialOfRow, some.start(trial), some.start(trial + 1), trials[trial]);
        }
        System.arraycopy(trialOfRow, 0, trialOfRow, pairs.size(), pairs.size());
        FMatrixRMaj means = new FMatrixRMaj(shown.length, items.dimensions());
        for (int draw = 0; draw < shares.size(); draw++) {
            tape.reset();
            Tensor places = Ensemble.aligned(geometry.ensemble().draws().get(draw), tape.constant(items.inDraw(draw)));
            Tensor share = tape.constant(LinearAlgebra.column(shares.get(draw))).rows(trialOfRow);
            means.setTo(
                    places.rows(shown).times(share).plus(tape.constant(means)).value());
        }
        Arrays.setAll(pairs.first(), pair -> pair);
        Arrays.setAll(pairs.second(), pair -> pairs.size() + pair);
        return NeededDimensions.tally(
                geometry, new ItemPosteriors(means, means), new Answers(answers.judgments(), some, RatingTrials.NONE));
    }

    /** Turns log weights into truncated weights that add up to 1, and gives the effective number of draws. */
    private static double normalise(double[] weights) {
        double top = Double.NEGATIVE_INFINITY;
        for (double weight : weights) {
            top = Math.max(top, weight);
        }
        double sum = 0;
        for (int draw = 0; draw < weights.length; draw++) {
            weights[draw] = StrictMath.exp(weights[draw] - top);
            sum += weights[draw];
        }
        double most = sum / Math.sqrt(weights.length);
        double total = 0;
        for (int draw = 0; draw < weights.length; draw++) {
            weights[draw] = Math.min(most, weights[draw]);
            total += weights[draw];
        }
        double squares = 0;
        for (int draw = 0; draw < weights.length; draw++) {
            weights[draw] /= total;
            squares += weights[draw] * weights[draw];
        }
        return 1 / squares;
    }
}
