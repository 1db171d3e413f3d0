package dev.opbn.autograd.internal;

import org.ejml.data.FMatrixRMaj;

/** What a row of tiles has in common: its rows of A, the rows that its sums start from, and those where they end. */
final class Strip {
    final Rows a = new Rows();
    final Rows start = new Rows();
    final Rows c = new Rows();

    /** Whether {@link #a} is the matrix itself. Otherwise its data is a panel. */
    boolean inPlace;

    int depth;

    /** Rows that lie a stride apart. They are moved, not made anew, since a step has thousands. */
    static final class Rows {
        float[] data = {};
        int at;
        int stride;

        void moveTo(float[] data, int at, int stride) {
            this.data = data;
            this.at = at;
            this.stride = stride;
        }

        void moveTo(FMatrixRMaj matrix, int row, int column) {
            moveTo(matrix.data, matrix.getIndex(row, column), matrix.numCols);
        }

        int index(int row, int column) {
            return at + row * stride + column;
        }
    }
}
