package dev.opbn.internal.suggestion;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.elbo.Gaussian;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.ItemPosteriors;
import dev.opbn.internal.trials.ItemPairs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/** The model's distances near the items' means, as linear functions of some of the dimensions. */
record Linearization(Geometry geometry, ItemPosteriors places, int[] dimensions) {
    /** The share of the distances' squared gradient that the kept dimensions carry. */
    private static final double KEPT_SHARE = 0.99;

    /** A pair's distance, and its gradient in the first item's place. That in the second's is the opposite. */
    record Slope(int first, int second, double distance, float[] gradient) {}

    /** Keeps the dimensions that these queries' distances depend on most. */
    static Linearization along(List<Query> queries, int mostDimensions, Geometry geometry, ItemPosteriors places) {
        int[] all = IntStream.range(0, places.dimensions()).toArray();
        double[] shares = new double[all.length];
        double total = 0;
        for (Slope[] slopes : new Linearization(geometry, places, all).slopes(queries)) {
            for (int h : all) {
                double square = slopes[0].gradient[h] * slopes[0].gradient[h];
                shares[h] += square;
                total += square;
            }
        }
        int[] byShare = IntStream.of(all)
                .boxed()
                .sorted(Comparator.comparingDouble(h -> -shares[h]))
                .mapToInt(Integer::intValue)
                .toArray();
        int kept = 1;
        for (double carried = shares[byShare[0]];
                carried < KEPT_SHARE * total && kept < Math.min(mostDimensions, all.length);
                kept++) {
            carried += shares[byShare[kept]];
        }
        return new Linearization(
                geometry, places, IntStream.of(byShare).limit(kept).toArray());
    }

    /** The slopes of each query's pairs. */
    List<Slope[]> slopes(List<Query> queries) {
        List<int[][]> positions = queries.stream()
                .map(query -> new QueryShape(query.kind(), query.items().length).pairs())
                .toList();
        ItemPairs pairs = ItemPairs.ofSize(
                positions.stream().mapToInt(shown -> shown.length).sum());
        for (int i = 0, pair = 0; i < queries.size(); i++) {
            Query query = queries.get(i);
            for (int[] shown : positions.get(i)) {
                pairs.first()[pair] = query.items()[shown[0]];
                pairs.second()[pair] = query.items()[shown[1]];
                pairs.masks()[pair++] = geometry.vocabulary().maskOf(query.question());
            }
        }
        List<Slope> flat = pairs.size() == 0 ? List.of() : slopes(pairs);
        List<Slope[]> byQuery = new ArrayList<>();
        int from = 0;
        for (int[][] shown : positions) {
            byQuery.add(flat.subList(from, from + shown.length).toArray(Slope[]::new));
            from += shown.length;
        }
        return byQuery;
    }

    /** Each pair gets its own copy of its items, so that one backward pass keeps the pairs' gradients apart. */
    private List<Slope> slopes(ItemPairs pairs) {
        int count = pairs.size();
        ItemPosteriors copies = ItemPosteriors.empty(2 * count, places.dimensions(), 0);
        ItemPairs apart = new ItemPairs(new int[count], new int[count], pairs.masks(), pairs.annotators());
        for (int pair = 0; pair < count; pair++) {
            copies.set(pair, places, pairs.first()[pair], 1);
            copies.set(count + pair, places, pairs.second()[pair], 1);
            apart.first()[pair] = pair;
            apart.second()[pair] = count + pair;
        }
        Parameter means = new Parameter(copies.mean());
        float[] distances;
        try (Tape tape = new Tape(1)) {
            Tensor between = geometry.distances(new Gaussian(tape.use(means), tape.constant(copies.logSd())), apart);
            distances = between.toArray();
            tape.backward(between.sum());
        }
        FMatrixRMaj gradients = means.gradient();
        List<Slope> slopes = new ArrayList<>(count);
        for (int pair = 0; pair < count; pair++) {
            float[] gradient = new float[dimensions.length];
            for (int h = 0; h < gradient.length; h++) {
                gradient[h] = gradients.unsafe_get(pair, dimensions[h]);
            }
            slopes.add(new Slope(pairs.first()[pair], pairs.second()[pair], distances[pair], gradient));
        }
        return slopes;
    }
}
