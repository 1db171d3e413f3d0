package dev.opbn.internal.model;

import dev.opbn.autograd.Tensor;

/** Deals out one row of standard normal parameters to the parts of a model. */
final class Layout {
    private int size;

    /** A table within the row. */
    record Block(int first, int rows, int columns) {
        Tensor in(Tensor parameters) {
            return parameters.slice(first, rows, columns);
        }

        int end() {
            return first + rows * columns;
        }
    }

    Block block(int rows, int columns) {
        Block block = new Block(size, rows, columns);
        size = Math.addExact(size, Math.multiplyExact(rows, columns));
        return block;
    }

    int size() {
        return size;
    }
}
