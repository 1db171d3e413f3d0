package dev.opbn.internal.analysis;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.stats.Jackknife;
import dev.opbn.internal.stats.Student;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The share of some choices that a space matches, as {@code evaluate} counts it, with its error over items and people. */
final class ChoiceCredits {
    private final Judgments judgments;
    private final ChoiceTrials choices;
    private final PeopleSets people;

    ChoiceCredits(Answers answers) {
        judgments = answers.judgments();
        choices = answers.choices();
        people = PeopleSets.of(judgments);
    }

    boolean isOverPeople() {
        return people.count() > 0;
    }

    /** For each trial, from 0 to 1. */
    float[] of(Space.Matrix matrix) {
        Long2DoubleOpenHashMap known = new Long2DoubleOpenHashMap();
        ItemPairs pairs = choices.pairs();
        double[] distances = new double[pairs.size()];
        Arrays.setAll(
                distances,
                pair -> known.computeIfAbsent(
                        pairs.key(pair), (long absent) -> matrix.between(pairs.first()[pair], pairs.second()[pair])));
        float[] credits = new float[choices.size()];
        for (int trial = 0; trial < credits.length; trial++) {
            credits[trial] = (float)
                    (judgments.kind(choices.rows()[trial]) == AnswerKind.RANKING
                            ? Concordance.inOrder(
                                    Arrays.copyOfRange(distances, choices.start(trial), choices.start(trial + 1)),
                                    choices.picks()[trial])
                            : matched(distances, choices.start(trial), choices.start(trial + 1)));
        }
        return credits;
    }

    /** A tie shares the credit. */
    private static double matched(double[] distances, int chosen, int end) {
        int ties = 0;
        for (int other = chosen + 1; other < end; other++) {
            if (distances[other] < distances[chosen]) {
                return 0;
            }
            ties += distances[other] > distances[chosen] ? 0 : 1;
        }
        return 1.0 / (1 + ties);
    }

    /** The mean of a figure of each trial. */
    Student mean(IntToDoubleFunction figure) {
        Sums byItem = new Sums(judgments.ids().size());
        Sums byPeople = new Sums(people.count());
        double total = choices.totalWeight();
        double mean = IntStream.range(0, choices.size())
                        .mapToDouble(trial -> choices.weights()[trial] * figure.applyAsDouble(trial))
                        .sum()
                / total;
        double ofTrials = 0;
        double countedAgain = 0;
        for (int trial = 0; trial < choices.size(); trial++) {
            int row = choices.rows()[trial];
            double weight = choices.weights()[trial];
            double residual = weight * (figure.applyAsDouble(trial) - mean);
            for (int position = 0; position < judgments.itemCount(row); position++) {
                byItem.add(judgments.item(row, position), residual, weight);
            }
            if (people.of(row) >= 0) {
                byPeople.add(people.of(row), residual, weight);
            }
            double own = residual * residual / (total * total);
            ofTrials += own;
            countedAgain += own * (judgments.itemCount(row) - (people.of(row) >= 0 ? 0 : 1));
        }
        Student error = new Jackknife(mean, byItem.without(total), byPeople.without(total)).error();
        // A trial's own luck is in the error once for each of its items, and once for its person.
        return new Student(mean, Math.max(ofTrials, error.variance() - countedAgain), error.degreesOfFreedom());
    }

    private record Sums(double[] residuals, double[] weights) {
        Sums(int units) {
            this(new double[units], new double[units]);
        }

        void add(int unit, double residual, double weight) {
            residuals[unit] += residual;
            weights[unit] += weight;
        }

        /** How the mean moves as each unit is left out. */
        double[] without(double total) {
            return IntStream.range(0, weights.length)
                    .filter(unit -> weights[unit] > 0 && weights[unit] < total)
                    .mapToDouble(unit -> -residuals[unit] / (total - weights[unit]))
                    .toArray();
        }
    }
}
