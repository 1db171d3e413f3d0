package dev.opbn.datasets.internal.table;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table as people save it: with any common separator, titles above it, and blank or repeated header
 * rows within. The file is held open only from the first {@link #next} to {@link #close}.
 */
public final class Table implements AutoCloseable {
    @FunctionalInterface
    public interface HeaderTest {
        boolean accepts(Header header, List<Row> firstRowsBelow);
    }

    private final TableFile file;

    /** The file under each separator that was tried. */
    private final List<TableSample> tried;

    private final TableSample sample;
    /** The index in the sample of the table's first row, which is the header row if there is one. */
    private final int start;

    private final Header header;
    private final boolean hasHeaderRow;
    /** The header row as it was written, by which to know its repeats. */
    private final List<String> headerCells;

    private final Set<String> headerWords;
    private final int leastWidth;
    private @Nullable Rows rows;

    private Table(List<TableSample> tried, TableSample sample, int start, List<String> names, boolean hasHeaderRow) {
        this.tried = tried;
        file = sample.dialect().file();
        this.sample = sample;
        this.start = start;
        this.hasHeaderRow = hasHeaderRow;
        header = new Header(names);
        headerCells = hasHeaderRow ? sample.rows().get(start).filledCells() : List.of();
        // A header of numbers could as well be data.
        headerWords = headerCells.stream().allMatch(Numbers::isNumber) ? Set.of() : Set.copyOf(headerCells);
        // Crowd platforms end every row before the last columns, which are for the requester to fill in.
        int widest = hasHeaderRow && sample.separator() != ' '
                ? sample.below(start).stream().mapToInt(Row::size).max().orElse(0)
                : 0;
        leastWidth = widest > names.size() / 2 ? Math.min(widest, names.size()) : names.size();
    }

    /**
     * Finds the separator and the header. If no row is one, the caller goes on with {@link #named} or {@link
     * #withFirstRowAsHeader}.
     */
    public static Table open(TableFile file, HeaderTest test) {
        List<TableSample> samples = new ArrayList<>();
        for (int i = 0; i < file.separators().length(); i++) {
            TableSample sample =
                    TableSample.of(Dialect.of(file, file.separators().charAt(i)));
            Optional<TableSample.Heading> heading = sample.findHeader(test);
            if (heading.isPresent()) {
                return headed(samples, sample, heading.get());
            }
            samples.add(sample);
        }
        for (TableSample sample : samples) {
            Optional<TableSample.Heading> heading = sample.findHeaderInComment(test);
            if (heading.isPresent()) {
                return headed(samples, sample, heading.get());
            }
        }
        TableSample best = Collections.max(samples, Comparator.comparingLong(TableSample::agreement));
        // Where no separator splits the rows, the right one may be one under which they could not be read.
        for (TableSample sample : best.agreement() > 0 ? List.of(best) : samples) {
            InputException failure = sample.failure();
            if (failure != null) {
                throw failure;
            }
        }
        if (best.rows().isEmpty()) {
            throw new InputException(file + " is empty. Check that it is the right file, and that it was saved.");
        }
        return new Table(samples, best, best.firstOfTable(), List.of(), false);
    }

    private static Table headed(List<TableSample> tried, TableSample sample, TableSample.Heading heading) {
        return new Table(tried, sample, heading.row(), heading.names(), true);
    }

    /** The same rows, under these names. */
    public Table named(List<String> names) {
        return new Table(tried, sample, start, names, false);
    }

    public Table withFirstRowAsHeader() {
        return headed(tried, sample, sample.heading(start));
    }

    /** The rows below the first, under these names. */
    public Table renamed(List<String> names) {
        return new Table(tried, sample, start, names, true);
    }

    public TableFile file() {
        return file;
    }

    /** Of a table with no header: its first rows under each separator. */
    public List<TableSample> samples() {
        return tried;
    }

    public boolean hasHeaderRow() {
        return hasHeaderRow;
    }

    public Header header() {
        return header;
    }

    public char separator() {
        return sample.separator();
    }

    /** The rows above the table. */
    public List<Row> titles() {
        return sample.rows().subList(0, start);
    }

    /** The first rows, from the header if there is one. */
    public List<Row> sample() {
        return sample.rows().subList(start, sample.rows().size());
    }

    /** The commonest number of cells in a row, not counting empty ones at its end. */
    public int usualWidth() {
        return TableSample.commonest(sample().stream().mapToInt(Row::filledWidth));
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (start > 0) {
            notes.add(file + ": skipped " + counted(start, "line") + " above the table, beginning "
                    + quote(String.join(" ", sample.rows().get(0).cells()).strip()) + ".");
        }
        if (!sample.dialect().quoted()) {
            notes.add(file + ": its quotation marks were read as part of the text.");
        }
        if (hasHeaderRow && sample.standsOverRowNames(start)) {
            notes.add(file + ": the header is one cell short, so the first column was read as R's row names.");
        }
        return notes;
    }

    /** All the rows of data, including any that {@link #isShort}. */
    public RowSource rows() {
        return new RowSource(header, visitor -> {
            try (Table again = new Table(tried, sample, start, header.names(), hasHeaderRow)) {
                Row row = again.nextOfAnyWidth();
                while (row != null && visitor.test(row)) {
                    row = again.nextOfAnyWidth();
                }
            }
        });
    }

    /** The next row of data, which must not be short; null at the end. */
    public @Nullable Row next() {
        Row row = nextOfAnyWidth();
        if (row != null && isShort(row)) {
            throw tooShort(row);
        }
        return row;
    }

    public boolean isShort(Row row) {
        return row.size() < leastWidth && !file.isSheet();
    }

    public InputException tooShort(Row row) {
        return row.problem("the row has " + counted(row.size(), "cell") + ", but the table has "
                + counted(header.size(), "column") + ". Complete the row, or remove it.");
    }

    private @Nullable Row nextOfAnyWidth() {
        if (rows == null) {
            rows = sample.dialect().open();
            for (int skipped = 0; skipped < start + (hasHeaderRow ? 1 : 0); skipped++) {
                rows.next();
            }
        }
        Row row = rows.next();
        while (row != null && repeatsHeader(row)) {
            row = rows.next();
        }
        if (row != null && row.filledWidth() > header.size()) {
            throw row.problem("the row has " + counted(row.filledWidth(), "cell") + ", but the table has "
                    + counted(header.size(), "column")
                    + ". Name every column"
                    + (file.isSheet()
                            ? ""
                            : ", and put quotes round any value that holds the separator, " + separatorName())
                    + ".");
        }
        return row;
    }

    /** As in files joined end to end. */
    private boolean repeatsHeader(Row row) {
        if (!headerWords.contains(row.cell(0))) {
            return false;
        }
        List<String> cells = row.filledCells();
        if (cells.equals(headerCells)) {
            return true;
        }
        if (Set.copyOf(cells).equals(headerWords) && cells.stream().anyMatch(cell -> cell.length() > 1)) {
            throw row.problem("the header comes again, with its columns in another order. Split the file here.");
        }
        return false;
    }

    private String separatorName() {
        return switch (separator()) {
            case '\t' -> "a tab";
            case ';' -> "a semicolon";
            case ',' -> "a comma";
            case '|' -> "a bar";
            default -> "a space";
        };
    }

    @Override
    public void close() {
        if (rows != null) {
            rows.close();
        }
    }
}
