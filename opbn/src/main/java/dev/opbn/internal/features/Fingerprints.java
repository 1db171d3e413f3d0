package dev.opbn.internal.features;

import dev.opbn.autograd.Noise;
import dev.opbn.datasets.Items;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.stream.IntStream;

/**
 * What a training item is known again by.
 *
 * @param hashes a hash of each item's own features
 * @param projections a weighted sum of each item's network features, if there are any. Those round differently from one
 *     CPU to another, so a hash would not do
 */
public record Fingerprints(int[] hashes, float[] projections) {
    private static final double TOLERANCE = 1e-4;

    public static Fingerprints of(Items items) {
        float[] projections = new float[items.networkFeatures().isPresent() ? items.size() : 0];
        for (int item = 0; item < projections.length; item++) {
            projections[item] = projection(items, item);
        }
        return new Fingerprints(
                IntStream.range(0, items.size()).map(item -> hash(items, item)).toArray(), projections);
    }

    public boolean matches(int known, Items items, int item) {
        return (hashes[known] == 0 || hashes[known] == hash(items, item) || hasOnlyNetworkFeatures(items, item))
                && (projections.length == 0 || Math.abs(projections[known] - projection(items, item)) < TOLERANCE);
    }

    private static boolean hasOnlyNetworkFeatures(Items items, int item) {
        float[] own = items.row(item);
        return items.networkFeatures().isPresent()
                && IntStream.range(0, own.length).allMatch(i -> Float.isNaN(own[i]));
    }

    /** 0 where there are no features. */
    private static int hash(Items items, int item) {
        int hash = 0;
        for (float feature : items.row(item)) {
            hash = HashCommon.mix(hash + 1) ^ Float.floatToIntBits(feature);
        }
        return hash;
    }

    private static float projection(Items items, int item) {
        float[] features = items.networkFeatures().orElseThrow().row(item);
        Noise weights = Noise.of(0);
        double sum = 0;
        double squares = Float.MIN_NORMAL;
        for (int i = 0; i < features.length; i++) {
            sum += (2 * weights.uniform(i) - 1) * features[i];
            squares += (double) features[i] * features[i];
        }
        return (float) (sum / Math.sqrt(squares));
    }
}
