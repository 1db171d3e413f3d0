package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Activation;
import java.util.ArrayList;
import java.util.List;

/** Dense layers, each followed by the activation. */
final class HiddenLayers {
    private final List<Dense> layers = new ArrayList<>();
    private final Activation activation;
    private final int outputs;

    HiddenLayers(Weights weights, String name, int inputs, List<Integer> widths, Activation activation) {
        this.activation = activation;
        int previous = inputs;
        for (int width : widths) {
            layers.add(weights.layer(name + "." + layers.size(), previous, width));
            previous = width;
        }
        outputs = previous;
    }

    /**
     * A last layer on top of these. Above an unbounded activation it starts near zero, since one wild log sd in the first
     * steps would stall Adam for a thousand more.
     */
    Dense head(Weights weights, String name, int width) {
        boolean bounded = activation == Activation.TANH && !layers.isEmpty();
        return bounded ? weights.layer(name, outputs, width) : weights.quietLayer(name, outputs, width);
    }

    Tensor apply(Tensor inputs) {
        Tensor h = inputs;
        for (Dense layer : layers) {
            h = switch (activation) {
                case TANH -> layer.apply(h).tanh();
                case SILU -> layer.apply(h).silu();
            };
        }
        return h;
    }
}
