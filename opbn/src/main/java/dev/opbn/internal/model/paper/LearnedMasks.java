package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.Vocabulary;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;
import org.jspecify.annotations.Nullable;

/**
 * Each question's subspace: m = sigmoid(b), with the prior b ~ N(0, 1). With groups, each adds an offset of its own to
 * b, whose prior draws a group with few answers to its question's mask.
 */
final class LearnedMasks implements Masks {
    private static final float OFFSET_SD = 2;

    private final GaussianTable logits;
    private final @Nullable GaussianTable offsets;
    private final int[] questionOfCell;

    LearnedMasks(Weights weights, Vocabulary vocabulary, int dimensions) {
        questionOfCell =
                vocabulary.cells().stream().mapToInt(Vocabulary.Cell::question).toArray();
        logits = GaussianTable.of(
                weights, "masks", Axis.QUESTIONS, vocabulary.questions().size(), dimensions, 0);
        offsets = questionOfCell.length == 0
                ? null
                : GaussianTable.of(weights, "groups", Axis.CELLS, questionOfCell.length, dimensions, 0);
    }

    @Override
    public Tensor sample(Tape tape, Noise noise) {
        Tensor b = logits.on(tape).sample(noise);
        return offsets == null ? b.sigmoid() : ofCells(b, offsets.on(tape).sample(noise.at(0)));
    }

    @Override
    public FMatrixRMaj mean() {
        try (Tape tape = new Tape(1)) {
            Tensor b = logits.on(tape).mean();
            FMatrixRMaj masks = b.sigmoid().value().copy();
            return offsets == null
                    ? masks
                    : CommonOps_FDRM.concatRowsMulti(
                            ofCells(b, offsets.on(tape).mean()).value(), masks);
        }
    }

    Tensor klToPrior(Tape tape) {
        Tensor kl = logits.on(tape).klToPrior();
        return offsets == null ? kl : kl.plus(offsets.on(tape).klToPrior());
    }

    private Tensor ofCells(Tensor b, Tensor offset) {
        return b.rows(questionOfCell).plus(offset.times(OFFSET_SD)).sigmoid();
    }
}
