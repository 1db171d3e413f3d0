package dev.opbn.internal.fit;

import static dev.opbn.internal.fit.FitState.copies;
import static dev.opbn.internal.fit.FitState.copy;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Optimizer;
import dev.opbn.autograd.Tape;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.paper.Batch;
import dev.opbn.internal.model.paper.BeliefNetwork;
import dev.opbn.internal.model.paper.Elbo;
import dev.opbn.internal.model.paper.FeatureDecoder;
import dev.opbn.internal.model.paper.ItemRows;
import dev.opbn.internal.model.paper.LinearDecoder;
import dev.opbn.internal.model.paper.Objective;
import dev.opbn.internal.model.paper.Weights;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One model in training. A step depends only on its number and on the {@link #state}, and may use any tape. */
public final class Fit {
    private static final int START_NOISE = 0, BATCH_NOISE = 1, STEP_NOISE = 2;
    private static final int STEPS_BETWEEN_SNAPSHOTS = 100;
    private static final int MOST_RATINGS_TO_SOLVE = 10_007;

    private final TrainingSet data;
    private final Hyperparameters hyperparameters;
    private final Descent descent;
    private final Noise noise;
    private final Weights weights;
    private final BeliefNetwork network;
    private final Objective objective;
    private final Sampler sampler;
    private final Optimizer forLayers;
    private final Optimizer forTables;
    private final Curve curve;
    private List<float[]> lastGood = List.of();
    private int steps;
    private boolean diverged;

    public Fit(TrainingSet data, Hyperparameters hyperparameters, Sampler.Repeats repeats) {
        this.data = data;
        this.hyperparameters = hyperparameters;
        descent = hyperparameters.descent();
        noise = Noise.of(descent.seed());
        weights = Weights.fresh(noise.at(START_NOISE));
        network = BeliefNetwork.of(weights, hyperparameters.architecture(), data.sizes());
        objective = new Objective(
                network,
                hyperparameters.weighting(),
                data.items().length,
                data.answers().totalWeight());
        sampler = new Sampler(
                data,
                network.drawsItems() ? descent.itemBatch() : 0,
                network.architecture().judged() ? descent.trialBatch() : 0,
                repeats);
        forLayers = descent.optimizer(weights.parameters(Weights.Role.LAYER), descent.weightDecay());
        forTables = descent.optimizer(weights.parameters(Weights.Role.TABLE), 0);
        curve = new Curve(descent.stop());
    }

    /** A fresh fit with complete settings. Resets the tape. */
    public static Fit of(TrainingData data, Settings settings, Tape tape) {
        Hyperparameters hyperparameters = Hyperparameters.of(settings);
        return new Fit(data.prepare(hyperparameters, tape), hyperparameters, Sampler.Repeats.MERGED);
    }

    /** Takes the next step, and gives the objective before it. If that is not finite, the fit {@link #hasDiverged}. */
    public float step(Tape tape) {
        Elbo elbo = estimate(tape);
        float total = elbo.total().scalar();
        if (isFinite(total)) {
            if (steps % STEPS_BETWEEN_SNAPSHOTS == 0) {
                keepAsGood();
            }
            tape.backward(elbo.total().negated());
            forLayers.step(tape, descent.rateShare(steps) * descent.layerRate());
            forTables.step(tape, descent.rateShare(steps) * descent.tableRate());
            curve.add(steps++, elbo);
            if (steps == descent.stop()) {
                isFinite(estimate(tape).total().scalar());
            }
        }
        return total;
    }

    /** The objective of the next step. Resets the tape. */
    Elbo estimate(Tape tape) {
        return objective.estimate(batch(tape), stepNoise());
    }

    Batch batch(Tape tape) {
        tape.reset();
        return sampler.draw(tape, noise.at(BATCH_NOISE).at(steps), descent.isEarly(steps));
    }

    Noise stepNoise() {
        return noise.at(STEP_NOISE).at(steps);
    }

    public int steps() {
        return steps;
    }

    /** Whether the objective stopped being finite. The weights are then back at values where it was. */
    public boolean hasDiverged() {
        return diverged;
    }

    public TrainingSet data() {
        return data;
    }

    public Hyperparameters hyperparameters() {
        return hyperparameters;
    }

    public Weights weights() {
        return weights;
    }

    public List<Summary.CurvePoint> curve() {
        return curve.points();
    }

    /** Good until the next step. */
    public Geometry geometry() {
        return Geometry.of(network, data.vocabulary());
    }

    public Optional<FeatureDecoder> decoder() {
        return network.decoder();
    }

    /** Where every item lies now, held-out ones too. It brings the parts that are solved, not trained, up to date. */
    public ItemPosteriors settle(Tape tape) {
        ItemPosteriors posteriors = ItemPosteriors.collect(
                tape, data.scaled().size(), network.architecture().dimensions(), (from, to) -> {
                    ItemRows rows = ItemRows.of(IntStream.range(from, to).toArray());
                    return network.place(data.rows().on(tape, rows), rows);
                });
        if (network.decoder().orElse(null) instanceof LinearDecoder decoder) {
            data.solve(decoder, posteriors.mean(), tape);
        }
        network.ratingCurves().ifPresent(curves -> {
            RatingTrials all = data.answers().ratings();
            RatingTrials some = all.select(
                    LinearAlgebra.spreadSample(IntStream.range(0, all.size()).toArray(), MOST_RATINGS_TO_SOLVE));
            Geometry geometry = geometry();
            Draw centre = geometry.ensemble().centre();
            curves.solve(
                    some,
                    geometry.distances(posteriors, some.pairs()),
                    slot -> centre.has(Quantity.RELIABILITIES)
                            ? centre.get(Quantity.RELIABILITIES).get(slot)
                            : 1);
        });
        return posteriors;
    }

    /** A copy. */
    public FitState state() {
        return new FitState(
                steps, copies(values()), copies(moments()), curve.sums().clone());
    }

    /** Throws IllegalArgumentException if the state is another model's. */
    public void resume(FitState state) {
        copy(state.values(), values());
        copy(state.moments(), moments());
        copy(List.of(state.curve()), List.of(curve.sums()));
        steps = state.steps();
        forLayers.resumeAt(steps);
        forTables.resumeAt(steps);
        keepAsGood();
    }

    private boolean isFinite(float total) {
        diverged = !Float.isFinite(total);
        if (diverged && !lastGood.isEmpty()) {
            copy(lastGood, values());
        }
        return !diverged;
    }

    private void keepAsGood() {
        if (lastGood.isEmpty()) {
            lastGood = copies(values());
        } else {
            copy(values(), lastGood);
        }
    }

    private List<float[]> values() {
        return weights.entries().stream()
                .map(entry -> entry.parameter().value().data)
                .toList();
    }

    private List<float[]> moments() {
        return Stream.concat(forLayers.state().stream(), forTables.state().stream())
                .toList();
    }
}
