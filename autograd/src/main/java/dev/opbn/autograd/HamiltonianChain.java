package dev.opbn.autograd;

import dev.opbn.autograd.internal.Kernels;
import dev.opbn.autograd.internal.Workers;
import java.util.List;
import org.ejml.data.FMatrixRMaj;

/**
 * Hamiltonian Monte Carlo (Neal, 2011) with a diagonal mass. It tunes its mass and its step while it warms up, and from
 * then on leaves the posterior exactly invariant. A trajectory depends only on its number and on the {@link #state}.
 *
 * <p>Under the prior alone, a parameter and its velocity go round a circle, so each leap follows that circle exactly and
 * only the likelihood gives kicks (Shahbaba and others, 2014). Parameters that the data leave alone then cost no accuracy.
 */
public final class HamiltonianChain {
    private static final int VELOCITY_NOISE = 0, JITTER = 1, ACCEPTANCE = 2;

    /** A parameter that the data leave alone forgets where it was after a quarter period, pi / 2. */
    private static final double DURATION = 1.8;

    /** Short trajectories wander along a ridge, where longer ones travel. */
    private static final int FEWEST_LEAPS = 6, MOST_LEAPS = 32;

    private static final double WANTED_ACCEPTANCE = 0.75;
    private static final double FIRST_STEP = 0.1;
    private static final float MASS_RATE = 0.05f;
    private static final double SHARE_THAT_TUNES_MASS = 0.75;

    private final LogLikelihood likelihood;
    private final int warmUp;
    private final Noise noise;
    private final int size;
    private final float[] position;
    private final float[] mass;

    /** The recent mean of the force, which is far from zero only on the way to the posterior. */
    private final float[] drift;

    private final float[] logStep = {(float) StrictMath.log(FIRST_STEP)};

    private final Parameter proposal;
    /** The slope of the log likelihood, at the position. */
    private final float[] force;

    /** The momentum over the root of the mass, and so a standard normal. */
    private final float[] velocity;

    /** The angle that each parameter turns by in a leap, the tangent of half of that, and its sine. */
    private final float[] angle;

    private final float[] tangent;
    private final float[] sine;
    private double potential = Double.NaN;
    private int trajectories;

    /**
     * Starts a chain.
     *
     * @param precisions a guess at one over each parameter's variance, given the others
     * @param warmUp how many trajectories tune the chain. Their ends are no draws from the posterior
     */
    public HamiltonianChain(LogLikelihood likelihood, float[] start, float[] precisions, int warmUp, Noise noise) {
        if (precisions.length != start.length) {
            throw new IllegalArgumentException(
                    "There are " + start.length + " parameters, but " + precisions.length + " precisions");
        }
        this.likelihood = likelihood;
        this.warmUp = warmUp;
        this.noise = noise;
        size = start.length;
        position = start.clone();
        mass = precisions.clone();
        drift = new float[size];
        proposal = new Parameter(new FMatrixRMaj(1, size));
        force = new float[size];
        velocity = new float[size];
        angle = new float[size];
        tangent = new float[size];
        sine = new float[size];
    }

    /** Follows one trajectory, and gives the number of gradients that it took. Resets the tape. */
    public int advance(Tape tape) {
        Kernels kernels = tape.workers.kernels();
        Noise turn = noise.at(trajectories);
        float[] x = proposal.value().data;
        System.arraycopy(position, 0, x, 0, size);
        if (Double.isNaN(potential)) {
            potential = -logLikelihoodAtProposal(tape) + halfSquare(tape, x);
            System.arraycopy(proposal.gradient().data, 0, force, 0, size);
        }
        kernels.normal(turn.at(VELOCITY_NOISE).key(), tape.scratch(size), velocity, 0, size);
        double energy = potential + halfSquare(tape, velocity);

        // A step of one size could bring some parameter back to where it was, every time.
        double usualStep = StrictMath.exp(logStep[0]);
        setAngles(kernels, (float) (usualStep * (0.6 + 0.6 * turn.uniform(JITTER))));
        int leaps = (int) Math.max(FEWEST_LEAPS, Math.min(MOST_LEAPS, Math.ceil(DURATION / usualStep)));
        double logLikelihood = 0;
        kernels.addProduct(0.5f, angle, force, velocity, 0, size);
        for (int leap = 1; leap <= leaps; leap++) {
            // Three shears make a rotation.
            kernels.addProduct(1, tangent, velocity, x, 0, size);
            kernels.addProduct(-1, sine, x, velocity, 0, size);
            kernels.addProduct(1, tangent, velocity, x, 0, size);
            logLikelihood = logLikelihoodAtProposal(tape);
            kernels.addProduct(leap < leaps ? 1 : 0.5f, angle, proposal.gradient().data, velocity, 0, size);
        }

        double proposed = -logLikelihood + halfSquare(tape, x);
        double gain = energy - proposed - halfSquare(tape, velocity);
        double acceptance = Double.isFinite(gain) ? StrictMath.exp(Math.min(0, gain)) : 0;
        if (turn.uniform(ACCEPTANCE) < acceptance) {
            System.arraycopy(x, 0, position, 0, size);
            System.arraycopy(proposal.gradient().data, 0, force, 0, size);
            potential = proposed;
        }
        tune(acceptance);
        trajectories++;
        return leaps;
    }

    /** A copy of where the chain is. */
    public float[] position() {
        return position.clone();
    }

    /** The log posterior density where the chain is, less a constant. */
    public double logDensity() {
        return -potential;
    }

    /** Whether the {@link #position} counts as a draw. */
    public boolean isWarm() {
        return trajectories > warmUp;
    }

    /** The live arrays that a chain goes on from. After filling them, call {@link #resumeAt}. */
    public List<float[]> state() {
        return List.of(position, mass, drift, logStep);
    }

    public void resumeAt(int trajectoriesFollowed) {
        trajectories = trajectoriesFollowed;
        potential = Double.NaN;
    }

    /** The variance of the force is the mean curvature, which is the mass that suits each parameter. */
    private void tune(double acceptance) {
        if (trajectories < SHARE_THAT_TUNES_MASS * warmUp) {
            for (int i = 0; i < size; i++) {
                float pull = force[i] - position[i] - drift[i];
                drift[i] += 2 * MASS_RATE * pull;
                mass[i] = Math.max(1, mass[i] + MASS_RATE * (pull * pull - mass[i]));
            }
        }
        if (trajectories < warmUp) {
            double change = (acceptance - WANTED_ACCEPTANCE) * 1.5 / Math.sqrt(trajectories + 4);
            logStep[0] = (float) Math.min(0, logStep[0] + change);
        }
    }

    /** Its slope is left in the proposal's gradient. */
    private float logLikelihoodAtProposal(Tape tape) {
        tape.reset();
        proposal.clearGradient();
        Tensor logLikelihood = likelihood.of(tape.use(proposal));
        tape.backward(logLikelihood);
        return logLikelihood.scalar();
    }

    /** The sine is exactly that of the angle with this half tangent, which is all that a rotation needs. */
    private void setAngles(Kernels kernels, float step) {
        kernels.sqrt(mass, sine, 0, size);
        kernels.affine(sine, 0, step, angle, 0, size);
        kernels.divide(angle, sine, angle, 0, size);
        kernels.affine(angle, 0.5f, 0, tangent, 0, size);
        kernels.affine(angle, 0, 1, sine, 0, size);
        kernels.addProduct(1, tangent, tangent, sine, 0, size);
        kernels.divide(angle, sine, sine, 0, size);
    }

    /** Energies are large and only their differences count, so the blocks are added as doubles. */
    private double halfSquare(Tape tape, float[] values) {
        Kernels kernels = tape.workers.kernels();
        float[] terms = tape.scratch(size);
        double total = 0;
        for (int from = 0; from < size; from += Workers.BLOCK) {
            int to = Math.min(size, from + Workers.BLOCK);
            kernels.multiply(values, values, terms, from, to);
            total += kernels.sum(terms, from, to);
        }
        return total / 2;
    }
}
