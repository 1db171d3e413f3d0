package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.array.ArrayFile;
import dev.opbn.datasets.internal.table.TableFile;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a square array as a matrix, and a stack of them as one matrix for each person. */
final class MatrixArray {
    static final String CONDENSED = "a condensed vector, in the order of SciPy's pdist and R's dist";

    private MatrixArray() {}

    static boolean fits(TableFile path, int[] shape, ReadOptions options) {
        int side = shape[shape.length - 1];
        if (shape.length == 1) {
            return BareMatrix.itemsOfPairs(side) > 0;
        }
        if (shape.length < 2 || shape.length > 3 || shape[shape.length - 2] != side || side < 3) {
            return false;
        }
        return shape.length == 3 || side > 3 || isMatrixOfThree(path, rows(path), options);
    }

    /** Three rows of three numbers may as well be three triplets. */
    static boolean isMatrixOfThree(TableFile path, double[][] cells, ReadOptions options) {
        if (options.ratings != null) {
            return true;
        }
        boolean evenDiagonal = IntStream.range(1, 3).allMatch(i -> Double.compare(cells[i][i], cells[0][0]) == 0);
        if (!evenDiagonal || !new SquareMatrix(Matrices.positions(3), cells).isSymmetric()) {
            return false;
        }
        if (Arrays.stream(cells).flatMapToDouble(Arrays::stream).allMatch(value -> value == Math.rint(value))) {
            throw new InputException(path + " could be three triplets, or a matrix of three items. For triplets, add "
                    + option("columns", "anchor", "closer", "farther") + ". For a matrix, add "
                    + option("ratings", Roles.SIMILARITY) + " or " + option("ratings", Roles.DISSIMILARITY) + ".");
        }
        return true;
    }

    static Schema read(TableFile path, ReadOptions options, List<String> notes) {
        double[][] rows = rows(path);
        boolean stacked = isStack(path);
        Matrices matrices =
                new Matrices(path, stacked ? "matrix" : "row", stacked ? List.of(Roles.ANNOTATOR) : List.of());
        if (stacked) {
            int side = (int) Math.round(Math.sqrt(rows[0].length));
            for (int person = 0; person < rows.length; person++) {
                double[] flat = rows[person];
                double[][] cells = new double[side][];
                Arrays.setAll(cells, row -> Arrays.copyOfRange(flat, row * side, (row + 1) * side));
                long index = person;
                matrices.add(
                        new SquareMatrix(Matrices.positions(side), cells), List.of(Long.toString(index)), row -> index);
            }
        } else if (rows[0].length == 1) {
            notes.add(path + " is " + CONDENSED + ", so it was read as a matrix whose ids are the numbers from 0.");
            double[][] cells = upperTriangle(rows);
            matrices.add(new SquareMatrix(Matrices.positions(cells.length), cells), List.of(), row -> row);
        } else {
            matrices.add(new SquareMatrix(Matrices.positions(rows.length), rows), List.of(), row -> row);
        }
        return matrices.asRows(Schema.Form.BARE_MATRIX, options, notes);
    }

    private static double[][] upperTriangle(double[][] condensed) {
        int size = BareMatrix.itemsOfPairs(condensed.length);
        double[][] cells = new double[size][size];
        int next = 0;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                cells[a][b] = b > a ? condensed[next++][0] : Double.NaN;
            }
        }
        return cells;
    }

    private static boolean isStack(TableFile path) {
        try (ArrayFile array = new ArrayFile(path.path())) {
            return array.rowShape().length == 2;
        }
    }

    private static double[][] rows(TableFile path) {
        try (ArrayFile array = new ArrayFile(path.path())) {
            Limits.requireRoomForJudgments(path, (long) array.rows() * array.width());
            double[][] rows = new double[array.rows()][array.width()];
            for (double[] row : rows) {
                array.next(row);
            }
            return rows;
        }
    }
}
