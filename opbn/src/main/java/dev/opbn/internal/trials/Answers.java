package dev.opbn.internal.trials;

import dev.opbn.datasets.Judgments;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Judgments as the two likelihoods see them. */
public record Answers(Judgments judgments, ChoiceTrials choices, RatingTrials ratings) {
    /** A condition on one trial. */
    public interface Condition {
        boolean holds(Trials trials, int trial);
    }

    /** For training, in which the rows that name no annotator, or no group, are learned about as one more. */
    public static Answers toLearn(Judgments judgments, Vocabulary vocabulary) {
        return new TrialReader(judgments, vocabulary, true).read();
    }

    /** For prediction, in which such a row, like a stranger's, stands for a typical person. */
    public static Answers toPredict(Judgments judgments, Vocabulary vocabulary) {
        return new TrialReader(judgments, vocabulary, vocabulary.unnamedAsLearned()).read();
    }

    /** How many independent observations some judgments are. */
    public static double totalWeight(Judgments judgments) {
        return IntStream.range(0, judgments.size())
                .mapToDouble(row -> TrialReader.observations(judgments, row))
                .sum();
    }

    public int size() {
        return choices.size() + ratings.size();
    }

    public int pairCount() {
        return choices.pairs().size() + ratings.size();
    }

    /** How many independent observations these are. */
    public double totalWeight() {
        return choices.totalWeight() + ratings.totalWeight();
    }

    public Answers where(Condition condition) {
        return new Answers(
                judgments, choices.select(matching(choices, condition)), ratings.select(matching(ratings, condition)));
    }

    public int count(Condition condition) {
        return matching(choices, condition).length + matching(ratings, condition).length;
    }

    /** As {@link #where}, but the others stay, with no weight. That copies little of millions of answers. */
    public Answers weighingOnly(Condition condition) {
        return new Answers(
                judgments,
                choices.withWeights(weights(choices, condition)),
                ratings.withWeights(weights(ratings, condition)));
    }

    public BitSet itemsShown() {
        BitSet shown = new BitSet();
        for (Trials trials : List.of(choices, ratings)) {
            for (int trial = 0; trial < trials.size(); trial++) {
                for (int pair = trials.start(trial);
                        trials.weights()[trial] > 0 && pair < trials.start(trial + 1);
                        pair++) {
                    shown.set(trials.pairs().first()[pair]);
                    shown.set(trials.pairs().second()[pair]);
                }
            }
        }
        return shown;
    }

    private static float[] weights(Trials trials, Condition condition) {
        float[] weights = new float[trials.size()];
        for (int trial = 0; trial < weights.length; trial++) {
            weights[trial] = condition.holds(trials, trial) ? trials.weights()[trial] : 0;
        }
        return weights;
    }

    private static int[] matching(Trials trials, Condition condition) {
        return IntStream.range(0, trials.size())
                .filter(trial -> condition.holds(trials, trial))
                .toArray();
    }
}
