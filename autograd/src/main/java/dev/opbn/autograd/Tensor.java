package dev.opbn.autograd;

import dev.opbn.autograd.internal.Kernels;
import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;
import org.jspecify.annotations.Nullable;

/**
 * A float32 matrix on a {@link Tape}, good until the tape is reset. Elementwise ops take operands of one shape; nothing
 * is broadcast.
 */
public final class Tensor {
    private final Tape tape;
    private final long epoch;
    private final FMatrixRMaj value;
    private final @Nullable Gradient gradient;
    private @Nullable Backward backward;

    /** An op's rule for passing a gradient on to its inputs. */
    @FunctionalInterface
    public interface Backward {
        /** Adds to the {@link Tensor#gradient} of each input that needs one, given the result's gradient. */
        void propagate(float[] resultGradient);
    }

    /** Work on one block of a value or a gradient. */
    interface Block {
        void run(Kernels kernels, float[] target, int from, int to);
    }

    Tensor(Tape tape, FMatrixRMaj value, @Nullable Gradient gradient) {
        this.tape = tape;
        this.epoch = tape.epoch();
        this.value = value;
        this.gradient = gradient;
    }

    public Tape tape() {
        return tape;
    }

    /** The live storage, row by row. Its array may be longer than the matrix. */
    public FMatrixRMaj value() {
        if (epoch != tape.epoch()) {
            throw new IllegalStateException("The tensor's tape has been reset; copy what you need before resetting");
        }
        return value;
    }

    public int rowCount() {
        return value().numRows;
    }

    public int columnCount() {
        return value().numCols;
    }

    /** The one element of a 1 x 1 tensor. */
    public float scalar() {
        if (size() != 1) {
            throw new IllegalStateException("The tensor is " + this + ", not 1 x 1");
        }
        return value.data[0];
    }

    /** A copy of the elements, row by row. */
    public float[] toArray() {
        return Arrays.copyOf(data(), size());
    }

    public boolean needsGradient() {
        return gradient != null;
    }

    /** The gradient gathered so far, for an op to add to. A result's is dropped once its own rule has run. */
    public FMatrixRMaj gradient() {
        return gradientSum().sum(value());
    }

    /** Sets the rule of an op begun with {@link Tape#result}, and returns this tensor. */
    public Tensor onBackward(Backward rule) {
        backward = rule;
        return this;
    }

    /** The same value, through which no gradient flows. */
    public Tensor detached() {
        return tape.constant(value());
    }

    /** The elementwise sum. Here and in the other arithmetic, the other may be one number, row or column for all. */
    public Tensor plus(Tensor other) {
        return spreads(other) ? Broadcasts.plusScalar(this, 1, other) : Arithmetic.add(this, 1, matched(other));
    }

    public Tensor minus(Tensor other) {
        return spreads(other) ? Broadcasts.plusScalar(this, -1, other) : Arithmetic.add(this, -1, matched(other));
    }

    /** The elementwise product. */
    public Tensor times(Tensor other) {
        return spreads(other) ? Broadcasts.timesScalar(this, other) : Arithmetic.multiply(this, matched(other));
    }

    public Tensor dividedBy(Tensor other) {
        return spreads(other) ? times(other.reciprocal()) : Arithmetic.divide(this, matched(other));
    }

    /** Each element, which must be positive, to the power of a 1 x 1 tensor. */
    public Tensor power(Tensor exponent) {
        return Functions.power(this, exponent);
    }

    public Tensor reciprocal() {
        return Arithmetic.divide(detached().like().fill((k, out, from, to) -> Arrays.fill(out, from, to, 1)), this);
    }

    public Tensor plus(float shift) {
        return Arithmetic.affine(this, 1, shift);
    }

    public Tensor times(float scale) {
        return Arithmetic.affine(this, scale, 0);
    }

    public Tensor negated() {
        return times(-1);
    }

    public Tensor square() {
        return Arithmetic.square(this);
    }

    public Tensor sqrt() {
        return Functions.sqrt(this);
    }

    /** The exponential, of arguments clamped to the range from -80 to 80. */
    public Tensor exp() {
        return Functions.exp(this);
    }

    public Tensor log() {
        return Functions.log(this);
    }

    public Tensor tanh() {
        return Functions.tanh(this);
    }

    public Tensor sigmoid() {
        return Functions.sigmoid(this);
    }

    /** log(1 + exp(x)), without overflow. */
    public Tensor softplus() {
        return Functions.softplus(this);
    }

    /** max(x, 0). */
    public Tensor rectified() {
        return Functions.rectified(this);
    }

    public Tensor logSigmoid() {
        return negated().softplus().negated();
    }

    /** x sigmoid(x). */
    public Tensor silu() {
        return times(sigmoid());
    }

    /** 1 where an element is below zero, and 0 elsewhere. It has no gradient. */
    public Tensor isNegative() {
        return Functions.isNegative(this);
    }

    /** Zeroes each element with probability {@code rate}, and scales the rest up to keep the mean. */
    public Tensor dropout(float rate, Noise noise) {
        return Functions.dropout(this, rate, noise);
    }

    /** The log density of each element under N(mean, sd^2). */
    public Tensor normalLogDensity(Tensor mean, Tensor sd) {
        return Densities.normal(this, mean, sd);
    }

    /** The log probability of each element, from 0 to 1, under Bernoulli(sigmoid(logit)). */
    public Tensor bernoulliLogDensity(Tensor logits) {
        return Densities.bernoulli(this, logits);
    }

    /** A draw from N(this, exp(logSd)^2), made from the draws that {@link Tape#normal} gives for the noise. */
    public Tensor perturbed(Tensor logSd, Noise noise) {
        return Posteriors.perturbed(this, logSd, noise);
    }

    /** KL(N(this, exp(logSd)^2) || N(0, 1)), summed over all elements. */
    public Tensor klToStandardNormal(Tensor logSd) {
        return Posteriors.klToStandardNormal(this, logSd);
    }

    /**
     * A column that holds the squared distance between rows {@code first[p]} and {@code second[p]}, for each pair p.
     * Pairs in the order of their first rows take half the time. Leave the arrays unchanged until the next reset.
     */
    public Tensor squaredDistances(int[] first, int[] second) {
        return squaredDistances(first, second, Distances.noMask(this), new int[first.length]);
    }

    /** Squared distances in which row {@code maskRows[p]} of the masks weighs the columns' terms of pair p. */
    public Tensor squaredDistances(int[] first, int[] second, Tensor masks, int[] maskRows) {
        return Distances.squared(this, first, second, masks, maskRows);
    }

    /** The inner product of the rows of each pair p, in which row {@code maskRows[p]} of the masks weighs the terms. */
    public Tensor innerProducts(int[] first, int[] second, Tensor masks, int[] maskRows) {
        return Distances.innerProducts(this, first, second, masks, maskRows);
    }

    /**
     * A column that holds (KL(a || b) + KL(b || a)) / 2 for each pair p, where a and b are rows {@code first[p]} and
     * {@code second[p]} of N(this, exp(logSd)^2). Leave the arrays unchanged until the next reset.
     */
    public Tensor symmetricKl(Tensor logSd, int[] first, int[] second) {
        return symmetricKl(logSd, first, second, Distances.noMask(this), new int[first.length]);
    }

    /** Symmetric KL divergences in which row {@code maskRows[p]} of the masks weighs the columns' terms of pair p. */
    public Tensor symmetricKl(Tensor logSd, int[] first, int[] second, Tensor masks, int[] maskRows) {
        return Distances.symmetricKl(this, logSd, first, second, masks, maskRows);
    }

    /**
     * From a column of utilities, a column that holds each trial's log probability. Trial t owns the rows from {@code
     * starts[t]} to {@code starts[t + 1] - 1}. Its first {@code picks[t]} rows were chosen in that order, each by a
     * softmax over the rows that were left. Leave the arrays unchanged until the next reset.
     */
    public Tensor plackettLuce(int[] starts, int[] picks) {
        return new PlackettLuce(this, starts, picks).logProbabilities();
    }

    /** The matrix product. */
    public Tensor matmul(Tensor other) {
        return Products.multiply(this, other, null);
    }

    /** The matrix product, with a row of biases added to each of its rows. */
    public Tensor matmul(Tensor other, Tensor bias) {
        return Products.multiply(this, other, bias);
    }

    /** The rows at these indices, which may repeat. Leave the array unchanged until the next reset. */
    public Tensor rows(int[] indices) {
        return Selections.rows(this, indices);
    }

    /** The columns from {@code from}, inclusive, to {@code to}, exclusive. */
    public Tensor columns(int from, int to) {
        return Selections.columns(this, from, to);
    }

    public Tensor sum() {
        return Reductions.sum(this);
    }

    public Tensor mean() {
        return sum().times(1f / size());
    }

    /** A table of so many rows, each the sum of those rows of this tensor that have its number. It is the transpose of {@link #rows}. */
    public Tensor sumsByRow(int[] numbers, int count) {
        return Selections.sumsByRow(this, numbers, count);
    }

    /** A run of the elements, from the one at {@code first}, laid out in rows. */
    public Tensor slice(int first, int rows, int columns) {
        return Selections.slice(this, first, rows, columns);
    }

    /** A longer column, with this one's row r in each place from {@code starts[r]} up to {@code starts[r + 1]}. */
    public Tensor repeated(int[] starts) {
        return Broadcasts.repeated(this, starts);
    }

    /** A column that holds the sum of each row. */
    public Tensor rowSums() {
        return Reductions.rowSums(this);
    }

    @Override
    public String toString() {
        return value.numRows + " x " + value.numCols;
    }

    int size() {
        return value().getNumElements();
    }

    float[] data() {
        return value().data;
    }

    private boolean spreads(Tensor other) {
        return other.size() == 1 && size() != 1;
    }

    private Tensor matched(Tensor other) {
        return Broadcasts.expanded(other, rowCount(), columnCount());
    }

    /** The result of an elementwise op on this tensor alone. */
    Tensor like() {
        return tape.result(rowCount(), columnCount(), needsGradient());
    }

    /** The result of an elementwise op on this tensor and another. */
    Tensor like(Tensor other) {
        requireSameShape(other);
        return tape.result(rowCount(), columnCount(), needsGradient() || other.needsGradient());
    }

    void requireSameShape(Tensor other) {
        tape.requireOwn(other);
        if (rowCount() != other.rowCount() || columnCount() != other.columnCount()) {
            throw new IllegalArgumentException("The shapes differ: " + this + " and " + other);
        }
    }

    void requireRows(int[] indices) {
        int last = rowCount() - 1;
        // With no branch, the JIT vectorizes this. An index out of range sets the sign bit.
        int signs = 0;
        for (int i = 0; i < indices.length; i++) {
            signs |= indices[i] | (last - indices[i]);
        }
        if (signs < 0) {
            int wrong = Arrays.stream(indices)
                    .filter(index -> index < 0 || index > last)
                    .findFirst()
                    .orElseThrow();
            throw new IndexOutOfBoundsException("A tensor of " + this + " has no row " + wrong);
        }
    }

    /** The gradient to add to or, if none is needed, space where the terms are lost. */
    float[] gradientOrSink() {
        // Old values could be denormal, and slow to add to.
        return needsGradient()
                ? gradient().data
                : like().fill((k, out, from, to) -> Arrays.fill(out, from, to, 0))
                        .data();
    }

    /** Computes this tensor's elements, block by block. */
    Tensor fill(Block elements) {
        float[] out = data();
        tape.workers.forBlocks(size(), (kernels, from, to) -> elements.run(kernels, out, from, to));
        return this;
    }

    /** Adds a term to the gradient, block by block, if one is needed. */
    void accumulate(Block term) {
        if (gradient == null) {
            return;
        }
        boolean first = gradient.begin(value);
        float[] sum = gradient.matrix.data;
        tape.workers.forBlocks(size(), (kernels, from, to) -> {
            if (first) {
                Arrays.fill(sum, from, to, 0);
            }
            term.run(kernels, sum, from, to);
        });
    }

    Gradient gradientSum() {
        if (gradient == null) {
            throw new IllegalStateException("The tensor depends on no parameter; ask needsGradient() first");
        }
        return gradient;
    }

    void propagate() {
        if (gradientSum().isWritten()) {
            if (backward == null) {
                throw new IllegalStateException("An op of shape " + this + " has no rule; give it one with onBackward");
            }
            backward.propagate(gradientSum().matrix.data);
            gradientSum().clear();
        }
    }
}
