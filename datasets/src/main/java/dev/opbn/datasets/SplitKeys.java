package dev.opbn.datasets;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * Hashes of what a row showed, by which rows are held out. They go by names, so that the order of the rows does not
 * matter, and add their terms, since a sum forgets the order in which items were shown or picked.
 */
final class SplitKeys {
    private SplitKeys() {}

    /** A uniform number in [0, 1). */
    static double of(Judgments judgments, int row, long seed) {
        long salt = mix(seed);
        long key =
                switch (judgments.kind(row)) {
                    case ODD_ONE_OUT, RATING -> sum(judgments, row, 0, judgments.itemCount(row), salt);
                    case TRIPLET, RANKING ->
                        mix(sum(judgments, row, 0, 1, salt)) + sum(judgments, row, 1, judgments.itemCount(row), salt);
                    case QUADRUPLET -> mix(sum(judgments, row, 0, 2, salt)) + mix(sum(judgments, row, 2, 4, salt));
                    case SORT -> ofMaker(judgments, row, salt) + ofPiles(judgments, row, salt);
                    case ARRANGEMENT -> ofMaker(judgments, row, salt) + ofPlaces(judgments, row, salt);
                };
        return (mix(key) >>> 11) * 0x1p-53;
    }

    /** Everyone sorts the same items, so a sort is known by who made it, for which question, and by its piles. */
    private static long ofMaker(Judgments judgments, int row, long salt) {
        int annotator = judgments.annotator(row);
        long who = hash(annotator < 0 ? "" : judgments.annotators().get(annotator), salt);
        return hash(judgments.questions().get(judgments.question(row)), who);
    }

    private static long ofPlaces(Judgments judgments, int row, long salt) {
        long sum = 0;
        for (int position = 0; position < judgments.itemCount(row); position++) {
            long x = mix(sum(judgments, row, position, position + 1, salt)
                    + Double.doubleToLongBits(judgments.x(row, position)));
            sum += mix(x + Double.doubleToLongBits(judgments.y(row, position)));
        }
        return sum;
    }

    private static long ofPiles(Judgments judgments, int row, long salt) {
        long[] piles = new long[judgments.itemCount(row)];
        for (int position = 0; position < piles.length; position++) {
            piles[judgments.pile(row, position)] += sum(judgments, row, position, position + 1, salt);
        }
        return Arrays.stream(piles).map(SplitKeys::mix).sum();
    }

    private static long sum(Judgments judgments, int row, int from, int to, long salt) {
        long sum = 0;
        for (int position = from; position < to; position++) {
            sum += hash(judgments.ids().get(judgments.item(row, position)), salt);
        }
        return sum;
    }

    private static long hash(String name, long salt) {
        return mix(salt + name.hashCode());
    }

    private static long mix(long value) {
        return HashCommon.murmurHash3(value + 0x9E3779B97F4A7C15L);
    }
}
