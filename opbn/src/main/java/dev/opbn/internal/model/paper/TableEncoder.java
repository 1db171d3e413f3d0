package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tensor;
import org.ejml.data.FMatrixRMaj;

/** Items without features each have a Gaussian of their own. They start close together, but not at one point. */
final class TableEncoder implements Encoder {
    private final GaussianTable table;

    TableEncoder(Weights weights, int items, int dimensions) {
        table = GaussianTable.of(weights, "items", Axis.ITEMS, items, dimensions, 0.1f);
    }

    @Override
    public Posterior posterior(EncoderInput input, ItemRows rows) {
        return table.on(input.values().tape()).rows(rows);
    }

    @Override
    public Posterior predictive(EncoderInput input) {
        Tensor zeros = input.values()
                .tape()
                .constant(
                        new FMatrixRMaj(input.values().rowCount(), table.mean().value().numCols));
        return new Gaussian(zeros, zeros);
    }

    @Override
    public Tensor klPerItem(Posterior posterior, Batch batch, int itemCount) {
        return table.on(batch.tape()).klToPrior().times(1f / itemCount);
    }
}
