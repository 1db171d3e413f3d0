package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.table.DecimalMarks;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import org.jspecify.annotations.Nullable;

/** Reads the numbers in some columns of ratings. It looks through them all only if it meets one like 1.200. */
final class RatingColumn {
    private final RowSource rows;
    private final char separator;
    private final int[] columns;
    private @Nullable Numbers surveyed;

    RatingColumn(RowSource rows, char separator, int... columns) {
        this.rows = rows;
        this.separator = separator;
        this.columns = columns;
    }

    /** {@code NaN} for a missing value. */
    double value(Row row, int column) {
        String cell = row.cell(column);
        if (surveyed == null && Numbers.mayBeThousands(cell)) {
            surveyed = survey();
        }
        try {
            return (surveyed == null ? Numbers.UNAMBIGUOUS : surveyed).parse(cell);
        } catch (NumberFormatException e) {
            throw row.problem(
                    "in column " + quote(rows.header().name(column)) + ", " + quote(cell) + " " + e.getMessage());
        }
    }

    private Numbers survey() {
        DecimalMarks marks = new DecimalMarks(1, separator);
        rows.forEach(row -> {
            for (int column : columns) {
                if (Numbers.isNumber(row.cell(column))) {
                    marks.see(0, row.cell(column));
                }
            }
        });
        return marks.numbers(0);
    }
}
