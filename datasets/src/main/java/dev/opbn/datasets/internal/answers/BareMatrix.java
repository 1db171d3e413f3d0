package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.internal.table.DelimitedFile;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a table of numbers that is square as a matrix, as numpy.savetxt and MATLAB write one. */
final class BareMatrix {
    private BareMatrix() {}

    /** Whether a table with no known header is a square of numbers, perhaps below a row of ids. */
    static boolean fits(DelimitedFile table, ReadOptions options) {
        int side = side(table);
        if (side < 3
                || !table.sample().stream()
                        .skip(1)
                        .allMatch(row -> row.cells().stream().allMatch(Numbers::isNumberOrMissing))) {
            return false;
        }
        List<Row> rows = bareRows(table, side);
        if (side == 3) {
            return rows.size() == side
                    && !hasIdsAbove(rows, side)
                    && MatrixArray.isMatrixOfThree(table.path(), cells(table, rows), options);
        }
        return rows.size() == side + (hasIdsAbove(rows, side) ? 1 : 0);
    }

    /** Rows may end in a separator. But the last column of a triangle without its diagonal is empty too. */
    private static int side(DelimitedFile table) {
        int filled = table.sample().stream().mapToInt(Row::filledWidth).max().orElse(0);
        int widest = table.sample().stream().mapToInt(Row::size).max().orElse(0);
        return table.sample().get(0).filledWidth() == filled ? filled : widest;
    }

    /** No more than it takes to see that there are too many. */
    private static List<Row> bareRows(DelimitedFile table, int side) {
        List<Row> rows = new ArrayList<>();
        table.named(Matrices.positions(side)).rows().scanWhile(row -> rows.add(row) && rows.size() <= side + 1);
        return rows;
    }

    private static boolean hasIdsAbove(List<Row> rows, int side) {
        List<String> first = rows.get(0).filledCells();
        return !first.stream().allMatch(Numbers::isNumberOrMissing)
                || (rows.size() > side && first.equals(Matrices.positions(side)));
    }

    static AnswerFile read(DelimitedFile table, ReadOptions options, List<String> notes) {
        int side = side(table);
        List<Row> all = bareRows(table, side);
        boolean idsAbove = all.size() > side;
        List<Row> rows = all.subList(idsAbove ? 1 : 0, all.size());
        List<String> ids = idsAbove ? all.get(0).filledCells() : Matrices.positions(side);
        if (new LinkedHashSet<>(ids).size() != side || ids.contains("")) {
            throw all.get(0)
                    .problem("the matrix's " + counted(side, "column")
                            + " do not each have an id of their own. Give them one.");
        }
        DelimitedFile named = table.named(ids);
        rows.stream().filter(named::isShort).findFirst().ifPresent(row -> {
            throw named.tooShort(row);
        });
        notes.add(table.path() + " is a square of numbers, so it was read as a matrix whose ids are "
                + (idsAbove ? "in its first row." : "the row numbers from 0."));
        Matrices matrices = new Matrices(table.path(), "line", List.of());
        matrices.add(
                new SquareMatrix(ids, cells(table, rows)),
                List.of(),
                a -> rows.get(a).line());
        return matrices.asRows(
                ids.equals(Matrices.positions(side)) ? AnswerFile.Form.BARE_MATRIX : AnswerFile.Form.MATRIX,
                options,
                notes);
    }

    private static double[][] cells(DelimitedFile table, List<Row> rows) {
        int[] columns = IntStream.range(0, rows.size()).toArray();
        RowSource source = RowSource.of(new Header(Matrices.positions(rows.size())), rows);
        RatingColumn ratings = new RatingColumn(source, table.separator(), columns);
        return rows.stream()
                .map(row -> Arrays.stream(columns)
                        .mapToDouble(column -> ratings.value(row, column))
                        .toArray())
                .toArray(double[][]::new);
    }
}
