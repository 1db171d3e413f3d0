package dev.opbn.internal.fit;

import dev.opbn.autograd.LogLikelihood;
import dev.opbn.autograd.MeanField;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Optimizer;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.stats.Axes;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.settings.Optimization;
import dev.opbn.settings.Setting;
import java.util.stream.IntStream;
import org.ejml.dense.row.MatrixFeatures_FDRM;

/** Independent Gaussians that climb the ELBO of a {@link Joint}. They start a chain, or stand in for it on large data. */
final class Start {
    private static final int PLACE_NOISE = 0, BATCH_NOISE = 1, STEP_NOISE = 2, ROOMY_NOISE = 3;

    /** With few answers for each item, wider Gaussians would all sink to the origin, and predict a coin toss. */
    private static final double MOST_SD = 0.25;

    /** A chain on choices is better begun from a vague fit than from one that has learned each answer by heart. */
    private static final double MOST_SD_BEFORE_SAMPLING_CHOICES = 0.55;

    /** Gaussians that narrow make the answers look cleaner than they are, unless there are this many for each parameter. */
    private static final int ANSWERS_TO_FREE_SETTINGS = 8;

    private static final double WIDENING_RATE = 0.1;

    /** Wide Gaussians keep a sparse space from learning a few answers by heart, but drown the weak dimensions in many. */
    private static final double MOST_SPARSE_SD = 0.25, SPARSE_SD_BY_ANSWERS = 30;

    /** The first gradients are the largest by far, and Adam must forget them within a short fit. */
    private static final float SQUARE_MEMORY = 0.98f;

    private static final int MOST_HELD_STEPS = 300;
    private static final int FEW_DIMENSIONS = 5;
    private static final int ROOMY_DIMENSIONS = 16;

    private final Joint joint;
    private final Descent descent;
    private final Noise noise;
    private final double answerCount;
    private final int heldSteps;
    final MeanField gaussians;
    final Curve curve;

    /** Resets the tape. */
    Start(Joint joint, Descent descent, Noise noise, Tape tape) {
        this.joint = joint;
        this.descent = descent;
        this.noise = noise;
        answerCount = joint.answerCount();
        heldSteps = heldSteps();
        float[] first = !joint.isSparse() && joint.data().basis().isEmpty() && joint.dimensions() <= FEW_DIMENSIONS
                ? unfolded(tape)
                : joint.hierarchy().start(tape, noise.at(PLACE_NOISE));
        gaussians = new MeanField(
                first,
                mostSd(),
                parameters -> descent.optimization() == Optimization.ADAM
                        ? Optimizer.adam(parameters, 0, SQUARE_MEMORY)
                        : descent.optimizer(parameters, 0));
        curve = new Curve(descent.stop());
    }

    /** The hyperparameters wait for the places, and ratings' noise waits longest. */
    private int heldSteps() {
        if (!joint.canBeSampled()
                && !joint.isSparse()
                && answerCount
                        < (double) ANSWERS_TO_FREE_SETTINGS * joint.hierarchy().size()) {
            return Integer.MAX_VALUE;
        }
        boolean rated = isRated();
        int share = (int) ((rated ? 0.8 : 0.3) * descent.steps());
        // Freed while the rate is high, the noise would swallow a sparse space, whose zeros cannot come back.
        return rated && joint.isSparse() ? share : Math.min(MOST_HELD_STEPS, share);
    }

    private double mostSd() {
        if (joint.isSparse()) {
            return Math.min(MOST_SPARSE_SD, SPARSE_SD_BY_ANSWERS / joint.answersPerItem);
        }
        return joint.canBeSampled() && !isRated() ? MOST_SD_BEFORE_SAMPLING_CHOICES : MOST_SD;
    }

    private boolean isRated() {
        return joint.data().vocabulary().scales().size() > 0;
    }

    /** Takes the step of this number, and gives the ELBO for each item before it. Those after the last fit the sds alone. */
    float step(int number, Tape tape) {
        LogLikelihood batch = joint.likelihood(descent.trialBatch(), number, noise.at(BATCH_NOISE));
        float[] ofAnswers = new float[1];
        LogLikelihood watched = parameters -> {
            Tensor value = batch.of(
                    number < heldSteps
                            ? joint.hierarchy().withSettingsHeld(parameters)
                            : joint.hierarchy().withoutViews(parameters));
            ofAnswers[0] = value.scalar();
            return value;
        };
        Noise draw = noise.at(STEP_NOISE).at(number);
        int items = joint.data().items().length;
        if (number >= descent.stop()) {
            return gaussians.widen(tape, watched, WIDENING_RATE, draw) / items;
        }
        float elbo = gaussians.step(tape, watched, descent.rateShare(number) * descent.tableRate(), draw);
        joint.hierarchy().project(gaussians);
        if (Float.isFinite(elbo)) {
            curve.add(number, elbo / items, 0, (ofAnswers[0] - elbo) / items, (float) (ofAnswers[0] / answerCount));
        }
        return elbo / items;
    }

    /**
     * In few dimensions items cannot pass each other, so a random start is often caught in a fold. A fit with more room
     * has no folds, and its principal axes are the start.
     */
    private float[] unfolded(Tape tape) {
        Joint wider = new Joint(joint.data(), joint.settings().with(Setting.DIMENSIONS, ROOMY_DIMENSIONS));
        Start roomy = new Start(wider, descent, noise.at(ROOMY_NOISE), tape);
        IntStream.range(0, descent.stop()).forEach(step -> roomy.step(step, tape));
        Draw fitted = wider.draw(roomy.gaussians.means(), tape);
        Tensor places = Axes.centred(tape.constant(fitted.get(Quantity.PLACES)))
                .times(LinearAlgebra.meanRow(tape.constant(fitted.get(Quantity.MASKS)))
                        .sqrt());
        if (MatrixFeatures_FDRM.hasUncountable(places.value())) {
            return joint.hierarchy().start(tape, noise.at(PLACE_NOISE));
        }
        Tensor leading = places.matmul(Axes.principal(places)).columns(0, joint.dimensions());
        return joint.hierarchy()
                .start(leading.dividedBy(leading.square().mean().plus(1e-12f).sqrt())
                        .value());
    }
}
