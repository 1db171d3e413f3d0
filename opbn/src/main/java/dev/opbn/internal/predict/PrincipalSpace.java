package dev.opbn.internal.predict;

import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.PointCloud;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One question's space, turned to its principal axes. A model may spread a plane over all of its own dimensions. */
final class PrincipalSpace {
    private static final int MOST_ITEMS = 1000;

    private final ItemPosteriors posteriors;
    private final float[] mask;
    private final PointCloud.Axis[] axes;
    private final Int2ObjectOpenHashMap<double[]> places = new Int2ObjectOpenHashMap<>();

    PrincipalSpace(ItemPosteriors posteriors, float[] mask) {
        this.posteriors = posteriors;
        this.mask = mask;
        int[] sample =
                LinearAlgebra.spreadSample(IntStream.range(0, posteriors.size()).toArray(), MOST_ITEMS);
        axes = PointCloud.principalAxes(
                Arrays.stream(sample).mapToObj(this::masked).toArray(double[][]::new));
    }

    /** The fewest axes that carry this share of the variance. */
    int axesFor(double share) {
        double wanted = share
                * Arrays.stream(axes).mapToDouble(PointCloud.Axis::variance).sum();
        int count = 1;
        for (double carried = axes[0].variance(); carried < wanted && count < axes.length; count++) {
            carried += axes[count].variance();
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
    private double[] place(int item) {
        return places.computeIfAbsent(item, absent -> {
            double[] place = masked(item);
            return Arrays.stream(axes)
                    .mapToDouble(axis -> Numerics.dot(place, axis.direction()))
                    .toArray();
        });
    }

    private double[] masked(int item) {
        double[] place = new double[mask.length];
        Arrays.setAll(place, h -> posteriors.mean().get(item, h) * Math.sqrt(mask[h]));
        return place;
    }
}
