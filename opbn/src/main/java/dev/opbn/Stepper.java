package dev.opbn;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.fit.Fit;
import dev.opbn.internal.fit.Sampler;
import dev.opbn.internal.fit.search.Training;

/** One fit, a step at a time, for measuring what a step costs. It is for one thread. */
public final class Stepper implements AutoCloseable {
    private final Tape tape;
    private final Fit fit;

    Stepper(Training training, boolean mergeRepeats, int threads) {
        tape = new Tape(threads);
        fit = training.firstFit(mergeRepeats ? Sampler.Repeats.MERGED : Sampler.Repeats.KEPT, tape);
    }

    /** Draws a batch, finds the gradient and moves the weights. Gives the objective from before the move. */
    public double step() {
        return fit.step(tape);
    }

    @Override
    public void close() {
        tape.close();
    }
}
