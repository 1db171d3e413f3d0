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

    /**
     * Packs B, and then deals C out in blocks. Threads share out C, never a sum, so the result does not depend on their
     * number; and the blocks are small, so a slow core holds little up.
     */
    public void run(Workers workers) {
        int depth = transposeA ? a.numRows : a.numCols;
        int threads = (int) Math.min(workers.threads(), (long) c.numRows * c.numCols * depth / SMALLEST_SHARE);
        PackedFactor packed = workers.packedFactor();
        packed.reshape(depth, c.numCols);
        workers.run(threads, packed.blocks(), (worker, block) -> packed.pack(b, transposeB, block));

        int rowBlocks = (c.numRows + BlockProduct.ROWS - 1) / BlockProduct.ROWS;
        workers.run(
                threads,
                rowBlocks * packed.columnBlocks(),
                (worker, block) -> worker.products()
                        .multiply(this, packed, block % rowBlocks * BlockProduct.ROWS, block / rowBlocks));
    }
}
