package dev.opbn.internal.stats;

import dev.opbn.datasets.Judgments;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Sorts positions into groups. */
public final class Indices {
    private Indices() {}

    /** For each annotator, their rows. */
    public static int[][] rowsByAnnotator(Judgments judgments) {
        return groupedBy(
                IntStream.range(0, judgments.size()).map(judgments::annotator).toArray(),
                judgments.annotators().size());
    }

    /** For each group, the positions that have it, in order. A position whose group is negative is in none. */
    public static int[][] groupedBy(int[] groups, int count) {
        int[] sizes = new int[count];
        Arrays.stream(groups).filter(group -> group >= 0).forEach(group -> sizes[group]++);
        int[][] members = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        for (int position = groups.length - 1; position >= 0; position--) {
            if (groups[position] >= 0) {
                members[groups[position]][--sizes[groups[position]]] = position;
            }
        }
        return members;
    }
}
