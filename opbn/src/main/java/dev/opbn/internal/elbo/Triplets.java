package dev.opbn.internal.elbo;

/**
 * Answers as columns. The items are rows of a posterior. An annotator or a group is counted from 1, and is 0 for an
 * answer that names none.
 */
public record Triplets(int[] anchors, int[] closer, int[] farther, int[] questions, int[] annotators, int[] groups) {
    public static Triplets ofSize(int size) {
        return new Triplets(new int[size], new int[size], new int[size], new int[size], new int[size], new int[size]);
    }

    public int size() {
        return anchors.length;
    }
}
