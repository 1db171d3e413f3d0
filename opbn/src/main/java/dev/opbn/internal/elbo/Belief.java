package dev.opbn.internal.elbo;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;

/** A learned Gaussian for each cell of a table, in units in which the prior is N(0, 1). */
record Belief(Parameter mean, Parameter logSd) {
    private static final float FIRST_LOG_SD = -2;

    /** A table whose means start at zero, or with a spread, at random. */
    static Belief of(Weights weights, String name, int rows, int columns, float spread) {
        return new Belief(
                weights.randomTable(name + ".mean", rows, columns, spread),
                weights.filledTable(name + ".logSd", rows, columns, FIRST_LOG_SD));
    }

    Gaussian on(Tape tape) {
        return new Gaussian(tape.use(mean), tape.use(logSd));
    }
}
