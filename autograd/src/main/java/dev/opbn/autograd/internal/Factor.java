package dev.opbn.autograd.internal;

import org.ejml.data.FMatrixRMaj;

/** One side of a product. Each of its lines, a row of A or a column of B, holds a value for each step of the sum. */
record Factor(FMatrixRMaj matrix, boolean linesAreRows) {
    int lines() {
        return linesAreRows ? matrix.numRows : matrix.numCols;
    }

    int depth() {
        return linesAreRows ? matrix.numCols : matrix.numRows;
    }
}
