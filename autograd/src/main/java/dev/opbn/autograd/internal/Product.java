package dev.opbn.autograd.internal;

import org.ejml.data.FMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** C = A B, where either factor may be read transposed. The sums start from C itself, a row of biases, or zero. */
public record Product(
        FMatrixRMaj a,
        boolean transposeA,
        FMatrixRMaj b,
        boolean transposeB,
        FMatrixRMaj c,
        boolean accumulate,
        float @Nullable [] bias) {

    /** A thread's share below this many multiplications costs more to hand over than it saves. */
    private static final long SMALLEST_SHARE = 1 << 20;

    int depth() {
        return transposeA ? a.numRows : a.numCols;
    }

    /** Threads share out C, never a sum, so the result does not depend on their number. */
    public void run(Workers workers) {
        long work = (long) c.numRows * c.numCols * depth();
        int parts = (int) Math.max(1, Math.min(workers.threads(), work / SMALLEST_SHARE));
        int down = rowParts(parts);
        int across = parts / down;
        workers.run(parts, (worker, part) -> {
            BlockProduct blocks = worker.products();
            int i = part / across;
            int j = part % across;
            blocks.multiply(
                    this,
                    cut(c.numRows, Tiles.HEIGHT, i, down),
                    cut(c.numRows, Tiles.HEIGHT, i + 1, down),
                    cut(c.numCols, blocks.tileWidth(), j, across),
                    cut(c.numCols, blocks.tileWidth(), j + 1, across));
        });
    }

    /** The grid that repeats least packing: each row of parts packs all of B, and each column reads all of A. */
    private int rowParts(int parts) {
        long costOfB = (long) c.numCols * (transposeB ? 8 : 1);
        int best = 1;
        for (int down = 2; down <= parts; down++) {
            long cost = down * costOfB + (long) (parts / down) * c.numRows;
            if (parts % down == 0 && cost < best * costOfB + (long) (parts / best) * c.numRows) {
                best = down;
            }
        }
        return best;
    }

    private static int cut(int length, int unit, int part, int parts) {
        long units = (length + unit - 1L) / unit;
        return (int) Math.min(length, units * part / parts * unit);
    }
}
