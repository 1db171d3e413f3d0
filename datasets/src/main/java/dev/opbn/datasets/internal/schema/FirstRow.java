package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.Table;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Judges whether a table that has no known header has an unknown one, which must not be taken for three items. */
final class FirstRow {
    /** Where more of the names than this occur once only, a row of three such is nothing special. */
    private static final double MOST_SINGLE_NAMES = 0.3;

    private final Table table;
    private final Row first;
    private final List<String> cells;

    FirstRow(Table table) {
        this.table = table;
        first = table.sample().get(0);
        cells = first.filledCells();
    }

    /**
     * Refuses a table that may have a header of its own.
     *
     * @param roles what the columns would be taken for
     */
    void requireData(List<String> roles) {
        String inOrder = option("columns", roles.toArray(String[]::new)).toString();
        for (Row title : table.titles()) {
            List<String> words = title.words();
            boolean oneForEachColumn = words.size() == cells.size();
            boolean namesRoles = Roles.countHeaderWords(words) >= 2;
            if (title.isComment() ? oneForEachColumn || namesRoles : oneForEachColumn && namesRoles) {
                throw title.problem(quote(String.join(" ", words)) + " may name the columns, but is no known layout. "
                        + "Replace it by a header, or give the columns' roles in order, as in " + inOrder + ".");
            }
        }
        if (isHeader()
                || headsPiles()
                || (table.usualWidth() != roles.size()
                        && (namesColumns() || Survey.hasLabels(table.withFirstRowAsHeader())))) {
            throw Advice.refusal(first.place(), Survey.of(table.withFirstRowAsHeader()), Map.of());
        }
        if (table.usualWidth() != roles.size()) {
            int widest =
                    table.sample().stream().mapToInt(Row::filledWidth).max().orElse(0);
            throw Advice.refusal(first.place(), Survey.of(table.named(ColumnNames.positions(widest))), Map.of());
        }
        if (mayBePandasHeader()) {
            throw first.problem(
                    String.join(",", cells) + " could be an answer, or the header that pandas writes. If it is "
                            + "an answer, add " + inOrder + ". If it is the header, add " + byName(roles, cells) + ".");
        }
    }

    /** Whether a table whose columns the user gives by position has a header. Numbers that count up are names. */
    boolean namesColumns() {
        List<String> rest = cells.subList(1, cells.size());
        boolean countsUp = rest.stream().allMatch(Numbers::isIndex)
                && IntStream.range(1, rest.size())
                        .allMatch(i -> Integer.parseInt(rest.get(i)) == Integer.parseInt(rest.get(i - 1)) + 1);
        boolean idsHead = first.cell(0).equalsIgnoreCase("id") || Roles.countHeaderWords(cells.subList(0, 1)) > 0;
        return isHeader()
                || headsPiles()
                || IntStream.range(0, cells.size()).anyMatch(this::isUnlikeItsColumn)
                || idsHead
                || (countsUp && rest.size() > 3)
                || (rest.stream().noneMatch(Numbers::isNumber) && standsAlone(1));
    }

    /** A word over numbers, or a new word over a few that come again and again. */
    private boolean isUnlikeItsColumn(int column) {
        String word = cells.get(column);
        List<Row> below = table.sample().subList(1, table.sample().size());
        Set<String> values = below.stream().map(row -> row.cell(column)).collect(Collectors.toSet());
        boolean overNumbers = column > 0 && values.stream().allMatch(Numbers::isNumberOrMissing);
        boolean overRepeats = 3 * values.size() < below.size()
                && below.stream().noneMatch(row -> row.cells().contains(word));
        return !Numbers.isNumberOrMissing(word) && (overNumbers || overRepeats);
    }

    /** Trials name their items again and again. A list of piles names each once. */
    private boolean headsPiles() {
        List<String> all = table.sample().stream()
                .flatMap(row -> row.cells().stream())
                .filter(cell -> !cell.isEmpty())
                .toList();
        return table.sample().size() > 1
                && cells.stream().noneMatch(Numbers::isNumber)
                && Set.copyOf(all).size() == all.size();
    }

    boolean mayBePandasHeader() {
        return countsFrom(0) && table.separator() != ' ' && table.sample().size() > 1;
    }

    boolean isHeader() {
        if (Roles.countHeaderWords(cells) >= 2 && standsAlone(1)) {
            return true;
        }
        if (first.cell(0).isEmpty()) {
            return true;
        }
        if (cells.stream().anyMatch(Numbers::isNumber)) {
            return (countsFrom(0) || countsFrom(1)) && standsAlone(MOST_SINGLE_NAMES);
        }
        return standsOverNumbers() || standsAlone(MOST_SINGLE_NAMES);
    }

    private boolean countsFrom(int start) {
        return IntStream.range(0, cells.size()).allMatch(i -> cells.get(i).equals(Integer.toString(start + i)));
    }

    private boolean standsOverNumbers() {
        List<Row> rest = table.sample().stream()
                .skip(1)
                .filter(row -> row.size() == first.size())
                .toList();
        return !rest.isEmpty()
                && IntStream.range(0, cells.size())
                        .anyMatch(column -> !Cells.isMissing(cells.get(column))
                                && rest.stream().allMatch(row -> Numbers.isNumber(row.cell(column))));
    }

    /** Whether none of the row's names comes again, in a file where at most this share of the names occur only once. */
    private boolean standsAlone(double mostSingleNames) {
        Map<String, Integer> counts = new HashMap<>();
        int widest = table.sample().stream().mapToInt(Row::size).max().orElse(0);
        boolean recurs = table.renamed(Collections.nCopies(widest, "")).rows().anyMatch(row -> {
            row.cells().forEach(cell -> counts.merge(Cells.plainIfWhole(cell), 1, Integer::sum));
            return cells.stream().anyMatch(cell -> !cell.isEmpty() && counts.containsKey(cell));
        });
        long names = counts.values().stream().mapToLong(Integer::longValue).sum();
        long single = counts.values().stream().filter(count -> count == 1).count();
        return !recurs && (names > 0 || mostSingleNames == 1) && single <= mostSingleNames * names;
    }

    private static String byName(List<String> roles, List<String> names) {
        String[] entries = IntStream.range(0, Math.min(roles.size(), names.size()))
                .mapToObj(i -> roles.get(i) + "=" + names.get(i))
                .toArray(String[]::new);
        return option("columns", entries).toString();
    }
}
