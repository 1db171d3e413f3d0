package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns rankings that are told by way of the options shown into rankings of the options' ids. */
final class ShownOptions {
    private final RowSource rows;
    private final List<Integer> shown;

    /** Each holds the option that got one rank or, with {@code places}, the rank that one option got. */
    private final List<Integer> ranks;

    private final boolean places;
    private final boolean ids;
    private final int base;

    private ShownOptions(RowSource rows, List<Integer> shown, List<Integer> ranks, boolean places) {
        this.rows = rows;
        this.shown = shown;
        this.ranks = ranks;
        this.places = places;
        ids = !places && !rows.anyMatch(row -> !options(row).containsAll(filled(row, ranks)));
        base = rows.anyMatch(row -> filled(row, ranks).contains("0")) ? 0 : 1;
    }

    static Schema resolve(Table table, RowSource rows, Map<String, List<Integer>> located, List<String> notes) {
        Header header = rows.header();
        Map<String, Integer> named = ColumnNames.single(located);
        List<Integer> shown = located.getOrDefault(Roles.SHOWN, List.of());
        boolean places = located.containsKey(Roles.PLACE);
        List<Integer> ranks = places ? located.getOrDefault(Roles.PLACE, List.of()) : rankColumns(header, named);
        if (shown.size() < 2 || ranks.isEmpty() || (places && ranks.size() != shown.size())) {
            throw new InputException(
                    table.file() + ": in " + option("columns")
                            + ", shown needs two or more columns, and beside them either rank1 and so on, or as many for place.");
        }
        named.keySet().removeIf(role -> Roles.NUMBERED.matcher(role).matches());
        Stream.concat(shown.stream(), ranks.stream()).forEach(column -> named.put(Roles.IGNORE + column, column));
        List<String> names = new ArrayList<>(header.names());
        for (String kind : List.of("rank", "unranked")) {
            for (int number = 1; number <= shown.size(); number++) {
                named.put(kind + number, names.size());
                names.add("the options shown");
            }
        }
        ShownOptions options = new ShownOptions(rows, shown, ranks, places);
        RowSource ranked =
                new RowSource(new Header(names), rows.map(options::withRanking).pass());
        return new Schema(table.file(), Schema.Form.WIDE, ranked, named, null, table.separator(), notes);
    }

    private static List<Integer> rankColumns(Header header, Map<String, Integer> named) {
        return IntStream.iterate(1, rank -> rank + 1)
                .map(rank -> named.getOrDefault("rank" + rank, header.findExactlyOrLoosely("rank" + rank)))
                .takeWhile(column -> column >= 0)
                .boxed()
                .toList();
    }

    private static List<String> filled(Row row, List<Integer> columns) {
        return columns.stream()
                .map(row::cell)
                .filter(cell -> !Cells.isMissing(cell))
                .map(Cells::key)
                .toList();
    }

    private List<String> options(Row row) {
        return filled(row, shown);
    }

    private Row withRanking(Row row) {
        String[] ranked = new String[shown.size()];
        Arrays.fill(ranked, "");
        for (int i = 0; i < Math.min(ranks.size(), shown.size()); i++) {
            String cell = row.cell(ranks.get(i));
            if (Cells.isMissing(cell)) {
                continue;
            }
            int rank = places ? position(row, cell) : i;
            if (!ranked[rank].isEmpty()) {
                throw row.problem(
                        "two options have the place " + quote(cell) + ". Ties are not read: leave the row out.");
            }
            ranked[rank] = Cells.key(ids ? cell : row.cell(shown.get(places ? i : position(row, cell))));
        }
        List<String> unranked = new ArrayList<>(options(row));
        unranked.removeAll(Arrays.asList(ranked));
        List<String> cells = new ArrayList<>(row.resized(rows.header().size()).cells());
        cells.addAll(Arrays.asList(ranked));
        cells.addAll(unranked);
        return row.holding(cells);
    }

    private int position(Row row, String cell) {
        int position = Numbers.whole(cell).orElse(-1) - base;
        if (position < 0 || position >= shown.size()) {
            throw row.problem(quote(cell) + " is not a position among the " + counted(shown.size(), "option")
                    + " shown, and not every row names its options by their ids. Correct it, or empty the cell.");
        }
        return position;
    }
}
