package dev.opbn.autograd;

import dev.opbn.autograd.internal.Kernels.AdamStep;
import dev.opbn.autograd.internal.Kernels.RmsPropStep;
import java.util.Arrays;
import java.util.List;

/** Moves parameters against their gradients. Weight decay is decoupled: a step shrinks values by rate x decay. */
public final class Optimizer {
    private static final float ADAM_MEAN_MEMORY = 0.9f;
    private static final float ADAM_SQUARE_MEMORY = 0.999f;
    private static final float ADAM_EPSILON = 1e-8f;
    private static final float GRAVES_MEMORY = 0.95f;
    private static final float GRAVES_MOMENTUM = 0.9f;
    private static final float GRAVES_EPSILON = 1e-4f;

    private enum Rule {
        ADAM,
        RMS_PROP
    }

    private final Rule rule;
    private final float squareMemory;
    private final List<Parameter> parameters;
    private final double weightDecay;
    private final float[][][] state;
    private long steps;

    private Optimizer(Rule rule, int arraysEach, List<Parameter> parameters, double weightDecay, float squareMemory) {
        this.squareMemory = squareMemory;
        this.rule = rule;
        this.parameters = List.copyOf(parameters);
        this.weightDecay = weightDecay;
        state = parameters.stream()
                .map(parameter -> new float[arraysEach][parameter.value().getNumElements()])
                .toArray(float[][][]::new);
    }

    /** Adam, with the usual constants 0.9, 0.999 and 1e-8. */
    public static Optimizer adam(List<Parameter> parameters, double weightDecay) {
        return adam(parameters, weightDecay, ADAM_SQUARE_MEMORY);
    }

    /** The same, where each step keeps this share of the mean squared gradient. A short fit needs a short memory. */
    public static Optimizer adam(List<Parameter> parameters, double weightDecay, float squareMemory) {
        return new Optimizer(Rule.ADAM, 2, parameters, weightDecay, squareMemory);
    }

    /** Graves's RMSProp, which divides by the gradient's running sd, with his constants 0.95, 0.9 and 1e-4. */
    public static Optimizer rmsProp(List<Parameter> parameters, double weightDecay) {
        return new Optimizer(Rule.RMS_PROP, 3, parameters, weightDecay, GRAVES_MEMORY);
    }

    /** Updates every parameter on the tape's threads, and clears its gradient. */
    public void step(Tape tape, double rate) {
        steps++;
        float shrink = (float) (1 - rate * weightDecay);
        switch (rule) {
            case ADAM -> adamStep(tape, rate, shrink);
            case RMS_PROP -> rmsPropStep(tape, rate, shrink);
        }
        parameters.forEach(Parameter::clearGradient);
    }

    /** The live arrays of running averages. To resume a run, save them, copy them back, and call {@link #resumeAt}. */
    public List<float[]> state() {
        return Arrays.stream(state).flatMap(Arrays::stream).toList();
    }

    /** Sets the number of steps taken so far. */
    public void resumeAt(long stepsTaken) {
        steps = stepsTaken;
    }

    private void adamStep(Tape tape, double rate, float shrink) {
        double meanCorrection = 1 - StrictMath.pow(ADAM_MEAN_MEMORY, (double) steps);
        double sdCorrection = Math.sqrt(1 - StrictMath.pow(squareMemory, (double) steps));
        AdamStep step = new AdamStep(
                (float) (rate * sdCorrection / meanCorrection),
                ADAM_MEAN_MEMORY,
                squareMemory,
                (float) (ADAM_EPSILON * sdCorrection),
                shrink);
        for (int i = 0; i < state.length; i++) {
            float[] gradient = parameters.get(i).gradient().data;
            float[] value = parameters.get(i).value().data;
            float[][] moments = state[i];
            tape.workers.forBlocks(
                    moments[0].length,
                    (k, from, to) -> k.adam(step, gradient, moments[0], moments[1], value, from, to));
        }
    }

    private void rmsPropStep(Tape tape, double rate, float shrink) {
        RmsPropStep step = new RmsPropStep((float) rate, squareMemory, GRAVES_MOMENTUM, GRAVES_EPSILON, shrink);
        for (int i = 0; i < state.length; i++) {
            float[] gradient = parameters.get(i).gradient().data;
            float[] value = parameters.get(i).value().data;
            float[][] averages = state[i];
            tape.workers.forBlocks(
                    averages[0].length, (k, from, to) -> k.rmsProp(step, gradient, averages, value, from, to));
        }
    }
}
