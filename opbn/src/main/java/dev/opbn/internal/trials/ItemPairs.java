package dev.opbn.internal.trials;

import java.util.Arrays;

/**
 * Pairs of items as columns, each with the slots of whoever judged it.
 *
 * @param masks the {@linkplain Vocabulary#maskSlots slot} of the mask under which the pair was judged
 * @param annotators the {@linkplain Vocabulary#annotatorSlots slot} of the person who judged it
 */
public record ItemPairs(int[] first, int[] second, int[] masks, int[] annotators) {
    public static ItemPairs ofSize(int size) {
        return new ItemPairs(new int[size], new int[size], new int[size], new int[size]);
    }

    /** The same for two items in either order. */
    public static long key(int a, int b) {
        return ((long) Math.min(a, b) << Integer.SIZE) + Math.max(a, b);
    }

    public long key(int pair) {
        return key(first[pair], second[pair]);
    }

    public int size() {
        return first.length;
    }

    public ItemPairs range(int from, int to) {
        return new ItemPairs(
                Arrays.copyOfRange(first, from, to),
                Arrays.copyOfRange(second, from, to),
                Arrays.copyOfRange(masks, from, to),
                Arrays.copyOfRange(annotators, from, to));
    }

    /** With one question and no names, two of the columns are all zeros, and one array serves for both. */
    ItemPairs compact() {
        return Arrays.equals(masks, annotators) ? new ItemPairs(first, second, masks, masks) : this;
    }

    void set(int at, int a, int b, int mask, int annotator) {
        first[at] = a;
        second[at] = b;
        masks[at] = mask;
        annotators[at] = annotator;
    }

    ItemPairs select(int[] pairs) {
        return new ItemPairs(
                Gather.from(first, pairs),
                Gather.from(second, pairs),
                Gather.from(masks, pairs),
                Gather.from(annotators, pairs));
    }
}
