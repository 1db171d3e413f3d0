package dev.opbn.autograd;

import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/** A sum of gradients. Clearing is free: the first term to arrive overwrites what was there. */
final class Gradient {
    final FMatrixRMaj matrix = new FMatrixRMaj(0, 0);
    private boolean written;

    /** Reshapes without clearing. Growth leaves headroom, since a batch's shape varies from step to step. */
    static void reshape(FMatrixRMaj matrix, int rows, int columns) {
        if (rows < 0 || columns < 0) {
            throw new IllegalArgumentException("No tensor is " + rows + " x " + columns);
        }
        int size = Math.multiplyExact(rows, columns);
        if (matrix.data.length < size) {
            matrix.data = new float[Math.max(size, matrix.data.length + matrix.data.length / 8)];
        }
        matrix.numRows = rows;
        matrix.numCols = columns;
    }

    boolean isWritten() {
        return written;
    }

    void clear() {
        written = false;
    }

    /** Readies the matrix for a term, and tells whether it is the first, in which case the matrix holds rubbish. */
    boolean begin(FMatrixRMaj like) {
        if (written) {
            return false;
        }
        reshape(matrix, like.numRows, like.numCols);
        written = true;
        return true;
    }

    /** The sum so far, which may be zero. */
    FMatrixRMaj sum(FMatrixRMaj like) {
        if (begin(like)) {
            Arrays.fill(matrix.data, 0, like.getNumElements(), 0);
        }
        return matrix;
    }
}
