package dev.opbn.internal.analysis;

import dev.opbn.internal.trials.ChoiceTrials;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The share of comparisons that some distances put in the order that people gave. A choice compares each chosen pair
 * with those after it, and a rating is compared with others on its scale. So guessing gets a half on every kind of answer.
 *
 * @param observations how many independent observations the share rests on
 */
record Concordance(double matched, double observations) {
    static final Concordance NONE = new Concordance(0, 0);

    /** In standard errors. It is strict, since each of many people is put to each test. */
    static final double CLEARLY = 3;

    private static final int MOST_PARTNERS = 40;

    /** Under guessing, the share for n ratings varies a little less than that for 2n choices, as Kendall's tau shows. */
    private static final double WORTH_OF_A_RATING = 2;

    /** Scores some of the trials by a distance for each slot. */
    static Concordance of(PairTrials trials, int[] some, double[] distances) {
        Concordance sum = NONE;
        for (int trial : some) {
            if (trials.picks[trial] > 0) {
                sum = sum.plus(ofChoice(trials, trial, distances));
            }
        }
        int[] ratings =
                Arrays.stream(some).filter(trial -> trials.picks[trial] == 0).toArray();
        for (int[] scale : RatingScores.byScale(trials, ratings)) {
            sum = sum.plus(ofRatings(trials, scale, distances));
        }
        return sum;
    }

    double share() {
        return matched / observations;
    }

    /** How far the share is above guessing. */
    double lead() {
        return share() - 0.5;
    }

    /** The standard error for someone who guesses, which is the largest. */
    double error() {
        return 0.5 / Math.sqrt(observations);
    }

    /** The lead in standard errors. */
    double z() {
        return observations == 0 ? 0 : lead() / error();
    }

    boolean beatsGuessing() {
        return z() > CLEARLY;
    }

    Concordance plus(Concordance other) {
        return new Concordance(matched + other.matched, observations + other.observations);
    }

    /** The share of a choice's comparisons, of each chosen pair with those after it, that some distances put in order. */
    static double inOrder(ChoiceTrials choices, int trial, IntToDoubleFunction distances) {
        double matched = 0;
        int comparisons = 0;
        for (int chosen = choices.start(trial); chosen < choices.start(trial) + choices.picks()[trial]; chosen++) {
            for (int later = chosen + 1; later < choices.start(trial + 1); later++) {
                double lead = distances.applyAsDouble(later) - distances.applyAsDouble(chosen);
                matched += lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
                comparisons++;
            }
        }
        return matched / comparisons;
    }

    private static Concordance ofChoice(PairTrials trials, int trial, double[] distances) {
        double matched = 0;
        int comparisons = 0;
        for (int chosen = trials.start[trial]; chosen < trials.start[trial] + trials.picks[trial]; chosen++) {
            for (int later = chosen + 1; later < trials.start[trial + 1]; later++) {
                matched += credit(distances[later] - distances[chosen]);
                comparisons++;
            }
        }
        double observations = trials.weight[trial] * trials.picks[trial];
        return new Concordance(observations * matched / comparisons, observations);
    }

    private static Concordance ofRatings(PairTrials trials, int[] ratings, double[] distances) {
        int partners = Math.min(MOST_PARTNERS, ratings.length - 1);
        double matched = 0;
        long comparisons = 0;
        double observations = 0;
        for (int i = 0; i < ratings.length; i++) {
            int one = ratings[i];
            observations += WORTH_OF_A_RATING * trials.weight[one];
            for (long k = 1; k <= partners; k++) {
                int other = ratings[(int) ((i + k * ratings.length / (partners + 1)) % ratings.length)];
                if (trials.dissimilarity[one] < trials.dissimilarity[other]) {
                    matched += credit(distances[trials.start[other]] - distances[trials.start[one]]);
                    comparisons++;
                }
            }
        }
        if (comparisons == 0) {
            // Giving every pair the same rating says as little as guessing.
            return ratings.length == 1 ? NONE : new Concordance(observations / 2, observations);
        }
        return new Concordance(observations * matched / (double) comparisons, observations);
    }

    private static double credit(double lead) {
        return (Math.signum(lead) + 1) / 2;
    }
}
