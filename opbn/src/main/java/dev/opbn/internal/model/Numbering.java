package dev.opbn.internal.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** Numbers the distinct pairs of two non-negative ints, in the order in which they come. */
public final class Numbering {
    private final Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
    private final IntArrayList firsts = new IntArrayList();
    private final IntArrayList seconds = new IntArrayList();

    public Numbering() {
        numbers.defaultReturnValue(-1);
    }

    public int of(int first, int second) {
        int known = numbers.putIfAbsent(key(first, second), firsts.size());
        if (known >= 0) {
            return known;
        }
        firsts.add(first);
        seconds.add(second);
        return firsts.size() - 1;
    }

    /** The number of a pair that has come, or else -1. */
    public int find(int first, int second) {
        return numbers.get(key(first, second));
    }

    int[] firsts() {
        return firsts.toIntArray();
    }

    int[] seconds() {
        return seconds.toIntArray();
    }

    private static long key(int first, int second) {
        return (long) first << Integer.SIZE | Integer.toUnsignedLong(second);
    }
}
