package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells the NA of a missed trial from an item that is called NA. A missed trial loses its answer, and a row that is no
 * trial loses everything. So the word is an item if it is shown in a row that is otherwise complete.
 */
final class MissingItems {
    /** In more rows than this, a real item would turn up in a second column. */
    private static final int FEW_ROWS = 20;

    private final RowSource rows;
    private final Binding binding;
    private final Predicate<String> isKnownItem;
    /** Where each such item is first shown. Found at the first doubtful cell, which most files never have. */
    private @Nullable Map<String, String> items;

    private long rowsSeen;

    MissingItems(RowSource rows, Binding binding, Predicate<String> isKnownItem) {
        this.rows = rows;
        this.binding = binding;
        this.isKnownItem = isKnownItem;
    }

    boolean isMissing(String cell) {
        if (!Cells.isMissing(cell)) {
            return false;
        }
        if (cell.isEmpty() || isKnownItem.test(cell)) {
            return cell.isEmpty();
        }
        if (items == null) {
            items = survey();
        }
        return !items.containsKey(cell);
    }

    private Map<String, String> survey() {
        int[] columns = binding.itemColumns();
        Map<String, BitSet> positions = new HashMap<>();
        Map<String, String> places = new LinkedHashMap<>();
        rows.forEach(row -> {
            rowsSeen++;
            int position = onlyDoubtfulPosition(row, columns);
            if (position >= 0) {
                String word = row.cell(columns[position]);
                positions.computeIfAbsent(word, absent -> new BitSet()).set(position);
                if (position == 0 || binding.layout().hasAnswerColumn()) {
                    places.putIfAbsent(word, row.place());
                }
            }
        });
        if (!binding.layout().hasAnswerColumn() && rowsSeen > FEW_ROWS) {
            positions.forEach((word, seenAt) -> {
                if (seenAt.cardinality() < 2) {
                    places.remove(word);
                }
            });
        }
        return places;
    }

    /** Of the one item of an answered row that reads as missing; else -1. A ranking's unused columns may be empty. */
    private int onlyDoubtfulPosition(Row row, int[] columns) {
        int found = -1;
        for (int position = 0; position < columns.length; position++) {
            String cell = row.cell(columns[position]);
            boolean padding = binding.layout() == Layout.RANKING && position > 1 && cell.isEmpty();
            if (Cells.isMissing(cell) && !padding) {
                if (found >= 0 || cell.isEmpty()) {
                    return -1;
                }
                found = position;
            }
        }
        return binding.layout().hasAnswerColumn() && Cells.isMissing(row.cell(binding.answerColumn())) ? -1 : found;
    }

    List<String> notes() {
        return items == null
                ? List.of()
                : items.entrySet().stream()
                        .map(item -> item.getValue() + ": " + quote(item.getKey()) + " is shown in a trial that was "
                                + "answered, so it was read as an item. If it stands for none, empty those cells.")
                        .toList();
    }
}
