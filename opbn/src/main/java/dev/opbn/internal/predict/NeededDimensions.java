package dev.opbn.internal.predict;

import dev.opbn.datasets.Judgments;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;
import org.ejml.dense.row.MatrixFeatures_FDRM;

/**
 * How many dimensions a question needs: the fewest principal axes of its space that put held-out comparisons in order as
 * well as any number of them does, to within one standard error. Axes that only fit noise gain nothing there.
 */
public final class NeededDimensions {
    private static final int MOST_TRIALS = 5000;
    private static final int MOST_QUESTIONS = 100;
    private static final int FEWEST_COMPARISONS = 50;
    private static final double LEAST_TOLERANCE = 0.01;
    private static final double SHARE_OF_VARIANCE = 0.95;

    /** A rating is compared with those this far down the list. */
    private static final int[] PARTNERS = {7, 31};

    private final Geometry geometry;
    private final ItemPosteriors posteriors;
    private final Judgments judgments;
    private final Map<Integer, PrincipalSpace> spaces = new HashMap<>();
    private final FMatrixRMaj tally;

    private NeededDimensions(Geometry geometry, ItemPosteriors posteriors, Judgments judgments) {
        this.geometry = geometry;
        this.posteriors = posteriors;
        this.judgments = judgments;
        tally = new FMatrixRMaj(geometry.vocabulary().questions().size(), 1 + posteriors.dimensions());
    }

    /**
     * For each question, a row with the weight of its held-out comparisons, and then of those that the first 1, 2, ... axes
     * put in order. It has no rows where there is nothing to tally.
     */
    public static FMatrixRMaj tally(Geometry geometry, ItemPosteriors posteriors, Answers heldOut) {
        if (geometry.vocabulary().questions().size() > MOST_QUESTIONS
                || geometry.ensemble().centre().isSparse()
                || MatrixFeatures_FDRM.hasUncountable(posteriors.mean())) {
            return new FMatrixRMaj(0, 0);
        }
        NeededDimensions counter = new NeededDimensions(geometry, posteriors, heldOut.judgments());
        for (int trial : sample(heldOut.choices())) {
            counter.addChoice(heldOut.choices(), trial);
        }
        for (int trial : sample(heldOut.ratings())) {
            counter.addRating(heldOut.ratings(), trial);
        }
        return counter.tally;
    }

    /** From the tallies of some folds, for each question that has enough comparisons in them. */
    public static Map<String, Integer> byQuestion(List<FMatrixRMaj> tallies, List<String> questions) {
        return each(tallies, questions, NeededDimensions::fewest);
    }

    /** The same for the shares of comparisons that the first two axes, and all of them, put in order. */
    public static Map<String, Diagnosis.Plane> planes(List<FMatrixRMaj> tallies, List<String> questions) {
        return each(
                tallies,
                questions,
                (tally, question) -> new Diagnosis.Plane(
                        tally.get(question, Math.min(2, tally.numCols - 1)) / tally.get(question, 0),
                        tally.get(question, tally.numCols - 1) / tally.get(question, 0)));
    }

    private static <T> Map<String, T> each(
            List<FMatrixRMaj> tallies, List<String> questions, BiFunction<FMatrixRMaj, Integer, T> figure) {
        Map<String, T> found = new LinkedHashMap<>();
        tallies.stream()
                .filter(tally -> tally.numRows == questions.size())
                .reduce((a, b) -> CommonOps_FDRM.add(a, b, null))
                .ifPresent(sum -> IntStream.range(0, sum.numRows)
                        .filter(question -> sum.get(question, 0) >= FEWEST_COMPARISONS)
                        .forEach(question -> found.put(questions.get(question), figure.apply(sum, question))));
        return found;
    }

    /** Without held-out answers: the axes that carry 95% of the variance, noise and all. */
    public static int byVariance(ItemPosteriors posteriors, float[] mask) {
        return new PrincipalSpace(posteriors, mask).axesFor(SHARE_OF_VARIANCE);
    }

    private static int fewest(FMatrixRMaj tally, int question) {
        double count = tally.get(question, 0);
        double best = IntStream.range(1, tally.numCols)
                .mapToDouble(axes -> tally.get(question, axes) / count)
                .max()
                .orElseThrow();
        double tolerance = Math.max(LEAST_TOLERANCE, Math.sqrt(Math.max(0, best * (1 - best)) / count));
        return IntStream.range(1, tally.numCols)
                .filter(axes -> tally.get(question, axes) / count >= best - tolerance)
                .findFirst()
                .orElseThrow();
    }

    private static int[] sample(Trials trials) {
        return LinearAlgebra.spreadSample(IntStream.range(0, trials.size()).toArray(), MOST_TRIALS);
    }

    /** Each pick counts once, however many pairs it beat. */
    private void addChoice(ChoiceTrials choices, int trial) {
        int end = choices.start(trial + 1);
        for (int chosen = choices.start(trial); chosen < choices.start(trial) + choices.picks()[trial]; chosen++) {
            for (int later = chosen + 1; later < end; later++) {
                add(choices, trial, chosen, later, choices.weights()[trial] / (end - chosen - 1));
            }
        }
    }

    private void addRating(RatingTrials ratings, int trial) {
        for (int offset : PARTNERS) {
            int other = (trial + offset) % ratings.size();
            float lead = ratings.values()[trial] - ratings.values()[other];
            if (ratings.scales()[trial] == ratings.scales()[other] && Math.abs(lead) > 0) {
                add(ratings, trial, lead > 0 ? trial : other, lead > 0 ? other : trial, ratings.weights()[trial]);
            }
        }
    }

    private void add(Trials trials, int trial, int closer, int farther, float weight) {
        int question =
                geometry.vocabulary().question(judgments.questions().get(judgments.question(trials.rows()[trial])));
        PrincipalSpace space =
                spaces.computeIfAbsent(question, absent -> new PrincipalSpace(posteriors, geometry.mask(question)));
        double[] near = space.squaredDistances(
                trials.pairs().first()[closer], trials.pairs().second()[closer]);
        double[] far = space.squaredDistances(
                trials.pairs().first()[farther], trials.pairs().second()[farther]);
        tally.add(question, 0, weight);
        for (int k = 0; k < near.length; k++) {
            tally.add(question, k + 1, near[k] < far[k] ? weight : 0);
        }
    }
}
