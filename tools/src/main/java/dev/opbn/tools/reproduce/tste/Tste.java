package dev.opbn.tools.reproduce.tste;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Optimizer;
import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Judgments;
import java.util.List;

/**
 * t-distributed stochastic triplet embedding (van der Maaten and Weinberger, 2012), with one degree of freedom fewer
 * than dimensions, and with {@code penalty} times the squared coordinates added to the loss summed over votes.
 */
public record Tste(int dimensions, double penalty) {
    private static final int STEPS = 300;
    private static final double FIRST_RATE = 0.15;
    private static final float FIRST_SD = 0.05f;

    /** Fits a point for each id, and gives each test row's log odds. Both sets must be over the same ids. */
    public float[] margins(Judgments training, Judgments test, long seed) {
        Parameter points = Parameter.normal(training.ids().size(), dimensions, FIRST_SD, Noise.of(seed));
        PairedVotes votes = PairedVotes.of(training);
        Optimizer adam = Optimizer.adam(List.of(points), 0);
        try (Tape tape = new Tape(1)) {
            for (int step = 0; step < STEPS; step++) {
                tape.backward(loss(tape.use(points), votes));
                adam.step(tape, FIRST_RATE * (STEPS - step) / STEPS);
                tape.reset();
            }
            return margins(tape.use(points), PairedVotes.of(test)).toArray();
        }
    }

    Tensor loss(Tensor points, PairedVotes votes) {
        Tensor counts = points.tape().constant(votes.counts());
        Tensor logLikelihood = margins(points, votes).logSigmoid().times(counts).sum();
        return points.square().sum().times((float) penalty).minus(logLikelihood);
    }

    private Tensor margins(Tensor points, PairedVotes votes) {
        float freedom = Math.max(1, dimensions - 1);
        Tensor squares = points.rows(votes.firsts())
                .minus(points.rows(votes.seconds()))
                .square()
                .rowSums();
        Tensor logKernel = squares.times(1 / freedom).plus(1).log().times(-(freedom + 1) / 2);
        return logKernel.rows(votes.closerPairs()).minus(logKernel.rows(votes.fartherPairs()));
    }
}
