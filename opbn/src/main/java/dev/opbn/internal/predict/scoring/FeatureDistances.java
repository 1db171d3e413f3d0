package dev.opbn.internal.predict.scoring;

import dev.opbn.datasets.Items;
import dev.opbn.internal.predict.Forecast;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.Trials;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The baseline: Euclidean distance on a network's features where the items have them, and else on their own. */
public final class FeatureDistances {
    private final IntFunction<float[]> rows;
    private final Map<Integer, float[]> read = new HashMap<>();

    public FeatureDistances(Items items) {
        rows = items.networkFeatures()
                .<IntFunction<float[]>>map(features -> features::row)
                .orElse(items::row);
    }

    public Forecast forecast(Answers answers) {
        float[] utilities = distances(answers.choices());
        IntStream.range(0, utilities.length).forEach(pair -> utilities[pair] *= -1);
        return new Forecast(
                utilities,
                distances(answers.ratings()),
                new float[answers.ratings().size()]);
    }

    private float[] distances(Trials trials) {
        ItemPairs pairs = trials.pairs();
        float[] distances = new float[pairs.size()];
        Map<Long, Float> known = new HashMap<>();
        for (int trial = 0; trial < trials.size(); trial++) {
            boolean complete = true;
            for (int pair = trials.start(trial); pair < trials.start(trial + 1); pair++) {
                int a = Math.min(pairs.first()[pair], pairs.second()[pair]);
                int b = Math.max(pairs.first()[pair], pairs.second()[pair]);
                distances[pair] = known.computeIfAbsent(
                        (long) a * Integer.MAX_VALUE + b, key -> between(row(a), row(b), new BitSet()));
                complete &= !Float.isNaN(distances[pair]);
            }
            if (!complete) {
                withoutMissing(trials, trial, distances);
            }
        }
        return distances;
    }

    /** A feature that any of a trial's items lacks is left out of all its distances. */
    private void withoutMissing(Trials trials, int trial, float[] distances) {
        ItemPairs pairs = trials.pairs();
        BitSet missing = new BitSet();
        for (int pair = trials.start(trial); pair < trials.start(trial + 1); pair++) {
            float[] a = row(pairs.first()[pair]);
            float[] b = row(pairs.second()[pair]);
            IntStream.range(0, a.length).filter(i -> Float.isNaN(a[i] - b[i])).forEach(missing::set);
        }
        for (int pair = trials.start(trial); pair < trials.start(trial + 1); pair++) {
            distances[pair] = between(row(pairs.first()[pair]), row(pairs.second()[pair]), missing);
        }
    }

    private float[] row(int item) {
        return read.computeIfAbsent(item, rows::apply);
    }

    /** The root of the mean square, which ranks as the sum does and cannot overflow. */
    private static float between(float[] a, float[] b, BitSet leftOut) {
        double squares = 0;
        for (int i = 0; i < a.length; i++) {
            double gap = leftOut.get(i) ? 0 : (double) a[i] - b[i];
            squares += gap * gap;
        }
        return (float) Math.sqrt(squares / Math.max(1, a.length - leftOut.cardinality()));
    }
}
