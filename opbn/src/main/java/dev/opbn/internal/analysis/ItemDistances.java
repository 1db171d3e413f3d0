package dev.opbn.internal.analysis;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.analysis.Dissimilarities.Measure;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.NetworkFeatures;
import dev.opbn.internal.stats.Numerics;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/** The distances between items' features. */
public final class ItemDistances {
    private ItemDistances() {}

    public static Space of(Items items, Measure measure) {
        if (items.networkFeatures().map(NetworkFeatures::width).orElse(items.width()) == 0) {
            throw new InputException("The items have no features to compare. Give a table of numbers, or images.");
        }
        double[][] rows = IntStream.range(0, items.size())
                .mapToObj(item -> row(items, item, measure))
                .toArray(double[][]::new);
        // Between rows of length 1, this orders pairs as the cosine does.
        return new Space(items.ids(), (a, b) -> MathArrays.distance(rows[a], rows[b]));
    }

    private static double[] row(Items items, int item, Measure measure) {
        double[] row = Numerics.widened(
                items.networkFeatures().map(features -> features.row(item)).orElseGet(() -> items.row(item)));
        if (Arrays.stream(row).anyMatch(Double::isNaN)) {
            throw new InputException(
                    "The item " + quote(items.ids().get(item))
                            + " lacks a feature, so it has no distances. Fill the value in, or leave the item or the column out.");
        }
        if (measure == Measure.EUCLIDEAN) {
            return row;
        }
        double[] direction = measure == Measure.CORRELATION ? Numerics.zScores(row) : row;
        double length = MathArrays.safeNorm(direction);
        if (length == 0) {
            throw new InputException("The features of " + quote(items.ids().get(item))
                    + " are all the same, so they make no angle with others. Use the Euclidean distance.");
        }
        return MathArrays.scale(1 / length, direction);
    }
}
