package dev.opbn.autograd;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.ejml.data.FMatrixRMaj;

/**
 * Checks a function on the tape against a double-precision reference: its value, and for each parameter its slope along
 * a random direction. The reference is differenced because float32 is too coarse for that.
 */
public final class GradientChecker {
    private static final double STEP = 1e-6;
    private static final double TOLERANCE = 1e-3;
    private static final double FLOOR = 1e-5;

    private GradientChecker() {}

    /**
     * Runs the check, and leaves the parameters' gradients cleared.
     *
     * @param function builds a 1 x 1 tensor from the parameters
     * @param reference computes the same from each parameter's elements, row by row
     * @param noise draws the directions
     * @throws AssertionError if the two disagree by more than a thousandth
     */
    public static void check(
            List<Parameter> parameters,
            Function<Tape, Tensor> function,
            ToDoubleFunction<double[][]> reference,
            Noise noise) {
        double[][] point = parameters.stream().map(p -> widen(p.value())).toArray(double[][]::new);
        parameters.forEach(Parameter::clearGradient);
        try (Tape tape = new Tape(1)) {
            Tensor result = function.apply(tape);
            double expected = reference.applyAsDouble(point);
            compare("The value", result.scalar(), expected, Math.max(1, Math.abs(expected)));
            tape.backward(result);
            for (int p = 0; p < point.length; p++) {
                checkSlope(p, widen(parameters.get(p).gradient()), point, reference, noise.at(p));
            }
        } finally {
            parameters.forEach(Parameter::clearGradient);
        }
    }

    private static void checkSlope(
            int p, double[] gradient, double[][] point, ToDoubleFunction<double[][]> reference, Noise noise) {
        double[][] ahead = point.clone();
        double[][] behind = point.clone();
        ahead[p] = point[p].clone();
        behind[p] = point[p].clone();
        double slope = 0;
        double squaredNorm = 0;
        for (int i = 0; i < gradient.length; i++) {
            double direction = (noise.integer(2L * i, 2) * 2 - 1) * (0.5 + noise.uniform(2L * i + 1));
            ahead[p][i] += STEP * direction;
            behind[p][i] -= STEP * direction;
            slope += gradient[i] * direction;
            squaredNorm += gradient[i] * gradient[i];
        }
        double expected = (reference.applyAsDouble(ahead) - reference.applyAsDouble(behind)) / (2 * STEP);
        compare("The slope for parameter " + p, slope, expected, Math.sqrt(squaredNorm));
    }

    private static void compare(String what, double actual, double expected, double scale) {
        if (!(Math.abs(actual - expected) <= TOLERANCE * scale + FLOOR) || !Double.isFinite(actual)) {
            throw new AssertionError(String.format(
                    Locale.ROOT, "%s is %g on the tape, but %g by the reference", what, actual, expected));
        }
    }

    private static double[] widen(FMatrixRMaj matrix) {
        double[] elements = new double[matrix.getNumElements()];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = matrix.data[i];
        }
        return elements;
    }
}
