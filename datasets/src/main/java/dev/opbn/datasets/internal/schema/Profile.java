package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one column holds in a sample of rows. It serves to refuse a reading and to word advice, and never to read.
 *
 * @param stem the same for r1 and r2, and for stim_a and stim_b
 * @param cells each in its plainest spelling, and empty where there is no value
 */
record Profile(int index, String name, String stem, List<String> cells, Set<String> values, boolean numeric) {
    private static final int MOST_ROWS = 2000;
    private static final int MOST_CELLS = 400_000;
    private static final int FEWEST_ROWS = 20;
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private static final Pattern NUMBERING = Pattern.compile("\\d+|(?i:[\\W_][a-d]$)|(?<=\\p{Ll})[A-D]$");

    static List<Profile> of(RowSource rows) {
        Header header = rows.header();
        int most = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, MOST_CELLS / Math.max(1, header.size())));
        List<Row> sample = new ArrayList<>();
        rows.scanWhile(row -> sample.add(row) && sample.size() < most);
        return IntStream.range(0, header.size())
                .mapToObj(column -> of(column, header.name(column), sample))
                .toList();
    }

    private static Profile of(int column, String name, List<Row> sample) {
        List<String> cells = sample.stream()
                .map(row -> Cells.isMissing(row.cell(column)) ? "" : Cells.key(row.cell(column)))
                .toList();
        Set<String> values = new LinkedHashSet<>(cells);
        values.remove("");
        String stem = Header.key(NUMBERING.matcher(name).replaceAll(""));
        // A few stray words must not hide a column of numbers. The reader names them.
        long numbers = cells.stream().filter(Numbers::isNumber).count();
        return new Profile(
                column,
                name,
                stem,
                cells,
                values,
                numbers > 2 * (cells.size() - Collections.frequency(cells, "") - numbers));
    }

    static List<Integer> indices(List<Profile> columns) {
        return columns.stream().map(Profile::index).toList();
    }

    static String names(List<Profile> columns) {
        return Words.some(columns.stream().map(Profile::name).toList());
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    boolean isUnique() {
        return values.size() == filled();
    }

    boolean isWhole() {
        return numeric
                && values.stream()
                        .filter(Numbers::isNumber)
                        .allMatch(value -> Numbers.whole(value).isPresent());
    }

    double[] numbers() {
        return cells.stream().mapToDouble(Numbers::valueOrNaN).toArray();
    }

    /** Whether one of the words of its name is among these, which have bars between them. */
    boolean isCalled(String words) {
        return Stream.concat(Stream.of(Header.key(name)), WORD_BREAK.splitAsStream(name))
                .anyMatch(word -> word.toLowerCase(Locale.ROOT).matches(words));
    }

    /** Of the rows that this column fills, the share in which one of these others has the same value. */
    double shareAmong(List<Profile> others) {
        long same = IntStream.range(0, cells.size())
                .filter(row -> !cells.get(row).isEmpty()
                        && others.stream()
                                .anyMatch(other -> other.cells.get(row).equals(cells.get(row))))
                .count();
        return (double) same / Math.max(1, filled());
    }

    /** Those of the items' columns among which this one picks, row by row; empty if it does no such thing. */
    List<Profile> picksAmong(List<Profile> items) {
        return shareAmong(items) < 0.9
                ? List.of()
                : items.stream()
                        .filter(item -> shareAmong(List.of(item)) > 0.3 / items.size())
                        .toList();
    }

    /** The share of the values, of whichever column has fewer, that the other has too. */
    double overlap(Profile other) {
        long both = values.stream().filter(other.values::contains).count();
        return (double) both / Math.max(1, Math.min(values.size(), other.values.size()));
    }

    /** Whether most of its values are JSON, as jsPsych stores the answers of a survey. */
    boolean holdsJson() {
        return 2
                        * values.stream()
                                .filter(value -> value.matches("(?s)\\{.*:.*}|\\[.*]"))
                                .count()
                > values.size();
    }

    /** Whether these could be the piles of one sort: a few names that come again, or all the numbers from 0 or 1 up. */
    static boolean arePiles(List<String> cells) {
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        Set<String> piles = Set.copyOf(filled);
        boolean numbers = piles.stream().allMatch(Numbers::isNumber);
        return piles.size() > 1
                && piles.size() < filled.size()
                && (!numbers
                        || piles.stream()
                                .allMatch(pile -> Numbers.isIndex(pile) && Integer.parseInt(pile) <= piles.size()));
    }

    /** Whether the two could hold the same set of items. */
    boolean drawsLike(Profile other) {
        if (numeric != other.numeric) {
            return false;
        }
        int fewer = Math.min(values.size(), other.values.size());
        int more = Math.max(values.size(), other.values.size());
        return stem().equals(other.stem())
                || (numeric ? overlap(other) > 0.6 && 2 * fewer > more : overlap(other) > 0.3);
    }
}
