package dev.opbn.autograd;

import dev.opbn.autograd.internal.Kernels;
import java.util.Arrays;
import java.util.Objects;

/** Ops that pick rows or columns, each with its gradient. */
final class Selections {
    private Selections() {}

    static Tensor rows(Tensor x, int[] indices) {
        x.requireRows(indices);
        int width = x.columnCount();
        if (width == 1) {
            return elements(x, indices);
        }
        Tape tape = x.tape();
        Tensor y = tape.result(indices.length, width, x.needsGradient());
        float[] source = x.data();
        float[] out = y.data();
        tape.workers.forLines(indices.length, width, (k, from, to) -> {
            for (int i = from; i < to; i++) {
                System.arraycopy(source, indices[i] * width, out, i * width, width);
            }
        });
        return y.onBackward(g -> {
            // One thread, since repeated rows must be added in a fixed order.
            Kernels kernels = tape.workers.kernels();
            float[] dx = x.gradient().data;
            for (int i = 0; i < indices.length; i++) {
                kernels.addRun(g, i * width, dx, indices[i] * width, width);
            }
        });
    }

    static Tensor sumsByRow(Tensor x, int[] numbers, int count) {
        if (numbers.length != x.rowCount()) {
            throw new IllegalArgumentException(
                    "A tensor of " + x + " needs a number for each row, not " + numbers.length);
        }
        int width = x.columnCount();
        Kernels kernels = x.tape().workers.kernels();
        Tensor y = x.tape().result(count, width, x.needsGradient());
        y.requireRows(numbers);
        Arrays.fill(y.data(), 0, y.size(), 0);
        for (int i = 0; i < numbers.length; i++) {
            kernels.addRun(x.data(), i * width, y.data(), numbers[i] * width, width);
        }
        return y.onBackward(g -> {
            float[] dx = x.gradient().data;
            for (int i = 0; i < numbers.length; i++) {
                kernels.addRun(g, numbers[i] * width, dx, i * width, width);
            }
        });
    }

    private static Tensor elements(Tensor column, int[] indices) {
        Tensor y = column.tape().result(indices.length, 1, column.needsGradient());
        gather(column.data(), indices, y.data());
        return y.onBackward(g -> scatter(g, indices, column.gradient().data));
    }

    private static void gather(float[] source, int[] indices, float[] out) {
        for (int i = 0; i < indices.length; i++) {
            out[i] = source[indices[i]];
        }
    }

    private static void scatter(float[] terms, int[] indices, float[] sums) {
        for (int i = 0; i < indices.length; i++) {
            sums[indices[i]] += terms[i];
        }
    }

    /** Adds columns of zeros, up to a multiple of the unit. */
    static Tensor padded(Tensor x, int unit) {
        int width = x.columnCount();
        int pitch = (width + unit - 1) / unit * unit;
        if (pitch == width) {
            return x;
        }
        int rows = x.rowCount();
        Tensor y = x.tape().result(rows, pitch, x.needsGradient());
        Arrays.fill(y.data(), 0, y.size(), 0);
        copyRows(x.data(), width, y.data(), pitch, rows, width);
        return y.onBackward(g -> {
            float[] terms = x.tape().scratch(x.size());
            copyRows(g, pitch, terms, width, rows, width);
            x.accumulate((k, dx, from, to) -> k.add(dx, 1, terms, dx, from, to));
        });
    }

    private static void copyRows(float[] source, int sourcePitch, float[] out, int outPitch, int rows, int width) {
        for (int row = 0; row < rows; row++) {
            System.arraycopy(source, row * sourcePitch, out, row * outPitch, width);
        }
    }

    static Tensor slice(Tensor x, int first, int rows, int columns) {
        Objects.checkFromIndexSize(first, Math.multiplyExact(rows, columns), x.size());
        Tensor y = x.tape().result(rows, columns, x.needsGradient());
        System.arraycopy(x.data(), first, y.data(), 0, y.size());
        return y.onBackward(g -> x.tape().workers.kernels().addRun(g, 0, x.gradient().data, first, y.size()));
    }

    static Tensor columns(Tensor x, int first, int end) {
        int stride = x.columnCount();
        Objects.checkFromToIndex(first, end, stride);
        int width = end - first;
        Tape tape = x.tape();
        Tensor y = tape.result(x.rowCount(), width, x.needsGradient());
        float[] source = x.data();
        float[] out = y.data();
        tape.workers.forLines(x.rowCount(), width, (k, from, to) -> {
            for (int row = from; row < to; row++) {
                System.arraycopy(source, row * stride + first, out, row * width, width);
            }
        });
        return y.onBackward(g -> {
            float[] dx = x.gradient().data;
            tape.workers.forLines(x.rowCount(), width, (k, from, to) -> {
                for (int row = from; row < to; row++) {
                    k.addRun(g, row * width, dx, row * stride + first, width);
                }
            });
        });
    }
}
