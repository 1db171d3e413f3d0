package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Parameter;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.ResponseScales;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.ejml.data.FMatrixRMaj;

/**
 * The expected rating at a distance between posterior means: reliability (offset + height exp(-decay D)). The
 * likelihood's own curve will not do, since it was fitted to draws, which lie farther apart. So each question's is
 * fitted again by least squares, once the places are learned.
 */
public final class RatingCurves {
    private static final int OFFSET = 0, HEIGHT = 1, DECAY = 2, COLUMNS = 3;

    /** The decays to try, over the mean distance: from nearly a straight line to a sharp peak. */
    private static final double[] DECAYS = {0.1, 0.5, 1, 1.5, 2, 3, 4, 6};

    private final Parameter curves;
    private final ResponseScales scales;

    /** One rating, as the fit sees it. */
    private record Point(double distance, double reliability, double rating, double weight) {}

    private record Fitted(double offset, double height, double decay, double explained) {}

    RatingCurves(Weights weights, ResponseScales scales) {
        this.scales = scales;
        curves = weights.solved("ratings.curves", Axis.RATING_SCALES, scales.size(), COLUMNS);
    }

    /** As {@link Quantity#CURVES}. */
    FMatrixRMaj bySlot(RatingLikelihood likelihood) {
        FMatrixRMaj noise = likelihood.noise();
        FMatrixRMaj table = new FMatrixRMaj(scales.size(), COLUMNS + 1);
        for (int slot = 0; slot < scales.size(); slot++) {
            System.arraycopy(
                    curves.value().data, scales.sharedSlot(slot) * COLUMNS, table.data, slot * table.numCols, COLUMNS);
            table.set(slot, COLUMNS, noise.get(slot));
        }
        return table;
    }

    public void solve(RatingTrials ratings, float[] distances, IntToDoubleFunction reliabilityOfSlot) {
        Map<Integer, List<Point>> byQuestion = new HashMap<>();
        for (int trial = 0; trial < ratings.size(); trial++) {
            byQuestion
                    .computeIfAbsent(scales.sharedSlot(ratings.scales()[trial]), absent -> new ArrayList<>())
                    .add(new Point(
                            distances[trial],
                            reliabilityOfSlot.applyAsDouble(ratings.pairs().annotators()[trial]),
                            ratings.values()[trial],
                            ratings.weights()[trial]));
        }
        byQuestion.forEach((row, points) -> {
            double usual =
                    points.stream().mapToDouble(Point::distance).average().orElse(0) + Float.MIN_NORMAL;
            Fitted best = Arrays.stream(DECAYS)
                    .mapToObj(decay -> fit(points, decay / usual))
                    .max(Comparator.comparingDouble(Fitted::explained))
                    .orElseThrow();
            curves.value().set(row, OFFSET, (float) best.offset);
            curves.value().set(row, HEIGHT, (float) best.height);
            curves.value().set(row, DECAY, (float) best.decay);
        });
    }

    /** A weighted regression of the rating over the reliability on exp(-decay D). It never rises with the distance. */
    private static Fitted fit(List<Point> points, double decay) {
        double total = Float.MIN_NORMAL, sumX = 0, sumY = 0, sumXx = 0, sumXy = 0;
        for (Point point : points) {
            double x = StrictMath.exp(-decay * point.distance);
            double weight = point.weight * point.reliability * point.reliability;
            double weightedY = point.weight * point.reliability * point.rating;
            total += weight;
            sumX += weight * x;
            sumXx += weight * x * x;
            sumY += weightedY;
            sumXy += weightedY * x;
        }
        double covariance = sumXy - sumX * sumY / total;
        double height = Math.max(0, covariance) / (sumXx - sumX * sumX / total + 1e-6 * total);
        return new Fitted((sumY - height * sumX) / total, height, decay, height * covariance);
    }
}
