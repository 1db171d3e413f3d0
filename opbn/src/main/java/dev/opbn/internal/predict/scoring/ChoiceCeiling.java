package dev.opbn.internal.predict.scoring;

import java.util.Map;
import java.util.TreeMap;

/**
 * The noise ceiling of choices: the accuracy of someone who knows each trial's likeliest answer. Two figures bound it from
 * above, and this is the lower. The majority's share of the votes is close when trials have many votes. What the
 * agreement between votes allows is close when trials are about equally hard.
 */
final class ChoiceCeiling {
    private static final int VOTES = 0, MAJORITY = 1, AGREEMENT = 2;

    private final Map<Integer, double[]> byRivals = new TreeMap<>();

    void add(Agreement contest) {
        if (contest.pairs() > 0) {
            double[] sums = byRivals.computeIfAbsent(contest.rivals(), absent -> new double[3]);
            sums[VOTES] += contest.votes();
            sums[MAJORITY] += contest.mostVotes();
            sums[AGREEMENT] += contest.votes() * contest.agreeingPairs() / contest.pairs();
        }
    }

    double value() {
        double matched = 0;
        double votes = 0;
        for (Map.Entry<Integer, double[]> entry : byRivals.entrySet()) {
            int rivals = entry.getKey();
            double[] sums = entry.getValue();
            // The p at which p^2 + (1 - p)^2 / (rivals - 1) is the agreement.
            double allowed =
                    (1 + Math.sqrt((rivals - 1) * Math.max(0, rivals * sums[AGREEMENT] / sums[VOTES] - 1))) / rivals;
            matched += Math.min(sums[MAJORITY], allowed * sums[VOTES]);
            votes += sums[VOTES];
        }
        return matched / votes;
    }
}
