package dev.opbn.autograd;

import dev.opbn.autograd.internal.Kernels;
import java.util.Arrays;

/** Ops that let one number, row or column stand for many, each with its gradient. */
final class Broadcasts {
    private Broadcasts() {}

    /** A row or a column, repeated to this shape. */
    static Tensor expanded(Tensor x, int rows, int columns) {
        if (x.rowCount() == rows && x.columnCount() == columns) {
            return x;
        }
        if (x.rowCount() == 1 && x.columnCount() == columns) {
            return stacked(x, rows);
        }
        if (x.rowCount() == rows && x.columnCount() == 1) {
            int[] starts = new int[rows + 1];
            Arrays.setAll(starts, row -> row * columns);
            return filled(x, starts, x.tape().result(rows, columns, x));
        }
        throw new IllegalArgumentException("The shapes differ: " + rows + " x " + columns + " and " + x);
    }

    static Tensor repeated(Tensor column, int[] starts) {
        if (column.columnCount() != 1 || starts.length != column.rowCount() + 1 || starts[0] != 0) {
            throw new IllegalArgumentException("A column needs a start for each row, from 0, and then the end. This is "
                    + column + ", with " + starts.length + " starts");
        }
        return filled(column, starts, column.tape().result(starts[starts.length - 1], 1, column));
    }

    static Tensor plusScalar(Tensor x, float weight, Tensor scalar) {
        float shift = weight * scalar.scalar();
        return x.tape()
                .result(x.rowCount(), x.columnCount(), x, scalar)
                .fill((k, out, from, to) -> k.affine(x.data(), 1, shift, out, from, to))
                .onBackward(g -> {
                    x.accumulate((k, dx, from, to) -> k.add(dx, 1, g, dx, from, to));
                    scalar.accumulate((k, ds, from, to) -> ds[0] += weight * k.sum(g, 0, x.size()));
                });
    }

    static Tensor timesScalar(Tensor x, Tensor scalar) {
        float factor = scalar.scalar();
        return x.tape()
                .result(x.rowCount(), x.columnCount(), x, scalar)
                .fill((k, out, from, to) -> k.affine(x.data(), factor, 0, out, from, to))
                .onBackward(g -> {
                    x.accumulate((k, dx, from, to) -> k.add(dx, factor, g, dx, from, to));
                    scalar.accumulate((k, ds, from, to) -> {
                        float[] terms = x.tape().scratch(x.size());
                        k.multiply(g, x.data(), terms, 0, x.size());
                        ds[0] += k.sum(terms, 0, x.size());
                    });
                });
    }

    private static Tensor stacked(Tensor row, int rows) {
        int width = row.columnCount();
        Tensor y = row.tape().result(rows, width, row);
        float[] out = y.data();
        System.arraycopy(row.data(), 0, out, 0, Math.min(width, y.size()));
        for (int done = width; done < y.size(); done *= 2) {
            System.arraycopy(out, 0, out, done, Math.min(done, y.size() - done));
        }
        return y.onBackward(g -> {
            // Folding the second half onto the first takes a few long runs, where a run for each row is too short.
            Kernels kernels = row.tape().workers.kernels();
            for (int left = rows; left > 1; left -= left / 2) {
                kernels.addRun(g, (left - left / 2) * width, g, 0, left / 2 * width);
            }
            kernels.addRun(g, 0, row.gradient().data, 0, Math.min(width, y.size()));
        });
    }

    private static Tensor filled(Tensor column, int[] starts, Tensor y) {
        float[] values = column.data();
        float[] out = y.data();
        for (int run = 0; run + 1 < starts.length; run++) {
            Arrays.fill(out, starts[run], starts[run + 1], values[run]);
        }
        return y.onBackward(g -> {
            Kernels kernels = y.tape().workers.kernels();
            float[] dx = column.gradient().data;
            for (int run = 0; run + 1 < starts.length; run++) {
                dx[run] += kernels.sum(g, starts[run], starts[run + 1]);
            }
        });
    }
}
