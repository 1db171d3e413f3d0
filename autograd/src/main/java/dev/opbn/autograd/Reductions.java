package dev.opbn.autograd;

import dev.opbn.autograd.internal.Workers;

/** Sums, each with its gradient. */
final class Reductions {
    private Reductions() {}

    /** Sums each block, then the blocks in order, so the number of threads leaves no trace. */
    static Tensor sum(Tensor x) {
        Tape tape = x.tape();
        int blocks = (x.size() + Workers.BLOCK - 1) / Workers.BLOCK;
        float[] sums = tape.scratch(blocks);
        tape.workers.forBlocks(x.size(), (k, from, to) -> sums[from / Workers.BLOCK] = k.sum(x.data(), from, to));
        double total = 0;
        for (int block = 0; block < blocks; block++) {
            total += sums[block];
        }
        Tensor y = tape.result(1, 1, x.needsGradient());
        y.data()[0] = (float) total;
        return y.onBackward(g -> x.accumulate((k, dx, from, to) -> k.affine(dx, 1, g[0], dx, from, to)));
    }

    static Tensor rowSums(Tensor x) {
        Tape tape = x.tape();
        int width = x.columnCount();
        Tensor y = tape.result(x.rowCount(), 1, x.needsGradient());
        float[] source = x.data();
        float[] out = y.data();
        tape.workers.forLines(x.rowCount(), width, (k, from, to) -> {
            for (int row = from; row < to; row++) {
                out[row] = k.sum(source, row * width, (row + 1) * width);
            }
        });
        return y.onBackward(g -> x.accumulate((k, dx, from, to) -> {
            for (int row = from / width; row * width < to; row++) {
                k.affine(dx, 1, g[row], dx, Math.max(from, row * width), Math.min(to, (row + 1) * width));
            }
        }));
    }
}
