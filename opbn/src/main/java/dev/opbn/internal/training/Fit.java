package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.MASK_LEARNING_RATE;
import static dev.opbn.settings.Setting.OPTIMIZER;
import static dev.opbn.settings.Setting.SEED;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.WARM_UP;
import static dev.opbn.settings.Setting.WEIGHT_DECAY;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Optimizer;
import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.internal.elbo.Batch;
import dev.opbn.internal.elbo.Elbo;
import dev.opbn.internal.elbo.Network;
import dev.opbn.internal.elbo.Objective;
import dev.opbn.internal.elbo.Weights;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.Places;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One network in training. A step depends only on its number and on the {@link #state}. */
public final class Fit {
    private static final int START_NOISE = 0, BATCH_NOISE = 1, STEP_NOISE = 2;

    private final TrainingSet data;
    private final Settings settings;
    private final Tape tape;
    private final Noise noise;
    private final Weights weights;
    private final Geometry geometry;
    private final Objective objective;
    private final Sampler sampler;
    private final Optimizer forLayers;
    private final Optimizer forTables;

    public Fit(TrainingSet data, Settings settings, Tape tape, Sampler.Repeats repeats) {
        this.data = data;
        this.settings = settings;
        this.tape = tape;
        noise = Noise.of(settings.get(SEED));
        weights = Weights.fresh(noise.at(START_NOISE));
        geometry = new Geometry(new Network(weights, settings, data.sizes()), settings, data.vocabulary());
        objective = new Objective(
                geometry.network(),
                settings,
                data.items().length,
                data.judgments().votes());
        sampler = new Sampler(data, geometry.read(data.judgments()), settings, repeats);
        forLayers = optimizer(weights.ofLayers(), settings.get(WEIGHT_DECAY));
        forTables = optimizer(weights.ofTables(), 0);
    }

    /** One whole step. The result is good until the next. */
    public Elbo step(int step) {
        Elbo elbo = forward(step);
        backward(elbo);
        update(step);
        return elbo;
    }

    public Elbo forward(int step) {
        return objective.estimate(batch(step), noise(step));
    }

    public void backward(Elbo elbo) {
        tape.backward(elbo.total().negated());
    }

    /** Both rates rise through the warm-up, and fall to zero along half a cosine. */
    public void update(int step) {
        double rise = Math.min(1, (step + 1) / (settings.get(WARM_UP) * settings.get(STEPS)));
        double share = rise * (1 + StrictMath.cos(Math.PI * step / settings.get(STEPS))) / 2;
        forLayers.step(tape, share * settings.get(LEARNING_RATE));
        forTables.step(tape, share * settings.get(MASK_LEARNING_RATE));
    }

    /** Resets the tape, and draws a step's data onto it. */
    public Batch batch(int step) {
        tape.reset();
        return sampler.draw(tape, noise.at(BATCH_NOISE).at(step));
    }

    public Noise noise(int step) {
        return noise.at(STEP_NOISE).at(step);
    }

    public Weights weights() {
        return weights;
    }

    Settings settings() {
        return settings;
    }

    Geometry geometry() {
        return geometry;
    }

    /** Where every item lies now, held-out ones too. */
    Places places() {
        return Places.collect(tape, data.features().numRows, settings.get(DIMENSIONS), (from, to) -> {
            int[] items = IntStream.range(from, to).toArray();
            return geometry.network().place(tape.constant(data.features()).rows(items), items);
        });
    }

    /** The live arrays of the weights. */
    List<float[]> values() {
        return weights.values().values().stream().map(matrix -> matrix.data).toList();
    }

    /** The live arrays that a run resumes from. */
    List<float[]> state() {
        List<float[]> state = new ArrayList<>(values());
        state.addAll(forLayers.state());
        state.addAll(forTables.state());
        return state;
    }

    void resumeAt(int step) {
        forLayers.resumeAt(step);
        forTables.resumeAt(step);
    }

    private Optimizer optimizer(List<Parameter> parameters, double weightDecay) {
        return switch (settings.get(OPTIMIZER)) {
            case ADAM -> Optimizer.adam(parameters, weightDecay);
            case RMSPROP -> Optimizer.rmsProp(parameters, weightDecay);
        };
    }
}
