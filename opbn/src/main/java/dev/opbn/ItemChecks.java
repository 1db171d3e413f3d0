package dev.opbn;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.internal.features.Bulk;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An {@link Audit}'s warnings about the features. */
final class ItemChecks {
    private static final int MOST_CELLS_NAMED = 5;

    private ItemChecks() {}

    static Stream<String> warnings(Items items) {
        return items.width() == 0 || items.size() < 2
                ? Stream.empty()
                : Stream.of(outliers(items), identical(items), constant(items)).flatMap(Optional::stream);
    }

    private static Optional<String> outliers(Items items) {
        if (items.imageShape().isPresent()) {
            return Optional.empty();
        }
        Bulk[] bulks = Bulk.ofColumns(items::row, items.size(), items.width());
        List<String> cells = new ArrayList<>();
        long count = 0;
        for (int item = 0; item < items.size(); item++) {
            float[] row = items.row(item);
            for (int column = 0; column < row.length; column++) {
                if (bulks[column].excludes(row[column]) && count++ < MOST_CELLS_NAMED) {
                    cells.add("item " + quote(items.ids().get(item)) + " has " + Words.decimal(row[column])
                            + " in column " + quote(name(items, column)) + ", where the others lie from "
                            + Words.decimal((float) bulks[column].low()) + " to "
                            + Words.decimal((float) bulks[column].high()));
                }
            }
        }
        return count == 0
                ? Optional.empty()
                : Optional.of("The features have " + counted(count, "outlier") + ": " + String.join("; ", cells)
                        + (count > cells.size() ? "; and more" : "")
                        + ". Training takes an outlier of nines for missing, and moves any other to the edge of the rest. "
                        + "If it means \"missing\", empty the cell. If it is real, consider the column's logarithm.");
    }

    private static String name(Items items, int column) {
        return items.featureNames().isEmpty()
                ? Integer.toString(column)
                : items.featureNames().get(column);
    }

    private static Optional<String> identical(Items items) {
        Map<Integer, Integer> firstWithHash = new HashMap<>();
        int copies = 0;
        String example = "";
        for (int item = 0; item < items.size(); item++) {
            float[] row = items.row(item);
            Integer first = firstWithHash.putIfAbsent(hash(row), item);
            if (first != null && Arrays.equals(row, items.row(first)) && copies++ == 0) {
                example = quote(items.ids().get(item)) + " and "
                        + quote(items.ids().get(first));
            }
        }
        if (copies == 0) {
            return Optional.empty();
        }
        return Optional.of("Some items are identical, such as " + example + ": " + counted(copies, "repeat")
                + " in all. Their features cannot tell them apart; remove any that are copies by mistake.");
    }

    /** {@code Arrays.hashCode} loses most of its bits on round numbers such as 0 and 1. */
    private static int hash(float[] row) {
        int hash = 0;
        for (float value : row) {
            hash = HashCommon.murmurHash3(hash + Float.floatToIntBits(value) + 1);
        }
        return hash;
    }

    private static Optional<String> constant(Items items) {
        if (items.imageShape().isPresent()) {
            return Optional.empty(); // A plain background is no fault.
        }
        float[] seen = items.row(0);
        float[] row = new float[items.width()];
        BitSet varies = new BitSet();
        for (int item = 1; item < items.size(); item++) {
            items.copyRow(item, row, 0);
            for (int column = varies.nextClearBit(0); column < row.length; column = varies.nextClearBit(column + 1)) {
                if (Float.isNaN(seen[column])) {
                    seen[column] = row[column];
                } else if (!Float.isNaN(row[column]) && row[column] != seen[column]) {
                    varies.set(column);
                }
            }
        }
        List<String> names = IntStream.range(0, row.length)
                .filter(column -> !varies.get(column))
                .mapToObj(column -> name(items, column))
                .toList();
        if (names.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("The items do not differ in " + counted(names.size(), "column") + ": " + Words.some(names)
                + ". A constant column teaches nothing, and can be left out.");
    }
}
