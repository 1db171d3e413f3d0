package dev.opbn.internal.analysis;

import dev.opbn.internal.trials.RatingTrials;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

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

    /** Scores some of the trials by a distance for each slot. A trial that lacks one is left out. */
    static Concordance of(Responses responses, int[] some, IntToDoubleFunction distances) {
        Concordance sum = NONE;
        Map<Integer, IntArrayList> byScale = new TreeMap<>();
        for (int trial : some) {
            int start = responses.start(trial);
            double[] own = IntStream.range(start, responses.start(trial + 1))
                    .mapToDouble(distances)
                    .toArray();
            if (Double.isNaN(StatUtils.sum(own))) {
                continue;
            }
            if (responses.isChoice(trial)) {
                double observations = responses.weight(trial) * responses.picks(trial);
                sum = sum.plus(new Concordance(observations * inOrder(own, responses.picks(trial)), observations));
            } else {
                byScale.computeIfAbsent(responses.scale(trial), absent -> new IntArrayList())
                        .add(trial);
            }
        }
        return byScale.values().stream()
                .map(ratings -> ofRatings(responses, ratings.toIntArray(), distances))
                .reduce(sum, Concordance::plus);
    }

    /** Of one choice, given the distances of its pairs with the chosen ones first. */
    static double inOrder(double[] distances, int picks) {
        double matched = 0;
        int comparisons = 0;
        for (int chosen = 0; chosen < picks; chosen++) {
            for (int later = chosen + 1; later < distances.length; later++) {
                matched += credit(distances[later] - distances[chosen]);
                comparisons++;
            }
        }
        return matched / comparisons;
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

    private static Concordance ofRatings(Responses responses, int[] ratings, IntToDoubleFunction bySlot) {
        double[] distances = responses.slots(ratings).mapToDouble(bySlot).toArray();
        int partners = Math.min(MOST_PARTNERS, ratings.length - 1);
        double matched = 0;
        long comparisons = 0;
        double observations = 0;
        for (int one = 0; one < ratings.length; one++) {
            observations += RatingTrials.WORTH * responses.weight(ratings[one]);
            for (long k = 1; k <= partners; k++) {
                int other = (int) ((one + k * ratings.length / (partners + 1)) % ratings.length);
                if (responses.closeness(ratings[one]) > responses.closeness(ratings[other])) {
                    matched += credit(distances[other] - distances[one]);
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
        return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    }
}
