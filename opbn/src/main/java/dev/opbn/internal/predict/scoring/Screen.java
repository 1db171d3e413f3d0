package dev.opbn.internal.predict.scoring;

import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.Trials;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One distinct set of pairs to choose among, with all the answers to it. An answer of one pick is right or wrong as a
 * whole. A ranking is scored by the share of its comparisons that are in the right order.
 */
final class Screen {
    final int question;

    /** Those of its items that training never saw. */
    final int[] unseen;

    long answers;
    double comparisons;
    double matched;
    double guessed;
    double loss;
    private final Map<Long, Agreement> contests = new HashMap<>(2);

    Screen(int question, int[] unseen) {
        this.unseen = unseen;
        this.question = question;
    }

    /** The same for all trials that show the same pairs, in any order. */
    static long key(Trials trials, int trial, int question) {
        long key = question;
        for (int pair = trials.start(trial); pair < trials.start(trial + 1); pair++) {
            key += name(trials.pairs(), pair);
        }
        return key;
    }

    /** Those of some items that a trial shows. */
    static int[] among(BitSet items, Trials trials, int trial) {
        return !trials.showsAny(trial, items)
                ? IntArrays.EMPTY_ARRAY
                : IntStream.range(trials.start(trial), trials.start(trial + 1))
                        .flatMap(pair -> IntStream.of(
                                trials.pairs().first()[pair], trials.pairs().second()[pair]))
                        .filter(items::get)
                        .distinct()
                        .toArray();
    }

    Collection<Agreement> contests() {
        return contests.values();
    }

    void add(ChoiceTrials choices, int trial, float[] utilities, float logProbability, boolean isRanking) {
        long count = (long) choices.weights()[trial];
        int start = choices.start(trial);
        int end = choices.start(trial + 1);
        double credit = 0;
        int made = 0;
        if (isRanking) {
            for (int winner = start; winner < start + choices.picks()[trial]; winner++) {
                for (int loser = winner + 1; loser < end; loser++, made++) {
                    credit += vote(choices.pairs(), utilities, count, winner, loser, loser + 1);
                }
            }
        } else {
            credit = vote(choices.pairs(), utilities, count, start, start + 1, end);
            made = 1;
        }
        answers += count;
        comparisons += (double) count * made;
        matched += (double) count * credit / made;
        guessed += (double) count / (isRanking ? 2 : end - start);
        loss -= (double) count * logProbability;
    }

    /** Counts votes for one pair over a range of others, and gives the model's credit: a tie shares it. */
    private float vote(ItemPairs pairs, float[] utilities, long count, int winner, int from, int to) {
        long key = name(pairs, winner);
        int rank = 0;
        int ties = 0;
        boolean beaten = false;
        for (int loser = from; loser < to; loser++) {
            key += name(pairs, loser);
            rank += name(pairs, loser) < name(pairs, winner) ? 1 : 0;
            ties += utilities[loser] == utilities[winner] ? 1 : 0;
            beaten |= utilities[loser] > utilities[winner];
        }
        float credit = beaten ? 0 : 1f / (1 + ties);
        contests.computeIfAbsent(key, absent -> new Agreement(1 + to - from)).vote(rank, count, credit);
        return credit;
    }

    private static long name(ItemPairs pairs, int pair) {
        return HashCommon.murmurHash3(pairs.key(pair));
    }
}
