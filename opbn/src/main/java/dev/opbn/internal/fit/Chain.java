package dev.opbn.internal.fit;

import dev.opbn.autograd.HamiltonianChain;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.model.Draw;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One run on a {@link Joint}: the steps of its {@link Start}, and then trajectories, of which it keeps evenly spaced ends.
 * A step depends only on its number and on the {@link #state}, and may use any tape.
 */
public final class Chain {
    private static final int START_NOISE = 0, FIRST_DRAW_NOISE = 1, TRAJECTORY_NOISE = 2;

    private final Joint joint;
    private final Length length;
    private final Noise noise;
    private final Start start;
    private @Nullable HamiltonianChain sampler;
    private final List<float[]> kept = new ArrayList<>();
    private int steps;
    private int gradients;
    private boolean diverged;

    /**
     * How long a chain is. It can go on for twice as many trajectories, again and again, and keeps as many draws.
     *
     * @param draws how many ends are kept, an even number
     * @param spacing the trajectories between two of those, at first
     */
    public record Length(Descent descent, int warmUp, int draws, int spacing) {
        /** With nothing to sample, a warm-up fits the start's sds. */
        public static Length unsampled(Descent descent) {
            return new Length(descent, 50, 0, 0);
        }

        /** The steps up to the end of a round, the first of which is 0. */
        public int steps(int round) {
            return descent.stop() + warmUp + ((draws * spacing) << round);
        }
    }

    /** Resets the tape. */
    public Chain(Joint joint, Length length, Noise noise, Tape tape) {
        this.joint = joint;
        this.length = length;
        this.noise = noise;
        start = new Start(joint, length.descent, noise.at(START_NOISE), tape);
    }

    /** Takes the next step, and gives the ELBO or the log density for each item. */
    public float step(Tape tape) {
        if (steps < length.descent.stop() || !joint.canBeSampled()) {
            float elbo = start.step(steps++, tape);
            diverged |= !Float.isFinite(elbo);
            return elbo;
        }
        HamiltonianChain chain = sampler(tape);
        gradients += chain.advance(tape);
        int followed = ++steps - length.descent.stop() - length.warmUp;
        if (followed > 0 && followed % spacingAt(followed) == 0) {
            if (kept.size() == length.draws) {
                IntStream.range(0, length.draws / 2).forEach(kept::remove);
            }
            kept.add(chain.position());
        }
        return (float) chain.logDensity() / joint.data().items().length;
    }

    public Joint joint() {
        return joint;
    }

    public int steps() {
        return steps;
    }

    /** What it has cost so far, as {@link Effort} counts. */
    public double effort() {
        return gradients * joint.effort();
    }

    /** Whether the start's ELBO stopped being finite. */
    public boolean hasDiverged() {
        return diverged;
    }

    public List<Summary.CurvePoint> curve() {
        return start.curve.points();
    }

    /** The kept draws or, without any, the start's means. Resets the tape. */
    List<Draw> draws(Tape tape) {
        return (kept.isEmpty() ? List.of(start.gaussians.means()) : kept)
                .stream().map(parameters -> joint.draw(parameters, tape)).toList();
    }

    /** A draw from the start's Gaussians. Resets the tape. */
    Draw guess(int number, Tape tape) {
        return joint.draw(start.gaussians.draw(tape, noise.at(FIRST_DRAW_NOISE).at(number)), tape);
    }

    /** A copy. */
    public FitState state() {
        List<float[]> ofSampler = new ArrayList<>(List.of(new float[] {Float.intBitsToFloat(gradients)}));
        if (sampler != null) {
            ofSampler.addAll(FitState.copies(sampler.state()));
            ofSampler.addAll(kept);
        }
        return new FitState(
                steps,
                FitState.copies(start.gaussians.state()),
                ofSampler,
                start.curve.sums().clone());
    }

    /** Throws IllegalArgumentException if the state is another model's. Resets the tape. */
    public void resume(FitState state, Tape tape) {
        steps = state.steps();
        FitState.copy(state.values(), start.gaussians.state());
        FitState.copy(List.of(state.curve()), List.of(start.curve.sums()));
        start.gaussians.resumeAt(steps);
        List<float[]> ofSampler = state.moments();
        gradients = Float.floatToRawIntBits(ofSampler.get(0)[0]);
        if (ofSampler.size() > 1) {
            HamiltonianChain chain = sampler(tape);
            int end = 1 + chain.state().size();
            FitState.copy(ofSampler.subList(1, end), chain.state());
            chain.resumeAt(steps - length.descent.stop());
            kept.addAll(ofSampler.subList(end, ofSampler.size()));
        }
    }

    private HamiltonianChain sampler(Tape tape) {
        if (sampler == null) {
            sampler = new HamiltonianChain(
                    joint.likelihood(),
                    start.gaussians.draw(tape, noise.at(FIRST_DRAW_NOISE)),
                    start.gaussians.precisions(tape),
                    length.warmUp,
                    noise.at(TRAJECTORY_NOISE));
        }
        return sampler;
    }

    private int spacingAt(int followed) {
        int spacing = length.spacing;
        while (followed > length.draws * spacing) {
            spacing *= 2;
        }
        return spacing;
    }
}
