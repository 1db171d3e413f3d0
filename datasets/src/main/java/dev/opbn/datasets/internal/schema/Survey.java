package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.Table;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A table without the rows that survey tools put between its header and its answers.
 *
 * @param labels what each column asked, which is its name unless such a row says more
 */
record Survey(List<String> labels, RowSource rows) {
    private static final String QUALTRICS_IDS = "{\"ImportId\"";

    static Survey of(Table table) {
        List<Row> below = table.sample()
                .subList(table.hasHeaderRow() ? 1 : 0, table.sample().size());
        boolean hasIds =
                below.size() > 1 && below.get(1).cells().stream().anyMatch(cell -> cell.startsWith(QUALTRICS_IDS));
        if (!hasIds && !(table.hasHeaderRow() && !Binding.anyFits(table.header()) && beginsWithLabels(below))) {
            return new Survey(table.header().names(), table.rows());
        }
        long last = below.get(hasIds ? 1 : 0).line();
        return new Survey(
                below.get(0).resized(table.header().size()).cells(),
                table.rows().filter(row -> row.line() > last));
    }

    static boolean hasLabels(Table table) {
        return !of(table).labels().equals(table.header().names());
    }

    /** Such a row has words in every column, even above numbers. */
    private static boolean beginsWithLabels(List<Row> rows) {
        if (rows.size() < 2
                || rows.get(0).filledCells().stream()
                        .anyMatch(cell -> Numbers.isNumber(cell) || Cells.isMissing(cell))) {
            return false;
        }
        List<Row> rest = rows.subList(1, rows.size());
        List<String> overNumbers = IntStream.range(0, rows.get(0).filledWidth())
                .filter(column -> rest.stream().allMatch(row -> Numbers.isNumberOrMissing(row.cell(column))))
                .filter(column -> rest.stream().anyMatch(row -> Numbers.isNumber(row.cell(column))))
                .mapToObj(rows.get(0)::cell)
                .toList();
        return overNumbers.stream().distinct().count() > 3;
    }
}
