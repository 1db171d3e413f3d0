package dev.opbn.internal.predict;

import dev.opbn.internal.stats.LinearAlgebra;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DGrowArray;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.SingularOps_DDRM;

/** One question's space, turned to its principal axes. A model may spread a plane over all of its own dimensions. */
public final class PrincipalSpace {
    private static final int MOST_ITEMS = 1000;

    private final ItemPosteriors posteriors;
    private final float[] mask;
    private final DMatrixRMaj axes;
    private final double[] variances;
    private final Int2ObjectOpenHashMap<double[]> places = new Int2ObjectOpenHashMap<>();

    public PrincipalSpace(ItemPosteriors posteriors, float[] mask) {
        this.posteriors = posteriors;
        this.mask = mask;
        int[] sample =
                LinearAlgebra.spreadSample(IntStream.range(0, posteriors.size()).toArray(), MOST_ITEMS);
        DMatrixRMaj points =
                new DMatrixRMaj(Arrays.stream(sample).mapToObj(this::masked).toArray(double[][]::new));
        DMatrixRMaj sums = CommonOps_DDRM.sumCols(points, null);
        DMatrixRMaj scatter = CommonOps_DDRM.multTransA(points, points, null);
        CommonOps_DDRM.multAddTransA(-1.0 / sample.length, sums, sums, scatter);

        axes = new DMatrixRMaj(mask.length, mask.length);
        DGrowArray values = new DGrowArray(mask.length);
        // For a covariance, the singular vectors are the eigenvectors, and come sorted.
        SingularOps_DDRM.svd(scatter, null, values, axes);
        variances = values.data;
    }

    /** The fewest axes that carry this share of the variance. */
    int axesFor(double share) {
        double wanted = share * Arrays.stream(variances).sum();
        int count = 1;
        for (double carried = variances[0]; carried < wanted; count++) {
            carried += variances[count];
        }
        return count;
    }

    /** For each k, the squared distance between two items along the first k + 1 axes. */
    double[] squaredDistances(int one, int other) {
        double[] a = place(one);
        double[] b = place(other);
        double[] sums = new double[a.length];
        for (int k = 0; k < sums.length; k++) {
            sums[k] = (k == 0 ? 0 : sums[k - 1]) + (a[k] - b[k]) * (a[k] - b[k]);
        }
        return sums;
    }

    /** The item's coordinates along the axes, the widest first. */
    public double[] place(int item) {
        return places.computeIfAbsent(
                item, absent -> CommonOps_DDRM.mult(axes, DMatrixRMaj.wrap(mask.length, 1, masked(item)), null).data);
    }

    private double[] masked(int item) {
        double[] place = new double[mask.length];
        Arrays.setAll(place, h -> posteriors.mean().get(item, h) * Math.sqrt(mask[h]));
        return place;
    }
}
