package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a table with ids on both sides as a matrix. Rows are matched to columns by id. Several matrices may stand one
 * below the other, told apart by columns such as the annotator's.
 */
final class MatrixTable {
    /** The ids' column is at either end, perhaps inside a few others, such as the annotator and the question. */
    private static final int MOST_COLUMNS_BESIDE_IDS = 5;

    private final Table table;
    private final Header header;
    private final int idColumn;
    private final List<Row> rows = new ArrayList<>();
    /** The column of each item that has one. */
    private final Map<String, Integer> columnOfId = new LinkedHashMap<>();

    private final List<Integer> columnsBeside = new ArrayList<>();

    private MatrixTable(Table table) {
        this.table = table;
        header = table.header();
        idColumn = idColumn(header, table.sample().subList(1, table.sample().size()));
        table.rows().forEach(rows::add);
    }

    static boolean fits(Header header, List<Row> below) {
        return idColumn(header, below) >= 0;
    }

    /** The column most of whose values head a column of numbers; else -1. */
    private static int idColumn(Header header, List<Row> below) {
        if (header.size() < 3 || isFirstRowOfBareMatrix(header, below)) {
            return -1;
        }
        int last = header.size() - 1;
        IntStream fromLeft = IntStream.range(0, Math.min(MOST_COLUMNS_BESIDE_IDS, last - 1));
        IntStream fromRight =
                IntStream.range(0, Math.min(MOST_COLUMNS_BESIDE_IDS, last - 1)).map(i -> last - i);
        IntPredicate isNamed = column -> !Numbers.isNumber(header.name(column));
        return IntStream.concat(
                        fromLeft.takeWhile(isNamed),
                        fromRight
                                .takeWhile(isNamed)
                                .filter(column -> below.stream()
                                        .anyMatch(row -> !Cells.isMissing(header.name(column))
                                                || !Numbers.isNumberOrMissing(row.cell(column)))))
                .filter(column -> holdsIds(header, below, column))
                .findFirst()
                .orElse(-1);
    }

    /** A symmetric matrix's first row is also its first column, just as ids are. Its corner is then on the diagonal. */
    private static boolean isFirstRowOfBareMatrix(Header header, List<Row> below) {
        List<String> rest = header.names().subList(1, header.size());
        if (!rest.stream().allMatch(Numbers::isNumberOrMissing)) {
            return false;
        }
        boolean countsUp = rest.stream().allMatch(Numbers::isIndex)
                && IntStream.range(1, rest.size())
                        .allMatch(i -> Integer.parseInt(rest.get(i - 1)) < Integer.parseInt(rest.get(i)));
        return Numbers.isNumber(Cells.loose(header.name(0)))
                || (!below.isEmpty()
                        && header.name(0).equals(below.get(0).cell(1))
                        && !(countsUp && header.name(0).isEmpty()));
    }

    private static boolean holdsIds(Header header, List<Row> below, int at) {
        List<String> labels = below.stream().map(row -> row.cell(at)).distinct().toList();
        ColumnFinder finder = new ColumnFinder(header, at);
        int[] matched = labels.stream()
                .mapToInt(finder::columnOf)
                .filter(found -> found >= 0)
                .toArray();
        return matched.length >= 2
                && 2 * matched.length > labels.size()
                && Arrays.stream(matched)
                                        .filter(found -> holdsNumbers(below, found))
                                        .count()
                                * 2
                        > matched.length
                && Binding.all(header, Map.of(), List.of(Layout.values())).stream()
                        .noneMatch(binding -> binding.answerColumn() == at)
                && !Binding.anyFits(new Header(header.names().stream()
                        .filter(name -> !labels.contains(name))
                        .toList()));
    }

    private static boolean holdsNumbers(List<Row> rows, int column) {
        return 2
                        * rows.stream()
                                .filter(row -> Numbers.isNumberOrMissing(row.cell(column)))
                                .count()
                > rows.size();
    }

    /** Finds a row's id among the columns' names, which R changes to X1 for 1 and to red.hat for red hat. */
    private static final class ColumnFinder {
        private final Map<String, Integer> exact = new HashMap<>();
        private final Map<String, Integer> loose = new HashMap<>();

        ColumnFinder(Header header, int idColumn) {
            for (int column = header.size() - 1; column >= 0; column--) {
                if (column == idColumn) {
                    continue;
                }
                exact.put(Cells.key(header.name(column)), column);
                loose.merge(Header.key(header.name(column)), column, (one, other) -> -1);
            }
        }

        int columnOf(String id) {
            if (id.isEmpty()) {
                return -1;
            }
            String key = Header.key(id);
            return exact.getOrDefault(Cells.key(id), loose.getOrDefault(key, loose.getOrDefault("x" + key, -1)));
        }
    }

    static Schema read(Table table, ReadOptions options, List<String> notes) {
        return new MatrixTable(table).read(options, notes);
    }

    private Schema read(ReadOptions options, List<String> notes) {
        List<String> ids = matchRowsToColumns(options);
        Limits.requireRoomForJudgments(table.file(), (long) rows.size() * ids.size());
        List<Integer> owners = Stream.of(Roles.QUESTION, Roles.ANNOTATOR)
                .flatMap(role -> options.columns
                        .nameOf(role)
                        .map(name -> Stream.of(header.findExactlyOrLoosely(name)))
                        .orElseGet(() -> header.findAll(Roles.names(role)).stream()))
                .filter(columnsBeside::contains)
                .toList();
        Map<List<String>, List<Row>> blocks = new LinkedHashMap<>();
        rows.forEach(row -> blocks.computeIfAbsent(
                        cells(row, owners).stream().map(Cells::key).toList(), absent -> new ArrayList<>())
                .add(row));

        int[] valueColumns =
                columnOfId.values().stream().mapToInt(Integer::intValue).toArray();
        RatingColumn ratings = new RatingColumn(RowSource.of(header, rows), table.separator(), valueColumns);
        Matrices matrices = new Matrices(
                table.file(),
                rows.get(0).unit(),
                columnsBeside.stream().map(header::name).toList());
        blocks.values().forEach(block -> add(matrices, ids, block, ratings));
        return matrices.asRows(Schema.Form.MATRIX, options, notes);
    }

    private static List<String> cells(Row row, List<Integer> columns) {
        return columns.stream().map(row::cell).toList();
    }

    /** Returns the ids. A triangle without its diagonal may lack the row of one end's item and the column of the other's. */
    private List<String> matchRowsToColumns(ReadOptions options) {
        ColumnFinder finder = new ColumnFinder(header, idColumn);
        Map<String, Row> firstRows = new LinkedHashMap<>();
        rows.forEach(row -> firstRows.putIfAbsent(row.id(idColumn, "id"), row));
        List<String> labels = List.copyOf(firstRows.keySet());
        labels.stream().filter(id -> finder.columnOf(id) >= 0).forEach(id -> columnOfId.put(id, finder.columnOf(id)));
        List<String> rowsAlone =
                labels.stream().filter(id -> !columnOfId.containsKey(id)).toList();

        Set<Integer> matched = Set.copyOf(columnOfId.values());
        List<Integer> columnsAlone = new ArrayList<>();
        for (int column = 0; column < header.size(); column++) {
            if (column != idColumn && !matched.contains(column)) {
                (isOutside(column, matched) || isBeside(column, options) ? columnsBeside : columnsAlone).add(column);
            }
        }
        if (rowsAlone.size() == 1 && columnsAlone.size() == 1) {
            int column = columnsAlone.get(0);
            boolean lower =
                    column < Collections.min(matched) && rowsAlone.get(0).equals(labels.get(labels.size() - 1));
            boolean upper =
                    column > Collections.max(matched) && rowsAlone.get(0).equals(labels.get(0));
            if (lower || upper) {
                columnOfId.put(header.name(column), column);
                List<String> ids = new ArrayList<>(labels);
                ids.add(lower ? 0 : ids.size(), header.name(column));
                return ids;
            }
        }
        if (!rowsAlone.isEmpty()) {
            throw firstRows
                    .getOrDefault(rowsAlone.get(0), rows.get(0))
                    .problem("the matrix has a row " + quote(rowsAlone.get(0))
                            + ", but no such column. Give the rows and the columns the same ids.");
        }
        if (!columnsAlone.isEmpty()) {
            throw new InputException(
                    table.file() + ": the matrix has a column " + quote(header.name(columnsAlone.get(0)))
                            + ", but no such row. Give the rows and the columns the same ids.");
        }
        return labels;
    }

    /** Whether the ids stand between this column and the matrix. */
    private boolean isOutside(int column, Set<Integer> matched) {
        return column < idColumn == idColumn < Collections.max(matched);
    }

    private boolean isBeside(int column, ReadOptions options) {
        String name = header.name(column);
        return Roles.named(name).filter(role -> !Roles.isOfAnswer(role)).isPresent()
                || options.columns.names().anyMatch(name::equals)
                || options.keepColumns.contains(name)
                || !holdsNumbers(rows, column);
    }

    private void add(Matrices matrices, List<String> ids, List<Row> block, RatingColumn ratings) {
        Map<String, Row> rowOfId = new HashMap<>();
        for (Row row : block) {
            Row earlier = rowOfId.put(row.cell(idColumn), row);
            if (earlier != null) {
                throw row.problem("the matrix has the row " + quote(row.cell(idColumn)) + " on line " + earlier.line()
                        + " too. Give each matrix a file of its own, or name its annotator in a column.");
            }
        }
        double[][] cells = new double[ids.size()][ids.size()];
        for (int a = 0; a < cells.length; a++) {
            Row row = rowOfId.get(ids.get(a));
            for (int b = 0; b < cells.length; b++) {
                Integer column = columnOfId.get(ids.get(b));
                cells[a][b] = row == null || column == null || (a == b && isDash(row.cell(column)))
                        ? Double.NaN
                        : ratings.value(row, column);
            }
        }
        requireWholeRowsOrATriangle(block);
        matrices.add(
                new SquareMatrix(ids, cells),
                cells(block.get(0), columnsBeside),
                a -> rowOfId.getOrDefault(ids.get(a), block.get(0)).line());
    }

    /** As printed tables have on their diagonals. */
    static boolean isDash(String cell) {
        return cell.matches("\\p{Pd}+");
    }

    /** Only a lower triangle's rows may end early. Any other short row has lost a cell, and its values have shifted. */
    private void requireWholeRowsOrATriangle(List<Row> block) {
        boolean staircase = IntStream.range(1, block.size())
                .allMatch(i -> block.get(i).size() == block.get(i - 1).size() + 1);
        for (Row row : block) {
            if (row.size() < header.size() && !staircase && !table.file().isSheet()) {
                throw table.tooShort(row);
            }
        }
    }
}
