package dev.opbn.datasets.internal.table;

import dev.opbn.datasets.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The first rows of a file under one separator, by which to judge whether it is the right one.
 *
 * @param width the commonest number of cells in a row
 * @param failure what ended the sample early, if anything did
 */
record Sample(
        char separator, List<Row> rows, int width, @Nullable InputException failure) {
    private static final int MOST_ROWS = 200;
    private static final int MOST_CHARACTERS = 500_000;
    private static final int MOST_TITLE_ROWS = 30;

    static Sample of(Path path, char separator) {
        List<Row> rows = new ArrayList<>();
        InputException failure = null;
        try (Rows reader = new Rows(path, separator)) {
            long characters = 0;
            while (rows.size() < MOST_ROWS && characters < MOST_CHARACTERS) {
                Row row = reader.next();
                if (row == null) {
                    break;
                }
                rows.add(row);
                characters += row.cells().stream()
                        .mapToLong(cell -> cell.length() + 1L)
                        .sum();
            }
        } catch (InputException e) {
            failure = e;
        }
        return new Sample(separator, rows, commonest(rows.stream().mapToInt(Row::size)), failure);
    }

    /** The larger on a tie, since titles are narrower than tables; 0 of none. */
    static int commonest(IntStream values) {
        return values.boxed().collect(Collectors.groupingBy(value -> value, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** How many rows this separator splits alike. */
    long agreement() {
        return width < 2 ? 0 : rows.stream().filter(row -> row.size() == width).count();
    }

    /** The index of the first row that is a header, or -1. */
    int findHeader(Predicate<Header> isHeader) {
        return IntStream.range(0, Math.min(rows.size(), MOST_TITLE_ROWS))
                .filter(i -> couldBeHeader(rows.get(i))
                        && isHeader.test(new Header(rows.get(i).cells())))
                .findFirst()
                .orElse(-1);
    }

    /** Any title splits at its spaces, and is one cell under the other separators. */
    private boolean couldBeHeader(Row row) {
        return row.size() == width || (separator != ' ' && row.size() > 1);
    }

    /** The index of the first row that is no title, for a table with no known header. */
    int firstOfTable() {
        return IntStream.range(0, rows.size())
                .filter(i -> !isTitle(rows.get(i)))
                .findFirst()
                .orElse(0);
    }

    /** A narrow row that could be data is not a title, but a short row to complain of. */
    private boolean isTitle(Row row) {
        if (row.cell(0).equals("#") || row.cell(0).startsWith("# ")) {
            return true;
        }
        if (row.cells().stream().allMatch(cell -> Numbers.isMissing(cell) || Numbers.isNumber(cell))) {
            return false;
        }
        boolean prose = separator == ' '
                || row.cell(0).contains(" ")
                || row.cell(0).endsWith(":")
                || row.cell(0).startsWith("sep=");
        return (width > 1 && row.filledWidth() == 1) || (row.size() != width && prose);
    }
}
