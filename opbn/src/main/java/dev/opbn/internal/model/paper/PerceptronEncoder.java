package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Tensor;

/** The paper's encoder: a multilayer perceptron gives each item's mean and log sd. */
final class PerceptronEncoder implements Encoder {
    private final int dimensions;
    private final HiddenLayers hidden;
    private final Dense head;

    PerceptronEncoder(Weights weights, Architecture.Layers layers, int inputs, int dimensions) {
        this.dimensions = dimensions;
        hidden = new HiddenLayers(weights, "encoder", inputs, layers.widths(), layers.activation());
        head = hidden.head(weights, "encoder.out", 2 * dimensions);
    }

    @Override
    public Posterior posterior(EncoderInput input, ItemRows rows) {
        return predictive(input);
    }

    @Override
    public Posterior predictive(EncoderInput input) {
        Tensor both = head.apply(hidden.apply(input.values()));
        return new Gaussian(both.columns(0, dimensions), both.columns(dimensions, 2 * dimensions));
    }

    @Override
    public Tensor klPerItem(Posterior posterior, Batch batch, int itemCount) {
        return posterior.marginals().rows(batch.items()).klToPrior().times(1f / batch.items().length);
    }
}
