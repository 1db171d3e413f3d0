package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.DelimitedFile;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Judges whether a table that has no known header has an unknown one, which must not be taken for three items. */
final class FirstRow {
    /** Where more of the names than this occur once only, a row of three such is nothing special. */
    private static final double MOST_SINGLE_NAMES = 0.3;

    private final DelimitedFile table;
    private final Row first;
    private final List<String> cells;

    FirstRow(DelimitedFile table) {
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
        if (isHeader()) {
            throw unknownHeader(first.place(), table.withFirstRowAsHeader().header(), Map.of());
        }
        if (mayBePandasHeader()) {
            throw first.problem(
                    String.join(",", cells) + " could be an answer, or the header that pandas writes. If it is "
                            + "an answer, add " + inOrder + ". If it is the header, add " + byName(roles, cells) + ".");
        }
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

    /** The error for a header that fits no layout, with the option that would come nearest to mending it. */
    static InputException unknownHeader(String place, Header header, Map<String, Integer> named) {
        Layout nearest = Layout.ORDERED;
        int most = 0;
        for (Layout layout : Layout.values()) {
            int found = layout.roles().size() - lacking(layout, header, named).size();
            if (found > most
                    && layout != Layout.SALMON
                    && layout != Layout.ARRANGEMENT
                    && layout.roles()
                            .containsAll(named.keySet().stream()
                                    .filter(Roles::isOfAnswer)
                                    .toList())) {
                most = found;
                nearest = layout;
            }
        }
        if (nearest == Layout.CHOICE && most == 1) {
            nearest = Layout.ORDERED;
        }
        List<String> names =
                header.names().stream().filter(name -> !name.isEmpty()).toList();
        String hint;
        if (names.size() == 3 && most < 2 && header.find(Roles.names(Roles.ANNOTATOR)) < 0) {
            hint = "in this order with " + byName(Layout.ORDERED.roles(), names);
        } else {
            List<String> lacking =
                    nearest == Layout.RANKING ? List.of("rank1", "rank2") : lacking(nearest, header, named);
            hint = "as in " + byName(lacking, Collections.nCopies(lacking.size(), "NAME"));
        }
        return new InputException(place + ": the header " + Words.some(header.names())
                + " is no known layout. Say what the columns are, " + hint
                + ". Or start the file with a known header: " + AnswerFiles.KNOWN_HEADERS
                + ". A matrix needs the same ids above and beside it.");
    }

    private static List<String> lacking(Layout layout, Header header, Map<String, Integer> named) {
        return layout.roles().stream()
                .filter(role -> Binding.candidates(layout, role, header, named).isEmpty())
                .toList();
    }

    private static String byName(List<String> roles, List<String> names) {
        String[] entries = IntStream.range(0, Math.min(roles.size(), names.size()))
                .mapToObj(i -> roles.get(i) + "=" + names.get(i))
                .toArray(String[]::new);
        return option("columns", entries).toString();
    }
}
