package dev.opbn.datasets.internal.table;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.Limits;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A pass over a whole table, to learn its length, which columns hold numbers, and which decimal mark they use. */
public final class ColumnSurvey {
    public enum Kind {
        /** At least half of the values are numbers; the others are mistakes. */
        NUMBERS,
        BOOLEANS,
        TEXT,
        EMPTY
    }

    private final int[] numbers;
    private final int[] booleans;
    private final int[] words;
    private final DecimalMarks marks;
    private int rows;
    private @Nullable Row last;

    public ColumnSurvey(Table table) {
        int width = table.header().size();
        numbers = new int[width];
        booleans = new int[width];
        words = new int[width];
        marks = new DecimalMarks(width, table.separator());
        table.rows().forEach(row -> {
            if (table.isShort(row)) {
                throw table.tooShort(row);
            }
            if (++rows > Limits.ITEMS) {
                throw row.problem("the table is past the limit of " + counted(Limits.ITEMS, "item") + ". Split it.");
            }
            for (int column = 0; column < width; column++) {
                see(column, row.cell(column));
            }
            last = row;
        });
    }

    private void see(int column, String cell) {
        if (Numbers.isNumber(cell)) {
            numbers[column]++;
            marks.see(column, cell);
        } else if (Cells.isBoolean(cell)) {
            booleans[column]++;
        } else if (!Cells.isMissing(cell)) {
            words[column]++;
        }
    }

    public int rows() {
        return rows;
    }

    /** A warning if the last row is labelled as a spreadsheet's totals are. It may still be an item of that name. */
    public Optional<String> totalsWarning() {
        return Optional.ofNullable(last)
                .filter(row -> row.cell(0).matches("(?i)(grand )?totals?:?|sum|mean|average"))
                .map(row -> row.place() + ": " + quote(row.cell(0))
                        + " was read as an item. If it sums up the others, remove it.");
    }

    public Kind kind(int column) {
        if (words[column] > numbers[column]) {
            return Kind.TEXT;
        }
        if (numbers[column] > 0) {
            return Kind.NUMBERS;
        }
        return booleans[column] > 0 ? Kind.BOOLEANS : Kind.EMPTY;
    }

    /** How to read the numbers, going by all the numeric columns but that of the ids. */
    public Numbers numbers(int idColumn) {
        return marks.numbers(IntStream.range(0, numbers.length)
                .filter(column -> column != idColumn && kind(column) == Kind.NUMBERS)
                .toArray());
    }
}
