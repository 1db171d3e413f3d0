package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;

/** A learned Gaussian for each cell of a table, in units in which the prior is N(0, 1). */
record GaussianTable(Parameter mean, Parameter logSd) {
    private static final float FIRST_LOG_SD = -2;

    /** A table whose means start at zero, or with a spread, at random. */
    static GaussianTable of(Weights weights, String name, Axis axis, int rows, int columns, float spread) {
        return new GaussianTable(
                weights.table(name + ".mean", axis, rows, columns, 0, spread),
                weights.table(name + ".logSd", axis, rows, columns, FIRST_LOG_SD, 0));
    }

    Gaussian on(Tape tape) {
        return new Gaussian(tape.use(mean), tape.use(logSd));
    }
}
