package dev.opbn.datasets.internal.table;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers names from 0, in order of first appearance. Readers look up every cell here, and most of that time is spent
 * waiting for memory. So the tables are kept sparse, and a short name is its own key, with no string to fetch.
 */
public final class NameTable {
    private static final float LOAD_FACTOR = 0.4f;
    private static final int BITS_OF_ASCII = 7;
    private static final long NOT_SHORT = -1;

    private final List<String> names = new ArrayList<>();
    private final Long2IntOpenHashMap shortNames = new Long2IntOpenHashMap(Hash.DEFAULT_INITIAL_SIZE, LOAD_FACTOR);
    private final Object2IntOpenHashMap<String> otherNames =
            new Object2IntOpenHashMap<>(Hash.DEFAULT_INITIAL_SIZE, LOAD_FACTOR);

    public NameTable() {
        shortNames.defaultReturnValue(-1);
        otherNames.defaultReturnValue(-1);
    }

    /** The name's number, which is a new one if the name is. */
    public int add(String name) {
        int number = indexOf(name);
        return number >= 0 ? number : addNew(name);
    }

    private int addNew(String name) {
        long key = packed(name);
        if (key == NOT_SHORT) {
            otherNames.put(name, names.size());
        } else {
            shortNames.put(key, names.size());
        }
        names.add(name);
        return names.size() - 1;
    }

    public int[] addAll(List<String> more) {
        return more.stream().mapToInt(this::add).toArray();
    }

    public int indexOf(@Nullable Object name) {
        long key = name instanceof String text ? packed(text) : NOT_SHORT;
        return key == NOT_SHORT ? otherNames.getInt(name) : shortNames.get(key);
    }

    /** Up to nine ASCII characters other than NUL, side by side. */
    private static long packed(String name) {
        if (name.length() * (long) BITS_OF_ASCII >= Long.SIZE) {
            return NOT_SHORT;
        }
        long key = 0;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c == 0 || c >= 1 << BITS_OF_ASCII) {
                return NOT_SHORT;
            }
            key = key << BITS_OF_ASCII | c;
        }
        return key;
    }

    public String get(int number) {
        return names.get(number);
    }

    public int size() {
        return names.size();
    }

    public List<String> toList() {
        return List.copyOf(names);
    }
}
