package dev.opbn.internal.stats;

import java.util.Arrays;

/** Sorts positions into groups. */
public final class Indices {
    private Indices() {}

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
