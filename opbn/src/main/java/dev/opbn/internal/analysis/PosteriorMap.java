package dev.opbn.internal.analysis;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.InputException;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.PointCloud;
import java.util.List;
import java.util.stream.IntStream;

/** A map of a model's items: their two principal axes, onto which the posteriors project exactly. */
public final class PosteriorMap {
    private static final String CAVEAT =
            "The ellipses show the model's own sds, which leave out the differences between people"
                    + " and are often too narrow. For error bars to publish, draw the map from the answers.";

    private PosteriorMap() {}

    public static ItemMap of(Model model, Embedding items, String question) {
        float[] mask = model.mask(question);
        if (items.size() < 3) {
            throw new InputException("There are fewer than three items, and a map needs three.");
        }
        double[][] places = IntStream.range(0, items.size())
                .mapToObj(item -> Numerics.widened(items.coordinates(item, question)))
                .toArray(double[][]::new);
        boolean isPlane = model.dimensions() == 2;
        double[][] axes = isPlane ? new double[][] {{1, 0}, {0, 1}} : PointCloud.principalAxes(places);
        double[][] map = isPlane ? places : PointCloud.project(places, axes, 2);

        boolean uncertain = model.hasUncertainty();
        List<ItemMap.Point> points = IntStream.range(0, map.length)
                .mapToObj(item -> (uncertain ? projected(items.sd(item), mask, axes) : Covariance.UNKNOWN)
                        .around(items.ids().get(item), map[item]))
                .toList();
        return new ItemMap(
                question,
                points,
                uncertain ? ItemMap.Errors.POSTERIOR : ItemMap.Errors.NONE,
                model.annotators().size(),
                new ItemMap.Loss(PointCloud.kept(map, places), Double.NaN, Double.NaN),
                uncertain ? List.of(CAVEAT) : List.of());
    }

    private static Covariance projected(float[] sds, float[] mask, double[][] axes) {
        double[] x = new double[sds.length];
        double[] y = new double[sds.length];
        for (int h = 0; h < sds.length; h++) {
            double sd = sds[h] * Math.sqrt(mask[h]);
            x[h] = sd * axes[0][h];
            y[h] = axes.length > 1 ? sd * axes[1][h] : 0;
        }
        return Covariance.summed(x, y);
    }
}
