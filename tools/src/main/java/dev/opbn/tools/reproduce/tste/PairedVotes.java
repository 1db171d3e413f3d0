package dev.opbn.tools.reproduce.tste;

import dev.opbn.datasets.Judgments;
import java.util.LinkedHashMap;
import java.util.Map;
import org.ejml.data.FMatrixRMaj;

/** Judgments as comparisons of pairs of items, so that a pair's distance is computed once however many rows use it. */
record PairedVotes(int[] firsts, int[] seconds, int[] closerPairs, int[] fartherPairs, FMatrixRMaj counts) {
    private record Pair(int first, int second) {}

    static PairedVotes of(Judgments judgments) {
        Map<Pair, Integer> pairs = new LinkedHashMap<>();
        int[] closer = new int[judgments.size()];
        int[] farther = new int[judgments.size()];
        FMatrixRMaj counts = new FMatrixRMaj(judgments.size(), 1);
        for (int row = 0; row < judgments.size(); row++) {
            closer[row] = number(pairs, judgments.anchor(row), judgments.closer(row));
            farther[row] = number(pairs, judgments.anchor(row), judgments.farther(row));
            counts.set(row, judgments.count(row));
        }
        return new PairedVotes(
                pairs.keySet().stream().mapToInt(Pair::first).toArray(),
                pairs.keySet().stream().mapToInt(Pair::second).toArray(),
                closer,
                farther,
                counts);
    }

    private static int number(Map<Pair, Integer> pairs, int a, int b) {
        return pairs.computeIfAbsent(new Pair(Math.min(a, b), Math.max(a, b)), unseen -> pairs.size());
    }
}
