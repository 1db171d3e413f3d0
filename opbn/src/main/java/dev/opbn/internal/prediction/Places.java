package dev.opbn.internal.prediction;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.elbo.Gaussian;
import dev.opbn.internal.elbo.Posterior;
import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/** Items' posteriors, off the tape: a row for each item. */
public record Places(FMatrixRMaj mean, FMatrixRMaj logSd) {
    private static final int ROWS_AT_A_TIME = 1024;

    /** Computes the posteriors of a range of items. */
    public interface Source {
        Posterior of(int from, int to);
    }

    public static Places empty(int items, int dimensions) {
        return new Places(new FMatrixRMaj(items, dimensions), new FMatrixRMaj(items, dimensions));
    }

    /** Works in pieces, so that the tape stays small. */
    public static Places collect(Tape tape, int items, int dimensions, Source source) {
        Places places = empty(items, dimensions);
        for (int from = 0; from < items; from += ROWS_AT_A_TIME) {
            int to = Math.min(items, from + ROWS_AT_A_TIME);
            tape.reset();
            Posterior piece = source.of(from, to);
            places.set(from, new Places(piece.mean().value(), piece.logSd().value()), 0, to - from);
        }
        return places;
    }

    public int size() {
        return mean.numRows;
    }

    public int dimensions() {
        return mean.numCols;
    }

    public Gaussian on(Tape tape) {
        return new Gaussian(tape.constant(mean), tape.constant(logSd));
    }

    public float[] meanOf(int row) {
        return Arrays.copyOfRange(mean.data, row * dimensions(), (row + 1) * dimensions());
    }

    public float[] sdOf(int row) {
        float[] sd = new float[dimensions()];
        for (int h = 0; h < sd.length; h++) {
            sd[h] = (float) StrictMath.exp(logSd.get(row, h));
        }
        return sd;
    }

    /** Copies a run of another's rows into these. */
    public void set(int row, Places source, int sourceRow, int count) {
        int width = dimensions();
        System.arraycopy(source.mean.data, sourceRow * width, mean.data, row * width, count * width);
        System.arraycopy(source.logSd.data, sourceRow * width, logSd.data, row * width, count * width);
    }
}
