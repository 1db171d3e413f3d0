package dev.opbn.datasets.internal.columns;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Objects;

/**
 * An immutable column with a list of ints in each row. It takes no room while all the lists are empty.
 *
 * @param ends where in {@code values} each row's list ends
 */
public record RaggedColumn(IntColumn ends, IntColumn values) {
    public int length(int row) {
        return ends.get(row) - start(row);
    }

    public int get(int row, int position) {
        return values.get(start(row) + Objects.checkIndex(position, length(row)));
    }

    private int start(int row) {
        return row == 0 ? 0 : ends.get(row - 1);
    }

    RaggedColumn select(int[] rows) {
        Builder chosen = new Builder();
        for (int row : rows) {
            for (int at = start(row); at < ends.get(row); at++) {
                chosen.values.add(values.get(at));
            }
            chosen.endRow();
        }
        return chosen.build();
    }

    RaggedColumn through(int[] table) {
        return new RaggedColumn(ends, values.through(table));
    }

    RaggedColumn plus(RaggedColumn other) {
        IntColumn shifted = IntColumn.of(other.ends.size(), row -> Math.addExact(values.size(), other.ends.get(row)));
        return new RaggedColumn(ends.plus(shifted), values.plus(other.values));
    }

    static final class Builder {
        private final IntColumn.Builder ends = new IntColumn.Builder();
        private final IntColumn.Builder values = new IntColumn.Builder();

        void add(int value) {
            values.add(value);
        }

        void endRow() {
            ends.add(values.size());
        }

        void addRow(IntList row) {
            for (int i = 0; i < row.size(); i++) {
                add(row.getInt(i));
            }
            endRow();
        }

        RaggedColumn build() {
            return new RaggedColumn(ends.build(), values.build());
        }
    }
}
