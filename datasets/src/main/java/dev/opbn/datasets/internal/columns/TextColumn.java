package dev.opbn.datasets.internal.columns;

import dev.opbn.datasets.internal.table.NameTable;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * An immutable column of text.
 *
 * @param codes for each row, an index into the distinct {@code values}, or -1 where it has none
 */
public record TextColumn(List<String> values, IntColumn codes) {
    static TextColumn blank(int rows) {
        return new TextColumn(List.of(), IntColumn.of(rows, row -> -1));
    }

    public int code(int row) {
        return codes.get(row);
    }

    /** Empty where the row has no value. */
    public String text(int row) {
        return code(row) < 0 ? "" : values.get(code(row));
    }

    TextColumn select(int[] rows) {
        return new TextColumn(values, codes.select(rows));
    }

    TextColumn plus(TextColumn other) {
        NameTable both = new NameTable();
        both.addAll(values);
        IntColumn joined = codes.plus(other.codes.through(both.addAll(other.values)));
        return new TextColumn(both.toList(), joined);
    }

    /** The same rows under new names for the values. Values that get the same name become one. */
    TextColumn renamed(UnaryOperator<List<String>> newNames) {
        List<String> names = newNames.apply(values);
        if (names.equals(values)) {
            return this;
        }
        NameTable distinct = new NameTable();
        IntColumn merged = codes.through(distinct.addAll(names));
        return new TextColumn(distinct.toList(), merged);
    }

    static final class Builder {
        private final NameTable values = new NameTable();
        private final IntColumn.Builder codes = new IntColumn.Builder();
        private String last = "";
        private int lastCode = -1;

        /** Gives the rows of a range this value. Earlier rows that were passed over get none. */
        void set(int from, int to, String value) {
            fill(from, -1);
            if (!value.equals(last)) {
                last = value;
                lastCode = value.isEmpty() ? -1 : values.add(value);
            }
            fill(to, lastCode);
        }

        private void fill(int rows, int code) {
            while (codes.size() < rows) {
                codes.add(code);
            }
        }

        TextColumn build(int rows) {
            fill(rows, -1);
            return new TextColumn(values.toList(), codes.build());
        }
    }
}
