package dev.opbn.datasets.internal.table;

import dev.opbn.datasets.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first rows of a file under one separator, by which to judge whether it is the right one, and where its header is.
 *
 * @param width the commonest number of cells in a row
 * @param failure what ended the sample early, if anything did
 */
public record TableSample(
        Dialect dialect,
        List<Row> rows,
        int width,
        @Nullable InputException failure) {
    private static final int MOST_ROWS = 200;
    private static final int MOST_CHARACTERS = 500_000;
    private static final int MOST_TITLE_ROWS = 30;
    /** So many different values in a first column are no accident. */
    private static final int ROWS_TO_JUDGE_BY = 20;

    /** The names of the columns, and the index of the last row above the data. */
    record Heading(int row, List<String> names) {}

    public static TableSample of(Dialect dialect) {
        List<Row> rows = new ArrayList<>();
        InputException failure = null;
        try (Rows reader = dialect.open()) {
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
        if (dialect.file().isSheet()) {
            // A sheet stores no empty cells at the end of a row.
            int widest = rows.stream().mapToInt(Row::filledWidth).max().orElse(0);
            rows.replaceAll(row -> row.resized(widest));
        }
        return new TableSample(dialect, rows, commonest(rows.stream().mapToInt(Row::size)), failure);
    }

    public char separator() {
        return dialect.separator();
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

    List<Row> below(int row) {
        return rows.subList(row + 1, rows.size());
    }

    Optional<Heading> findHeader(Table.HeaderTest test) {
        return find(i -> couldBeHeader(i) ? heading(i) : null, test);
    }

    /** numpy.savetxt writes its header as a comment, and with whatever separator the user typed. */
    Optional<Heading> findHeaderInComment(Table.HeaderTest test) {
        return find(this::comment, test);
    }

    private Optional<Heading> find(IntFunction<@Nullable Heading> headingAt, Table.HeaderTest test) {
        for (int i = 0; i < Math.min(rows.size(), MOST_TITLE_ROWS); i++) {
            Heading heading = headingAt.apply(i);
            if (heading != null && test.accepts(new Header(heading.names()), below(heading.row()))) {
                return Optional.of(heading);
            }
        }
        return Optional.empty();
    }

    private @Nullable Heading comment(int index) {
        int data = index;
        while (data < rows.size() && rows.get(data).isComment()) {
            data++;
        }
        List<String> words = rows.get(index).words();
        return data > index
                        && data < rows.size()
                        && words.size() == rows.get(data).filledWidth()
                ? new Heading(data - 1, words)
                : null;
    }

    /** Any title splits at its spaces, and is one cell under the other separators. */
    private boolean couldBeHeader(int index) {
        Row row = rows.get(index);
        if (row.cell(0).equals("#") && comment(index) != null) {
            return false;
        }
        return row.size() == width || (separator() != ' ' && row.size() > 1) || standsOverRowNames(index);
    }

    /** The column of any row names gets an empty name. */
    Heading heading(int index) {
        Row row = rows.get(index);
        int filled = below(index).stream().mapToInt(Row::filledWidth).min().orElse(0);
        Stream<String> names = row.cells().stream().limit(Math.max(row.filledWidth(), filled));
        return new Heading(index, (standsOverRowNames(index) ? Stream.concat(Stream.of(""), names) : names).toList());
    }

    /** R's write.table gives the column of row names no header, not even an empty one. */
    boolean standsOverRowNames(int index) {
        Row row = rows.get(index);
        List<Row> below = below(index);
        if (row.isComment()
                || row.filledWidth() < row.size()
                || below.stream().anyMatch(data -> data.size() != row.size() + 1)
                || below.stream().noneMatch(data -> data.filledWidth() == data.size())) {
            return false;
        }
        List<String> names = below.stream().map(data -> data.cell(0)).toList();
        if (names.stream().distinct().count() < names.size()) {
            return false;
        }
        boolean many = names.size() >= ROWS_TO_JUDGE_BY;
        if (names.stream().allMatch(Numbers::isIndex)) {
            return many
                    || IntStream.range(1, names.size())
                            .allMatch(i -> Integer.parseInt(names.get(i - 1)) < Integer.parseInt(names.get(i)));
        }
        return !names.stream().allMatch(Numbers::isNumber)
                && new Header(row.cells()).find("id") < 0
                && (many
                        || separator() == ' '
                        || below.stream().allMatch(data -> Numbers.isNumberOrMissing(data.cell(1))));
    }

    /** The index of the first row that is no title, for a table with no known header. */
    int firstOfTable() {
        return IntStream.range(0, rows.size())
                .filter(i -> !isTitle(i))
                .findFirst()
                .orElse(0);
    }

    /** A narrow row that could be data is not a title, but a short row to complain of. */
    private boolean isTitle(int index) {
        Row row = rows.get(index);
        if (row.isComment()) {
            return true;
        }
        if (row.cells().stream().allMatch(Numbers::isNumberOrMissing)
                || (standsOverRowNames(index)
                        && rows.get(index + 1).cells().stream().anyMatch(Numbers::isNumber))) {
            return false;
        }
        if (groupsColumns(index)) {
            return true;
        }
        boolean prose = separator() == ' '
                || row.cell(0).contains(" ")
                || row.cell(0).endsWith(":")
                || row.cell(0).startsWith("sep=");
        return (width > 1 && row.filledWidth() == 1) || (row.size() != width && prose);
    }

    /** A few words with gaps between them, over a full row of names, over numbers. */
    private boolean groupsColumns(int index) {
        long words =
                rows.get(index).cells().stream().filter(cell -> !cell.isEmpty()).count();
        return index + 2 < rows.size()
                && 2 * words <= width
                && rows.get(index).cells().stream().noneMatch(Numbers::isNumber)
                && rows.get(index + 1).filledWidth() == width
                && rows.get(index + 1).cells().stream().skip(1).noneMatch(Numbers::isNumberOrMissing)
                && rows.get(index + 2).cells().stream().anyMatch(Numbers::isNumber);
    }
}
