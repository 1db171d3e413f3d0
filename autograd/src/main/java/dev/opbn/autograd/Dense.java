package dev.opbn.autograd;

import java.util.List;

/** A fully connected layer: each row x becomes x W + b. */
public final class Dense {
    private final Parameter weights;
    private final Parameter bias;

    /** Starts with weights from N(0, 1 / inputs), which keeps the variance of a signal, and with no bias. */
    public Dense(int inputs, int outputs, Noise noise) {
        this(
                Parameter.normal(inputs, outputs, (float) (1 / Math.sqrt(inputs)), noise),
                Parameter.filled(1, outputs, 0));
    }

    /** A layer of the given weights (inputs x outputs) and bias (1 x outputs). */
    public Dense(Parameter weights, Parameter bias) {
        this.weights = weights;
        this.bias = bias;
    }

    public Tensor apply(Tensor x) {
        return x.matmul(x.tape().use(weights), x.tape().use(bias));
    }

    /** The weights, then the bias. */
    public List<Parameter> parameters() {
        return List.of(weights, bias);
    }
}
