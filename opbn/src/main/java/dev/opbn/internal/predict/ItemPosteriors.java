package dev.opbn.internal.predict;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.paper.Gaussian;
import dev.opbn.internal.model.paper.Posterior;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/**
 * Items' posteriors, off the tape: a row for each item.
 *
 * @param draws their places in an {@link Ensemble}'s first draws. With none, the means serve as the one draw
 * @param keys each one's row among the training items, or else a negative hash of its id
 */
@SuppressWarnings("ArrayRecordComponent")
public record ItemPosteriors(FMatrixRMaj mean, FMatrixRMaj logSd, List<FMatrixRMaj> draws, int[] keys) {
    private static final float LEAST_VARIANCE = 1e-12f;
    private static final int ROWS_AT_A_TIME = 1024;

    /** Computes the posteriors of a range of items. */
    public interface Source {
        Posterior of(int from, int to);
    }

    /** Independent Gaussians for the training items. */
    public ItemPosteriors(FMatrixRMaj mean, FMatrixRMaj logSd) {
        this(mean, logSd, List.of(), IntStream.range(0, mean.numRows).toArray());
    }

    public static ItemPosteriors empty(int items, int dimensions, int draws) {
        return new ItemPosteriors(
                new FMatrixRMaj(items, dimensions),
                new FMatrixRMaj(items, dimensions),
                Stream.generate(() -> new FMatrixRMaj(items, dimensions))
                        .limit(draws)
                        .toList(),
                IntStream.range(0, items).toArray());
    }

    /** The places in these draws, with their means and sds in the model's coordinates. Resets the tape. */
    public static ItemPosteriors of(List<Draw> draws, List<FMatrixRMaj> places, int[] keys, Tape tape) {
        FMatrixRMaj mean = places.get(0).createLike();
        FMatrixRMaj variance = mean.createLike();
        for (int n = 0; n < draws.size(); n++) {
            // Welford's update.
            tape.reset();
            Tensor gap =
                    Ensemble.aligned(draws.get(n), tape.constant(places.get(n))).minus(tape.constant(mean));
            CommonOps_FDRM.addEquals(
                    variance, n / (n + 1f) / draws.size(), gap.square().value());
            CommonOps_FDRM.addEquals(mean, 1f / (n + 1), gap.value());
        }
        return new ItemPosteriors(mean, logSds(variance, tape), places, keys);
    }

    public static FMatrixRMaj logSds(FMatrixRMaj variances, Tape tape) {
        return tape.constant(variances)
                .plus(LEAST_VARIANCE)
                .log()
                .times(0.5f)
                .value()
                .copy();
    }

    /** Works in pieces, so that the tape stays small. */
    public static ItemPosteriors collect(Tape tape, int items, int dimensions, Source source) {
        ItemPosteriors all = empty(items, dimensions, 0);
        for (int from = 0; from < items; from += ROWS_AT_A_TIME) {
            int to = Math.min(items, from + ROWS_AT_A_TIME);
            tape.reset();
            Posterior piece = source.of(from, to);
            all.set(from, new ItemPosteriors(piece.mean().value(), piece.logSd().value()), 0, to - from);
        }
        return all;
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

    /** The places in one draw, on that draw's own axes. */
    public FMatrixRMaj inDraw(int number) {
        return draws.isEmpty() ? mean : draws.get(number);
    }

    /** The variance of the items' means in one dimension. */
    public double spread(int h) {
        double centre = IntStream.range(0, size())
                .mapToDouble(row -> mean.get(row, h))
                .average()
                .orElse(0);
        return IntStream.range(0, size())
                .mapToDouble(row -> (mean.get(row, h) - centre) * (mean.get(row, h) - centre))
                .average()
                .orElse(0);
    }

    /** A copy in which each of these items has the place of the next of them. */
    public ItemPosteriors swapping(BitSet items) {
        ItemPosteriors copy = empty(size(), dimensions(), draws.size());
        copy.set(0, this, 0, size());
        System.arraycopy(keys, 0, copy.keys, 0, size());
        int[] rows = items.stream().toArray();
        for (int i = 0; i < rows.length; i++) {
            copy.set(rows[i], this, rows[(i + 1) % rows.length], 1);
        }
        return copy;
    }

    /** Copies a run of another's rows into these. */
    public void set(int row, ItemPosteriors source, int sourceRow, int count) {
        int width = dimensions();
        System.arraycopy(source.mean.data, sourceRow * width, mean.data, row * width, count * width);
        System.arraycopy(source.logSd.data, sourceRow * width, logSd.data, row * width, count * width);
        for (int draw = 0; draw < draws.size(); draw++) {
            System.arraycopy(
                    source.inDraw(draw).data, sourceRow * width, draws.get(draw).data, row * width, count * width);
        }
    }

    /** Copies one of another's items, which stays the item that it was. */
    public void adopt(int row, ItemPosteriors source, int sourceRow) {
        set(row, source, sourceRow, 1);
        keys[row] = source.keys[sourceRow];
    }
}
