package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Dialect;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.Table;
import dev.opbn.datasets.internal.table.TableFile;
import dev.opbn.datasets.internal.table.TableSample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Reads a matrix that has ids on one side or on none: a square, a triangle with or without its diagonal, or the
 * condensed vector of one. The lengths of its rows say which.
 */
final class BareMatrix {
    private static final int MOST_TITLES = 30;

    /** Three columns of whole numbers are more often triplets. */
    private static final int FEWEST_ITEMS = 4;

    private final TableFile file;
    private final char separator;
    private final ReadOptions options;

    private BareMatrix(Dialect dialect, ReadOptions options) {
        file = dialect.file();
        separator = dialect.separator();
        this.options = options;
    }

    /**
     * The rows of numbers, and where they lie in the square.
     *
     * @param ids empty if there are none
     * @param firstRow the item of the first row
     * @param firstColumn for the number of a row, the item of its first number
     */
    private record Shape(
            String name, List<String> ids, int size, List<Row> rows, int firstRow, IntUnaryOperator firstColumn) {}

    /** Empty if a table with no known header is no such matrix. */
    static Optional<Schema> read(Table table, ReadOptions options, List<String> notes) {
        return table.samples().stream()
                .filter(sample -> sample.failure() == null && endsInNumbers(sample.rows()))
                .sorted(Comparator.comparing(sample -> sample.separator() != table.separator()))
                .flatMap(sample -> new BareMatrix(sample.dialect(), options).read(sample, notes).stream())
                .findFirst();
    }

    private static boolean endsInNumbers(List<Row> rows) {
        return rows.stream().skip(Math.max(0, rows.size() - 2)).allMatch(BareMatrix::isNumbersAfterId)
                && rows.stream()
                        .skip(Math.max(0, rows.size() - 2))
                        .anyMatch(row -> row.cells().stream().anyMatch(Numbers::isNumber));
    }

    private static boolean isNumbersAfterId(Row row) {
        return row.cells().stream().skip(1).allMatch(BareMatrix::isValue);
    }

    private static boolean isValue(String cell) {
        return Numbers.isNumberOrMissing(cell) || MatrixTable.isDash(cell);
    }

    private static boolean isNumbers(Row row) {
        return row.cells().stream().allMatch(BareMatrix::isValue);
    }

    private Optional<Schema> read(TableSample sample, List<String> notes) {
        // A matrix has no more rows than columns, unless it is all in one.
        int[] widest = {0};
        boolean[] tall = {false};
        int last = sample.rows().get(sample.rows().size() - 1).filledWidth();
        List<Row> rows = sample.dialect().rowsWhile((count, row) -> {
            widest[0] = Math.max(widest[0], row.size());
            tall[0] = count > widest[0] + MOST_TITLES && !(last <= 2 && row.filledWidth() <= last);
            return !tall[0];
        });
        // PHYLIP begins with the number of items.
        boolean counted = !tall[0]
                && rows.get(0).filledCells().equals(List.of(Integer.toString(rows.size() - 1)))
                && rows.size() > 1
                && withIds(rows.subList(1, rows.size())).isPresent();
        for (int titles = counted ? 1 : 0; !tall[0] && titles < Math.min(rows.size(), MOST_TITLES); titles++) {
            List<Row> rest = rows.subList(titles, rows.size());
            Optional<Shape> shape = condensed(rest).or(() -> withIds(rest));
            if (shape.isPresent()) {
                if (titles > 0 && !counted) {
                    notes.add(file + ": skipped " + counted(titles, "line") + " above the matrix, beginning "
                            + quote(String.join(" ", rows.get(0).cells()).strip()) + ".");
                }
                return Optional.of(schema(shape.get(), notes));
            }
            if (!isTitle(rest.get(0), rest.size() - 1)) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Neither numbers, nor a name for each column. R's V1, V2 and so on are no names. */
    private static boolean isTitle(Row row, int rowsBelow) {
        return row.isComment()
                || (row.filledWidth() > 2 && row.cells().stream().allMatch(cell -> cell.matches("|[VX]\\d+")))
                || (!isNumbers(row)
                        && (row.filledWidth() <= 2 || (!isNumbersAfterId(row) && row.filledWidth() < rowsBelow)));
    }

    /** The rows below a header, without a first column that only counts them, as R and pandas write. */
    private static Optional<List<Row>> withoutRowNumbers(List<Row> rows) {
        int first = rows.size() > 1 && rows.get(1).cell(0).equals("1") ? 1 : 0;
        boolean counts = rows.size() > 1
                && IntStream.range(1, rows.size())
                        .allMatch(i -> rows.get(i).cell(0).equals(Integer.toString(first + i - 1)));
        return counts ? Optional.of(withoutFirstCells(rows.subList(1, rows.size()))) : Optional.empty();
    }

    private static List<Row> withoutFirstCells(List<Row> rows) {
        return rows.stream()
                .map(row -> row.holding(row.cells().subList(1, row.size())))
                .toList();
    }

    /** The number of items that have this many pairs, or 0. */
    static int itemsOfPairs(long pairs) {
        int items = (int) Math.round(Math.sqrt(2.0 * pairs) + 0.5);
        return items >= FEWEST_ITEMS && (long) items * (items - 1) / 2 == pairs ? items : 0;
    }

    private Optional<Shape> condensed(List<Row> all) {
        List<Row> rows = all.get(0).cell(0).isEmpty() ? withoutRowNumbers(all).orElse(all) : all;
        if (rows.size() > 1 && rows.stream().anyMatch(row -> row.filledWidth() != 1)) {
            return Optional.empty();
        }
        List<String> values =
                rows.stream().flatMap(row -> row.filledCells().stream()).toList();
        int size = itemsOfPairs(values.size());
        if (size == 0 || !rows.stream().allMatch(BareMatrix::isNumbers)) {

            return Optional.empty();
        }
        List<Row> upper = new ArrayList<>();
        for (int item = 0, at = 0; item < size - 1; at += size - 1 - item, item++) {
            upper.add(rows.get(Math.min(at, rows.size() - 1)).holding(values.subList(at, at + size - 1 - item)));
        }
        return Optional.of(new Shape(MatrixArray.CONDENSED, List.of(), size, upper, 0, row -> row + 1));
    }

    private Optional<Shape> withIds(List<Row> rows) {
        Row first = rows.get(0);
        List<Row> below = rows.subList(1, rows.size());
        if (!below.stream().allMatch(BareMatrix::isNumbersAfterId)) {
            return Optional.empty();
        }
        List<String> side = rows.stream().map(row -> row.cell(0)).toList();
        boolean numbers = below.stream().allMatch(row -> isValue(row.cell(0)));
        return (numbers && isNumbers(first) ? shape(rows, List.of()) : Optional.<Shape>empty())
                .or(() -> numbers && areIds(first.filledCells()) ? shape(below, first.filledCells()) : Optional.empty())
                .or(() -> isNumbersAfterId(first) && areIds(side)
                        ? shape(withoutFirstCells(rows), side)
                        : Optional.empty())
                .or(() -> withoutRowNumbers(rows).flatMap(rest -> {
                    List<String> above = first.filledCells().stream()
                            .skip(first.cell(0).isEmpty() ? 1 : 0)
                            .toList();
                    return areIds(above) && !above.stream().allMatch(id -> id.matches(".{0,8}\\d+"))
                            ? shape(rest, above)
                            : Optional.empty();
                }));
    }

    private static boolean areIds(List<String> names) {
        return names.size() >= FEWEST_ITEMS
                && !names.contains("")
                && Set.copyOf(names).size() == names.size();
    }

    private Optional<Shape> shape(List<Row> rows, List<String> ids) {
        int count = rows.size();
        if (count < 3) {
            return Optional.empty();
        }
        IntUnaryOperator start = row ->
                (int) rows.get(row).cells().stream().takeWhile(String::isEmpty).count();
        IntUnaryOperator end = row -> rows.get(row).filledWidth();
        Predicate<IntPredicate> all = test -> IntStream.range(0, count).allMatch(test);
        if (ids.size() == count && all.test(row -> end.applyAsInt(row) == row)) {
            // Above a triangle that has its diagonal, a name alone is a title.
            return isEven(rows.subList(1, count), row -> row)
                    ? Optional.empty()
                    : Optional.of(new Shape("a lower triangle", ids, count, rows, 0, row -> 0));
        }
        if (ids.size() == count
                && all.test(row -> rows.get(row).filledWidth() - (row == count - 1 ? end : start).applyAsInt(row)
                        == count - 1 - row)) {
            return Optional.of(
                    new Shape("an upper triangle", ids, count, rows, 0, row -> row + 1 - start.applyAsInt(row)));
        }
        boolean lower = all.test(row -> end.applyAsInt(row) == row + 1);
        boolean upper = all.test(row -> end.applyAsInt(row) - start.applyAsInt(row) == count - row);
        if (lower || upper) {
            boolean diagonal = ids.isEmpty() ? isEven(rows, lower ? row -> row : start) : ids.size() == count;
            int gap = diagonal ? 0 : 1;
            return count + gap < FEWEST_ITEMS - (diagonal ? 1 : 0) || !(ids.isEmpty() || ids.size() == count + gap)
                    ? Optional.empty()
                    : Optional.of(new Shape(
                            (lower ? "a lower" : "an upper") + " triangle " + (diagonal ? "with" : "without")
                                    + " its diagonal",
                            ids,
                            count + gap,
                            rows,
                            lower ? gap : 0,
                            row -> lower ? 0 : row + gap - start.applyAsInt(row)));
        }
        // Rows may end in a separator. But the last column of a triangle without its diagonal is empty too.
        boolean square = all.test(
                        row -> end.applyAsInt(row) <= count && rows.get(row).size() >= (file.isSheet() ? 0 : count))
                && rows.stream().anyMatch(row -> row.filledWidth() >= count - (end.applyAsInt(0) < count - 1 ? 1 : 0))
                && (ids.isEmpty() || ids.size() == count);
        Shape shape = new Shape("a square of numbers", ids, count, rows, 0, row -> 0);
        return square && (count > 3 || MatrixArray.isMatrixOfThree(file, cells(shape), options))
                ? Optional.of(shape)
                : Optional.empty();
    }

    /** Whether the cells that would be the diagonal all hold the same. */
    private static boolean isEven(List<Row> rows, IntUnaryOperator column) {
        return IntStream.range(0, rows.size())
                        .mapToObj(row -> Numbers.valueOrNaN(rows.get(row).cell(column.applyAsInt(row))))
                        .distinct()
                        .count()
                == 1;
    }

    private double[][] cells(Shape shape) {
        int widest = shape.rows().stream().mapToInt(Row::size).max().orElse(0);
        Limits.requireRoomForJudgments(file, (long) shape.size() * shape.size());
        RatingColumn ratings = new RatingColumn(
                RowSource.of(new Header(Matrices.positions(widest)), shape.rows()),
                separator,
                IntStream.range(0, widest).toArray());
        double[][] cells = new double[shape.size()][shape.size()];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, Double.NaN));
        for (int i = 0; i < shape.rows().size(); i++) {
            Row row = shape.rows().get(i);
            int offset = shape.firstColumn().applyAsInt(i);
            for (int column = 0; column < row.filledWidth(); column++) {
                if (!row.cell(column).isEmpty() && !MatrixTable.isDash(row.cell(column))) {
                    cells[shape.firstRow() + i][offset + column] = ratings.value(row, column);
                }
            }
        }
        return cells;
    }

    private Schema schema(Shape shape, List<String> notes) {
        List<String> positions = Matrices.positions(shape.size());
        List<String> ids = shape.ids().isEmpty() ? positions : shape.ids();
        notes.add(file + " is " + shape.name() + ", so it was read as a matrix of " + counted(shape.size(), "item")
                + ", whose ids are " + (shape.ids().isEmpty() ? "the numbers from 0." : Words.some(ids) + "."));
        Matrices matrices = new Matrices(file, shape.rows().get(0).unit(), List.of());
        matrices.add(
                new SquareMatrix(ids, cells(shape)),
                List.of(),
                item -> shape.rows()
                        .get(Math.max(
                                0,
                                Math.min(item - shape.firstRow(), shape.rows().size() - 1)))
                        .line());
        return matrices.asRows(ids.equals(positions) ? Schema.Form.BARE_MATRIX : Schema.Form.MATRIX, options, notes);
    }
}
