package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Lanes.EXACT;
import static dev.opbn.autograd.internal.Lanes.FLOATS;
import static dev.opbn.autograd.internal.Lanes.LANES;
import static jdk.incubator.vector.VectorOperators.ADD;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Distances on the Vector API. A row is only a few vectors long, too short for a loop of its own, so each kernel runs
 * over many pairs for a few columns.
 */
final class VectorPairKernels implements PairKernels {
    /** Most of a turn goes to finding the two rows, so the hottest kernels take two vectors of each. */
    private static final int STRIDE = 2 * LANES;

    private final ProductKernels products = new VectorProductKernels();

    /** So few pairs' rows and sums stay in the cache from one vector of columns to the next. */
    private static final int BLOCK = 256;

    private final float[] sums = new float[BLOCK * LANES];

    private interface Columns {
        void run(int column, int from, int to);
    }

    @Override
    public ProductKernels products() {
        return products;
    }

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public int stride() {
        return STRIDE;
    }

    @Override
    public void squaredDistances(Pairs pairs, float[] x, float[] out) {
        if (pairs.comeInRuns()) {
            sum(pairs, STRIDE, out, byRuns(pairs, (h, from, to) -> addSquaresOfRun(pairs, x, h, from, to)));
        } else {
            sum(pairs, STRIDE, out, (h, from, to) -> addSquares(pairs, x, h, from, to));
        }
    }

    @Override
    public void addSquaredDistanceGradients(Pairs pairs, float[] x, float[] g, float[] dx, float[] dMasks) {
        if (pairs.comeInRuns()) {
            forBlocks(
                    pairs,
                    STRIDE,
                    byRuns(pairs, (h, from, to) -> addSquareSlopesOfRun(pairs, x, g, dx, dMasks, h, from, to)));
        } else {
            forBlocks(pairs, LANES, (h, from, to) -> addSquareSlopes(pairs, x, g, dx, dMasks, h, from, to));
        }
    }

    @Override
    public void symmetricKl(Pairs pairs, Gaussians q, float[] out) {
        sum(pairs, LANES, out, (h, from, to) -> addDivergences(pairs, q, h, from, to));
    }

    @Override
    public void addSymmetricKlGradients(
            Pairs pairs, Gaussians q, float[] g, float[] dMean, float[] dLogSd, float[] dMasks) {
        forBlocks(pairs, LANES, (h, from, to) -> addDivergenceSlopes(pairs, q, g, dMean, dLogSd, dMasks, h, from, to));
    }

    private static Columns byRuns(Pairs pairs, Columns kernel) {
        return (h, from, to) -> {
            for (int start = from, end; start < to; start = end) {
                end = pairs.endOfRun(start, to);
                kernel.run(h, start, end);
            }
        };
    }

    private static void forBlocks(Pairs pairs, int columns, Columns kernel) {
        for (int from = 0; from < pairs.count(); from += BLOCK) {
            for (int h = 0; h < pairs.width(); h += columns) {
                kernel.run(h, from, Math.min(pairs.count(), from + BLOCK));
            }
        }
    }

    private void sum(Pairs pairs, int columns, float[] out, Columns terms) {
        for (int from = 0; from < pairs.count(); from += BLOCK) {
            int to = Math.min(pairs.count(), from + BLOCK);
            int vectors = Lanes.end(0, to - from + LANES - 1);
            Arrays.fill(sums, 0, vectors * LANES, 0);
            for (int h = 0; h < pairs.width(); h += columns) {
                terms.run(h, from, to);
            }
            VectorFolds.addLanes(sums, vectors);
            System.arraycopy(sums, 0, out, from, to - from);
        }
    }

    void addSquares(Pairs pairs, float[] x, int h, int from, int to) {
        if (from == to) return;
        int[] first = pairs.first(), second = pairs.second(), maskRows = pairs.maskRows();
        float[] masks = pairs.masks();
        int width = pairs.width();
        for (int p = from; p < to; p++) {
            int a = first[p] * width + h, b = second[p] * width + h, m = maskRows[p] * width + h;
            FloatVector gap = FloatVector.fromArray(FLOATS, x, a).sub(FloatVector.fromArray(FLOATS, x, b));
            FloatVector next =
                    FloatVector.fromArray(FLOATS, x, a + LANES).sub(FloatVector.fromArray(FLOATS, x, b + LANES));
            gap.mul(gap)
                    .mul(FloatVector.fromArray(FLOATS, masks, m))
                    .add(next.mul(next).mul(FloatVector.fromArray(FLOATS, masks, m + LANES)))
                    .add(FloatVector.fromArray(FLOATS, sums, (p - from) * LANES))
                    .intoArray(sums, (p - from) * LANES);
        }
    }

    void addSquareSlopes(Pairs pairs, float[] x, float[] g, float[] dx, float[] dMasks, int h, int from, int to) {
        if (from == to) return;
        int[] first = pairs.first(), second = pairs.second(), maskRows = pairs.maskRows();
        float[] masks = pairs.masks();
        int width = pairs.width();
        for (int p = from; p < to; p++) {
            int a = first[p] * width + h, b = second[p] * width + h, m = maskRows[p] * width + h;
            FloatVector gap = FloatVector.fromArray(FLOATS, x, a).sub(FloatVector.fromArray(FLOATS, x, b));
            FloatVector pull = gap.mul(g[p]);
            FloatVector slope = pull.add(pull).mul(FloatVector.fromArray(FLOATS, masks, m));
            FloatVector.fromArray(FLOATS, dMasks, m).add(pull.mul(gap)).intoArray(dMasks, m);
            FloatVector.fromArray(FLOATS, dx, a).add(slope).intoArray(dx, a);
            FloatVector.fromArray(FLOATS, dx, b).sub(slope).intoArray(dx, b);
        }
    }

    /** Of pairs that share their first row and their mask, which stay in registers. */
    void addSquaresOfRun(Pairs pairs, float[] x, int h, int from, int to) {
        if (from == to) return;
        int[] second = pairs.second();
        int width = pairs.width(), a = pairs.first()[from] * width + h, m = pairs.maskRows()[from] * width + h;
        FloatVector row = FloatVector.fromArray(FLOATS, x, a), nextRow = FloatVector.fromArray(FLOATS, x, a + LANES);
        FloatVector mask = FloatVector.fromArray(FLOATS, pairs.masks(), m),
                nextMask = FloatVector.fromArray(FLOATS, pairs.masks(), m + LANES);
        for (int p = from; p < to; p++) {
            int b = second[p] * width + h, at = (p & (BLOCK - 1)) * LANES;
            FloatVector gap = row.sub(FloatVector.fromArray(FLOATS, x, b));
            FloatVector next = nextRow.sub(FloatVector.fromArray(FLOATS, x, b + LANES));
            gap.mul(gap)
                    .mul(mask)
                    .add(next.mul(next).mul(nextMask))
                    .add(FloatVector.fromArray(FLOATS, sums, at))
                    .intoArray(sums, at);
        }
    }

    void addSquareSlopesOfRun(Pairs pairs, float[] x, float[] g, float[] dx, float[] dMasks, int h, int from, int to) {
        if (from == to) return;
        int[] second = pairs.second();
        int width = pairs.width(), a = pairs.first()[from] * width + h, m = pairs.maskRows()[from] * width + h;
        FloatVector row = FloatVector.fromArray(FLOATS, x, a), nextRow = FloatVector.fromArray(FLOATS, x, a + LANES);
        FloatVector twiceMask = FloatVector.fromArray(FLOATS, pairs.masks(), m).mul(2),
                twiceNextMask =
                        FloatVector.fromArray(FLOATS, pairs.masks(), m + LANES).mul(2);
        FloatVector maskSlope = FloatVector.fromArray(FLOATS, dMasks, m),
                nextMaskSlope = FloatVector.fromArray(FLOATS, dMasks, m + LANES);
        FloatVector rowSlope = FloatVector.zero(FLOATS), nextRowSlope = rowSlope;
        for (int p = from; p < to; p++) {
            int b = second[p] * width + h;
            FloatVector gap = row.sub(FloatVector.fromArray(FLOATS, x, b));
            FloatVector next = nextRow.sub(FloatVector.fromArray(FLOATS, x, b + LANES));
            FloatVector pull = gap.mul(g[p]), nextPull = next.mul(g[p]);
            FloatVector slope = pull.mul(twiceMask), nextSlope = nextPull.mul(twiceNextMask);
            maskSlope = maskSlope.lanewise(ADD, pull.mul(gap));
            nextMaskSlope = nextMaskSlope.lanewise(ADD, nextPull.mul(next));
            rowSlope = rowSlope.lanewise(ADD, slope);
            nextRowSlope = nextRowSlope.lanewise(ADD, nextSlope);
            FloatVector.fromArray(FLOATS, dx, b).sub(slope).intoArray(dx, b);
            FloatVector.fromArray(FLOATS, dx, b + LANES).sub(nextSlope).intoArray(dx, b + LANES);
        }
        EXACT.cast(maskSlope).intoArray(dMasks, m);
        EXACT.cast(nextMaskSlope).intoArray(dMasks, m + LANES);
        FloatVector.fromArray(FLOATS, dx, a).add(EXACT.cast(rowSlope)).intoArray(dx, a);
        FloatVector.fromArray(FLOATS, dx, a + LANES)
                .add(EXACT.cast(nextRowSlope))
                .intoArray(dx, a + LANES);
    }

    private void addDivergences(Pairs pairs, Gaussians q, int h, int from, int to) {
        int[] first = pairs.first(), second = pairs.second(), maskRows = pairs.maskRows();
        float[] masks = pairs.masks(), mean = q.mean(), variance = q.variance(), precision = q.precision();
        int width = pairs.width();
        for (int p = from; p < to; p++) {
            int a = first[p] * width + h, b = second[p] * width + h, m = maskRows[p] * width + h;
            FloatVector gap = FloatVector.fromArray(FLOATS, mean, a).sub(FloatVector.fromArray(FLOATS, mean, b));
            FloatVector pa = FloatVector.fromArray(FLOATS, precision, a);
            FloatVector pb = FloatVector.fromArray(FLOATS, precision, b);
            FloatVector.fromArray(FLOATS, variance, a)
                    .sub(FloatVector.fromArray(FLOATS, variance, b))
                    .mul(pb.sub(pa))
                    .add(gap.mul(gap).mul(pa.add(pb)))
                    .mul(FloatVector.fromArray(FLOATS, masks, m).mul(0.25f))
                    .add(FloatVector.fromArray(FLOATS, sums, (p - from) * LANES))
                    .intoArray(sums, (p - from) * LANES);
        }
    }

    private static void addDivergenceSlopes(
            Pairs pairs,
            Gaussians q,
            float[] g,
            float[] dMean,
            float[] dLogSd,
            float[] dMasks,
            int h,
            int from,
            int to) {
        int[] first = pairs.first(), second = pairs.second(), maskRows = pairs.maskRows();
        float[] masks = pairs.masks(), mean = q.mean(), variance = q.variance(), precision = q.precision();
        int width = pairs.width();
        for (int p = from; p < to; p++) {
            int a = first[p] * width + h, b = second[p] * width + h, m = maskRows[p] * width + h;
            FloatVector gap = FloatVector.fromArray(FLOATS, mean, a).sub(FloatVector.fromArray(FLOATS, mean, b));
            FloatVector va = FloatVector.fromArray(FLOATS, variance, a);
            FloatVector vb = FloatVector.fromArray(FLOATS, variance, b);
            FloatVector pa = FloatVector.fromArray(FLOATS, precision, a);
            FloatVector pb = FloatVector.fromArray(FLOATS, precision, b);
            FloatVector weight = FloatVector.fromArray(FLOATS, masks, m).mul(g[p] * 0.5f);
            FloatVector pull = gap.mul(pa.add(pb));
            FloatVector term = va.sub(vb).mul(pb.sub(pa)).add(pull.mul(gap)).mul(g[p] * 0.25f);
            FloatVector.fromArray(FLOATS, dMasks, m).add(term).intoArray(dMasks, m);
            FloatVector slope = pull.mul(weight);
            FloatVector.fromArray(FLOATS, dMean, a).add(slope).intoArray(dMean, a);
            FloatVector.fromArray(FLOATS, dMean, b).sub(slope).intoArray(dMean, b);
            FloatVector ratios = va.mul(pb).sub(vb.mul(pa));
            FloatVector square = gap.mul(gap);
            FloatVector.fromArray(FLOATS, dLogSd, a)
                    .add(ratios.sub(square.mul(pa)).mul(weight))
                    .intoArray(dLogSd, a);
            FloatVector.fromArray(FLOATS, dLogSd, b)
                    .sub(ratios.add(square.mul(pb)).mul(weight))
                    .intoArray(dLogSd, b);
        }
    }
}
