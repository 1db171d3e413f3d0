package dev.opbn.datasets.internal.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * How a file's rows are split into cells.
 *
 * @param quoted false where quotation marks are part of the text
 * @param margin how many empty columns stand before the table on a sheet
 */
public record Dialect(TableFile file, char separator, boolean quoted, int margin) {
    /** A separator that text does not hold. */
    public static final char WHOLE_LINES = '\u001f';

    private static final int ROWS_FOR_MARGIN = 1000;

    public static Dialect of(TableFile file, char separator) {
        Dialect dialect = new Dialect(file, separator, true, 0);
        if (file.isSheet()) {
            return new Dialect(file, separator, true, dialect.emptyColumns());
        }
        // Text holds no tabs, so most programs that write them quote nothing.
        boolean mayBePlain = separator == WHOLE_LINES || (separator == '\t' && dialect.hasTabs());
        return new Dialect(
                file, separator, !mayBePlain || !InputFiles.holds(file.path(), '"') || dialect.isWellQuoted(), 0);
    }

    public Rows open() {
        return file.isSheet() ? new SheetRows(file, margin) : new DelimitedRows(this);
    }

    /** The first rows, and no more than the test lets pass. */
    public List<Row> rowsWhile(BiPredicate<Integer, Row> test) {
        List<Row> taken = new ArrayList<>();
        try (Rows rows = open()) {
            for (Row row = rows.next(); row != null && test.test(taken.size(), row); row = rows.next()) {
                taken.add(row);
            }
        }
        return taken;
    }

    private int emptyColumns() {
        return rowsWhile((count, row) -> count < ROWS_FOR_MARGIN).stream()
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
    }

    private boolean hasTabs() {
        return TableSample.of(new Dialect(file, separator, false, 0)).width() > 1;
    }

    private boolean isWellQuoted() {
        try (Rows rows = open()) {
            while (rows.next() != null) {
                // Only a failure is of interest.
            }
            return true;
        } catch (InputException e) {
            return !(e.getCause() instanceof CsvParseException);
        }
    }
}
