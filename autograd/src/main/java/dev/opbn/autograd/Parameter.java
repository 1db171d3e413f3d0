package dev.opbn.autograd;

import org.ejml.data.FMatrixRMaj;

/** A matrix to be learned, and the gradient gathered for it. It lives outside any tape. */
public final class Parameter {
    final Gradient gradient = new Gradient(null);
    private final FMatrixRMaj value;

    /** Takes the matrix as its own storage. */
    public Parameter(FMatrixRMaj value) {
        this.value = value;
    }

    public static Parameter filled(int rows, int columns, float value) {
        FMatrixRMaj matrix = new FMatrixRMaj(rows, columns);
        matrix.fill(value);
        return new Parameter(matrix);
    }

    /** Draws from N(0, sd^2). */
    public static Parameter normal(int rows, int columns, float sd, Noise noise) {
        try (Tape tape = new Tape(1)) {
            return new Parameter(tape.normal(rows, columns, noise).times(sd).value());
        }
    }

    /** The live matrix, not a copy. */
    public FMatrixRMaj value() {
        return value;
    }

    /** The sum of the gradients since the last optimiser step or {@link #clearGradient}. */
    public FMatrixRMaj gradient() {
        return gradient.sum(value);
    }

    public void clearGradient() {
        gradient.clear();
    }
}
