package dev.opbn.internal.fit;

import dev.opbn.autograd.Optimizer;
import dev.opbn.autograd.Parameter;
import dev.opbn.settings.Optimization;
import java.util.List;

/**
 * How the objective is climbed.
 *
 * @param steps the steps over which the rates fall
 * @param stop the steps that are taken
 * @param warmUp the share of the steps over which the rates rise
 */
public record Descent(
        long seed,
        int steps,
        int stop,
        int itemBatch,
        int trialBatch,
        Optimization optimization,
        double layerRate,
        double tableRate,
        double warmUp,
        double weightDecay) {

    /** The share of their first values that the rates have: it rises through the warm-up, and falls along half a cosine. */
    double rateShare(int step) {
        return Math.min(1, (step + 1) / (warmUp * steps)) * (1 + StrictMath.cos(Math.PI * step / steps)) / 2;
    }

    public Descent withBatch(int trials) {
        return new Descent(
                seed, steps, stop, itemBatch, trials, optimization, layerRate, tableRate, warmUp, weightDecay);
    }

    boolean isEarly(int step) {
        return step < steps / 4;
    }

    Optimizer optimizer(List<Parameter> parameters, double decay) {
        return switch (optimization) {
            case ADAM -> Optimizer.adam(parameters, decay);
            case RMSPROP -> Optimizer.rmsProp(parameters, decay);
        };
    }
}
