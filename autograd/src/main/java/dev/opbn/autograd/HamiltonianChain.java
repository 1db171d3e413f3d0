package dev.opbn.autograd;

import dev.opbn.autograd.internal.Kernels;
import dev.opbn.autograd.internal.Workers;
import java.util.List;
import org.ejml.data.FMatrixRMaj;

/**
 * Hamiltonian Monte Carlo (Neal, 2011) with a diagonal mass. It tunes its mass and its step while it warms up, and from
 * then on leaves the posterior exactly invariant. A trajectory depends only on its number and on the {@link #state}.
 */
public final class HamiltonianChain {
    private static final int MOMENTUM_NOISE = 0, JITTER = 1, ACCEPTANCE = 2;

    /** A parameter that the data leave alone forgets where it was after a quarter period, pi / 2. */
    private static final double DURATION = 1.8;

    private static final int MOST_LEAPS = 32;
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
    private final float[] logStep = {(float) StrictMath.log(FIRST_STEP)};

    private final Parameter proposal;
    private final float[] force;
    private final float[] proposedForce;
    private final float[] momentum;
    private final float[] inverseMass;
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
        proposal = new Parameter(new FMatrixRMaj(1, size));
        force = new float[size];
        proposedForce = new float[size];
        momentum = new float[size];
        inverseMass = new float[size];
    }

    /** Follows one trajectory, and gives the number of gradients that it took. Resets the tape. */
    public int advance(Tape tape) {
        Kernels kernels = tape.workers.kernels();
        Noise turn = noise.at(trajectories);
        float[] x = proposal.value().data;
        System.arraycopy(position, 0, x, 0, size);
        if (Double.isNaN(potential)) {
            potential = potentialAtProposal(tape, force);
        }
        drawMomentum(tape, turn.at(MOMENTUM_NOISE));
        double energy = potential + kinetic(tape);

        // A step of one size could bring some parameter back to where it was, every time.
        double usualStep = StrictMath.exp(logStep[0]);
        float step = (float) (usualStep * (0.6 + 0.6 * turn.uniform(JITTER)));
        int leaps = (int) Math.min(MOST_LEAPS, Math.ceil(DURATION / usualStep));
        double proposed = potential;
        kernels.add(momentum, step / 2, force, momentum, 0, size);
        for (int leap = 1; leap <= leaps; leap++) {
            kernels.addProduct(step, momentum, inverseMass, x, 0, size);
            proposed = potentialAtProposal(tape, proposedForce);
            kernels.add(momentum, leap < leaps ? step : step / 2, proposedForce, momentum, 0, size);
        }

        double gain = energy - proposed - kinetic(tape);
        double acceptance = Double.isFinite(gain) ? StrictMath.exp(Math.min(0, gain)) : 0;
        if (turn.uniform(ACCEPTANCE) < acceptance) {
            System.arraycopy(x, 0, position, 0, size);
            System.arraycopy(proposedForce, 0, force, 0, size);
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
        return List.of(position, mass, logStep);
    }

    public void resumeAt(int trajectoriesFollowed) {
        trajectories = trajectoriesFollowed;
        potential = Double.NaN;
    }

    /** The mean squared force is the mean curvature, which is the mass that suits each parameter. */
    private void tune(double acceptance) {
        if (trajectories < SHARE_THAT_TUNES_MASS * warmUp) {
            for (int i = 0; i < size; i++) {
                mass[i] = Math.max(1, mass[i] + MASS_RATE * (force[i] * force[i] - mass[i]));
            }
        }
        if (trajectories < warmUp) {
            logStep[0] += (float) ((acceptance - WANTED_ACCEPTANCE) * 1.5 / Math.sqrt(trajectories + 4));
        }
    }

    /** Minus the log posterior density. Its slope downhill goes into the force. */
    private double potentialAtProposal(Tape tape, float[] into) {
        tape.reset();
        proposal.clearGradient();
        Tensor logLikelihood = likelihood.of(tape.use(proposal));
        tape.backward(logLikelihood);
        float[] x = proposal.value().data;
        tape.workers.kernels().add(proposal.gradient().data, -1, x, into, 0, size);
        return dot(tape, x, x) / 2 - logLikelihood.scalar();
    }

    private void drawMomentum(Tape tape, Noise draws) {
        Kernels kernels = tape.workers.kernels();
        float[] roots = tape.scratch(size);
        kernels.normal(draws.key(), roots, momentum, 0, size);
        kernels.sqrt(mass, roots, 0, size);
        kernels.multiply(momentum, roots, momentum, 0, size);
        kernels.affine(mass, 0, 1, inverseMass, 0, size);
        kernels.divide(inverseMass, mass, inverseMass, 0, size);
    }

    private double kinetic(Tape tape) {
        float[] velocity = tape.floats(size);
        tape.workers.kernels().multiply(momentum, inverseMass, velocity, 0, size);
        return dot(tape, momentum, velocity) / 2;
    }

    /** Energies are large and only their differences count, so the blocks are added as doubles. */
    private double dot(Tape tape, float[] a, float[] b) {
        Kernels kernels = tape.workers.kernels();
        float[] terms = tape.scratch(size);
        double total = 0;
        for (int from = 0; from < size; from += Workers.BLOCK) {
            int to = Math.min(size, from + Workers.BLOCK);
            kernels.multiply(a, b, terms, from, to);
            total += kernels.sum(terms, from, to);
        }
        return total;
    }
}
