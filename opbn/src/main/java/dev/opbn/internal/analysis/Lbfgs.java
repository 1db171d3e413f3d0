package dev.opbn.internal.analysis;

import static dev.opbn.internal.stats.Numerics.add;
import static dev.opbn.internal.stats.Numerics.dot;

import java.util.ArrayList;
import java.util.List;

/** Minimises a smooth function by limited-memory BFGS, with a diagonal preconditioner and a backtracking line search. */
final class Lbfgs {
    private static final int MEMORY = 8;
    private static final int MOST_STEPS = 400;
    private static final int MOST_HALVINGS = 30;
    private static final int PATIENCE = 4;

    /** Returns its value at {@code at}, and overwrites {@code gradient}. */
    interface Differentiable {
        double evaluate(double[] at, double[] gradient);
    }

    private record Secant(double[] step, double[] change, double curvature) {}

    private Lbfgs() {}

    /**
     * Moves {@code at} to a minimum, and returns the value there.
     *
     * @param spreads roughly the inverse of each variable's curvature; 0 holds it still
     * @param tolerance it stops when the last few steps gained less than this
     */
    static double minimise(Differentiable function, double[] at, double[] spreads, double tolerance) {
        List<Secant> memory = new ArrayList<>();
        double[] values = new double[MOST_STEPS + 1];
        double[] gradient = new double[at.length];
        values[0] = function.evaluate(at, gradient);
        for (int steps = 0; ; steps++) {
            if (steps == MOST_STEPS || (steps >= PATIENCE && values[steps - PATIENCE] - values[steps] < tolerance)) {
                return values[steps];
            }
            double[] step = direction(gradient, memory, spreads);
            double[] change = new double[at.length];
            values[steps + 1] = search(function, at, values[steps], gradient, step, change);
            if (!(values[steps + 1] < values[steps])) {
                return values[steps];
            }
            add(at, 1, step);
            add(change, -1, gradient);
            add(gradient, 1, change);
            if (dot(step, change) > 0) {
                memory.add(new Secant(step, change, dot(step, change)));
            } else {
                // Where the function curves downwards, the old curvatures would keep every step tiny.
                memory.clear();
            }
            if (memory.size() > MEMORY) {
                memory.remove(0);
            }
        }
    }

    /** Halves the step until it gains enough. Returns the value at its end, or NaN. */
    private static double search(
            Differentiable function,
            double[] at,
            double value,
            double[] gradient,
            double[] step,
            double[] nextGradient) {
        for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
            double[] next = at.clone();
            add(next, 1, step);
            double reached = function.evaluate(next, nextGradient);
            if (reached <= value + 1e-4 * dot(gradient, step)) {
                return reached;
            }
            add(step, -0.5, step);
        }
        return Double.NaN;
    }

    private static double[] direction(double[] gradient, List<Secant> memory, double[] spreads) {
        double[] direction = new double[gradient.length];
        add(direction, -1, gradient);
        double[] shares = new double[memory.size()];
        for (int i = memory.size() - 1; i >= 0; i--) {
            shares[i] = dot(memory.get(i).step, direction) / memory.get(i).curvature;
            add(direction, -shares[i], memory.get(i).change);
        }
        double size = memory.isEmpty() ? 1 : size(memory.get(memory.size() - 1), spreads);
        for (int i = 0; i < direction.length; i++) {
            direction[i] *= size * spreads[i];
        }
        for (int i = 0; i < memory.size(); i++) {
            Secant secant = memory.get(i);
            add(direction, shares[i] - dot(secant.change, direction) / secant.curvature, secant.step);
        }
        return direction;
    }

    private static double size(Secant last, double[] spreads) {
        double norm = 0;
        for (int i = 0; i < spreads.length; i++) {
            norm += spreads[i] * last.change[i] * last.change[i];
        }
        return last.curvature / norm;
    }
}
