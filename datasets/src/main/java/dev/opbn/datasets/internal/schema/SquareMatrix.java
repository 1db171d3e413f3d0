package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.RatingScale;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A number for each pair of items, with {@code NaN} where there is none. */
public final class SquareMatrix {
    /** Relative to the largest value. A matrix computed in 32-bit floats is symmetric only to about this. */
    private static final double ROUNDING = 1e-6;

    @FunctionalInterface
    public interface CellVisitor {
        /** False to stop. */
        boolean visit(int row, int column, double value);
    }

    private final List<String> ids;
    private final double[][] cells;
    private final double tolerance;

    public SquareMatrix(List<String> ids, double[][] cells) {
        if (cells.length != ids.size() || Arrays.stream(cells).anyMatch(row -> row.length != ids.size())) {
            throw new InputException("The matrix does not have a row and a column for each of its "
                    + counted(ids.size(), "id") + ". Give a square matrix, with NaN where a pair has no value.");
        }
        this.ids = ids;
        this.cells = cells;
        tolerance = ROUNDING
                * Arrays.stream(cells)
                        .flatMapToDouble(Arrays::stream)
                        .filter(Double::isFinite)
                        .map(Math::abs)
                        .max()
                        .orElse(0);
    }

    List<String> ids() {
        return ids;
    }

    /**
     * Visits each cell off the diagonal that has a value, but only one of two mirrored cells if the matrix is symmetric.
     *
     * @return false if the visitor stopped
     */
    public boolean visitRatings(CellVisitor visitor) {
        boolean symmetric = isSymmetric();
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells.length; column++) {
                boolean mirrored = symmetric && column < row && !Double.isNaN(cells[column][row]);
                if (row != column
                        && !mirrored
                        && !Double.isNaN(cells[row][column])
                        && !visitor.visit(row, column, cells[row][column])) {
                    return false;
                }
            }
        }
        return true;
    }

    boolean isSymmetric() {
        return IntStream.range(0, cells.length)
                .allMatch(row -> IntStream.range(0, row)
                        .noneMatch(column -> Math.abs(cells[row][column] - cells[column][row]) > tolerance));
    }

    /** Empties a triangle that is all zeros while the other is not, as numpy.triu leaves it. True if there was one. */
    boolean clearZeroTriangle() {
        boolean lower = triangle(true).allMatch(value -> value == 0);
        boolean upper = triangle(false).allMatch(value -> value == 0);
        if (lower == upper || triangle(!lower).allMatch(Double::isNaN)) {
            return false;
        }
        for (int row = 0; row < cells.length; row++) {
            Arrays.fill(cells[row], lower ? 0 : row + 1, lower ? row : cells.length, Double.NaN);
        }
        return true;
    }

    private DoubleStream triangle(boolean lower) {
        return IntStream.range(0, cells.length)
                .boxed()
                .flatMapToDouble(row -> Arrays.stream(cells[row], lower ? 0 : row + 1, lower ? row : cells.length));
    }

    /** Nothing is more like an item than itself, so a diagonal at one end of the scale shows which end means alike. */
    Optional<RatingScale> scale() {
        boolean least = true;
        boolean greatest = true;
        boolean zero = true;
        for (int row = 0; row < cells.length; row++) {
            double own = cells[row][row];
            if (!Double.isNaN(own)) {
                DoubleSummaryStatistics others = beside(row);
                least &= own <= others.getMin() + tolerance;
                greatest &= own >= others.getMax() - tolerance;
                zero &= Math.abs(own) <= tolerance;
            }
        }
        if (least == greatest || (zero && greatest)) {
            return Optional.empty();
        }
        return Optional.of(least ? RatingScale.DISSIMILARITY : RatingScale.SIMILARITY);
    }

    private DoubleSummaryStatistics beside(int item) {
        return IntStream.range(0, cells.length)
                .filter(other -> other != item)
                .boxed()
                .flatMapToDouble(other -> DoubleStream.of(cells[item][other], cells[other][item]))
                .filter(value -> !Double.isNaN(value))
                .summaryStatistics();
    }

    DoubleStream offDiagonal() {
        return DoubleStream.concat(triangle(true), triangle(false)).filter(value -> !Double.isNaN(value));
    }

    /** Empties the cells off the diagonal that hold one of these codes. */
    void clear(double[] codes) {
        for (double code : codes) {
            for (int row = 0; row < cells.length; row++) {
                for (int column = 0; column < cells.length; column++) {
                    cells[row][column] = row != column && cells[row][column] == code ? Double.NaN : cells[row][column];
                }
            }
        }
    }

    MatrixEvidence evidence() {
        return new MatrixEvidence(cells);
    }
}
