package dev.opbn.autograd;

import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** A sum of gradients. Clearing is free: the first term to arrive overwrites what was there. */
final class Gradient {
    private static final float[] NONE = {};

    final FMatrixRMaj matrix = new FMatrixRMaj(0, 0);
    private final @Nullable GradientPool pool;
    private boolean written;

    /** With a pool, it borrows an array from its first term until it is cleared; without, it keeps its own. */
    Gradient(@Nullable GradientPool pool) {
        this.pool = pool;
    }

    boolean isWritten() {
        return written;
    }

    void clear() {
        if (written && pool != null) {
            pool.giveBack(matrix.data);
            matrix.data = NONE;
        }
        written = false;
    }

    /** Readies the matrix for a term, and tells whether it is the first, in which case the matrix holds rubbish. */
    boolean begin(FMatrixRMaj like) {
        if (written) {
            return false;
        }
        if (pool != null) {
            matrix.data = pool.take(like.getNumElements());
        }
        matrix.reshape(like.numRows, like.numCols);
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
