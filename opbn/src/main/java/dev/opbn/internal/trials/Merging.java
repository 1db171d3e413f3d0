package dev.opbn.internal.trials;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Puts answers in the form in which a likelihood of all of them is quickest. */
public final class Merging {
    private Merging() {}

    /** Each person's trials together, with those choices that are the same in every way as one, of their joint weight. */
    public static Answers of(Answers answers) {
        ChoiceTrials choices = answers.choices();
        Map<IntList, Integer> firstOfKind = new HashMap<>();
        float[] weights = new float[choices.size()];
        for (int trial = 0; trial < weights.length; trial++) {
            int own = trial;
            weights[firstOfKind.computeIfAbsent(kind(choices, trial), absent -> own)] += choices.weights()[trial];
        }
        ChoiceTrials merged = choices.withWeights(weights);
        RatingTrials ratings = answers.ratings();
        return new Answers(
                answers.judgments(),
                merged.select(byPerson(merged, trial -> 0)),
                ratings.select(byPerson(ratings, trial -> ratings.scales()[trial])));
    }

    private static IntList kind(ChoiceTrials choices, int trial) {
        ItemPairs pairs = choices.pairs();
        int start = choices.start(trial);
        IntList kind = IntArrayList.of(pairs.annotators()[start], pairs.masks()[start], choices.picks()[trial]);
        for (int pair = start; pair < choices.start(trial + 1); pair++) {
            kind.add(pairs.first()[pair]);
            kind.add(pairs.second()[pair]);
        }
        return kind;
    }

    private static int[] byPerson(Trials trials, IntUnaryOperator scale) {
        int[] order = IntStream.range(0, trials.size())
                .filter(trial -> trials.weights()[trial] > 0)
                .toArray();
        int[] people = trials.pairs().annotators();
        IntArrays.stableSort(order, (a, b) -> {
            int first = Integer.compare(people[trials.start(a)], people[trials.start(b)]);
            return first != 0 ? first : Integer.compare(scale.applyAsInt(a), scale.applyAsInt(b));
        });
        return order;
    }
}
