package dev.opbn.internal.analysis;

import dev.opbn.internal.stats.Numerics;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** People use a rating scale in their own ways, and make more or fewer piles. Z-scores put them on one scale. */
final class RatingScores {
    /** With fewer ratings, a person's mean says more about their pairs than about them. */
    private static final int ENOUGH_FOR_OWN_SCALE = 20;

    private RatingScores() {}

    static double[] standardise(PairTrials trials, double[] values) {
        double[] scores = new double[values.length];
        int[] ratings = trials.where(trial -> trials.picks[trial] == 0);
        for (boolean similarity : new boolean[] {false, true}) {
            int[] everyones = Arrays.stream(ratings)
                    .filter(trial -> !trials.isSort(trial) && trials.isSimilarity(trial) == similarity)
                    .toArray();
            standardise(everyones, values, scores);
        }
        for (int[] own : byScale(trials, ratings)) {
            if (trials.isSort(own[0]) || own.length >= ENOUGH_FOR_OWN_SCALE) {
                standardise(own, values, scores);
            }
        }
        return scores;
    }

    /** These ratings, in groups within which they can be compared. */
    static List<int[]> byScale(PairTrials trials, int[] ratings) {
        Collection<List<Integer>> groups = Arrays.stream(ratings)
                .boxed()
                .collect(Collectors.groupingBy(trials::scale, TreeMap::new, Collectors.toList()))
                .values();
        return groups.stream()
                .map(group -> group.stream().mapToInt(Integer::intValue).toArray())
                .toList();
    }

    private static void standardise(int[] ratings, double[] values, double[] into) {
        double[] scores = Numerics.zScores(
                Arrays.stream(ratings).mapToDouble(trial -> values[trial]).toArray());
        for (int i = 0; i < ratings.length; i++) {
            into[ratings[i]] = scores[i];
        }
    }
}
