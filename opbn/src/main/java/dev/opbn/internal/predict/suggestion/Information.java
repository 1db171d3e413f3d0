package dev.opbn.internal.predict.suggestion;

import dev.opbn.internal.predict.DrawnPlaces;
import dev.opbn.internal.trials.ItemPairs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * What answers would teach, in nats: how far the draws disagree about them. That is the entropy of the draws' mean
 * prediction, less the mean of their entropies, so a trial that is a toss-up in every draw scores nothing.
 */
final class Information {
    private static final int MOST_DRAWS = 128;

    /** The share of choices that are taken to be slips, so that no answer is certain. */
    private static final double SLIPS = 0.1;

    /** The sd of a rating around its pair's closeness, which runs from 0 to 1 and is 1/e for the usual pair. */
    private static final double RATING_NOISE = 0.15;

    private final DrawnPlaces posterior;
    private final double temperature;
    private final QueryShape shape;
    private final int[][] pairs;

    Information(DrawnPlaces posterior, double temperature, QueryShape shape) {
        this.posterior = posterior.shared(MOST_DRAWS);
        this.temperature = temperature;
        this.shape = shape;
        pairs = shape.pairs();
    }

    /** How many distances the scoring of one query takes. */
    long cost() {
        return (long) pairs.length * posterior.count();
    }

    double[] of(List<Query> queries) {
        ItemPairs shown = ItemPairs.ofSize(queries.size() * pairs.length);
        for (int at = 0; at < shown.size(); at++) {
            Query query = queries.get(at / pairs.length);
            shown.first()[at] = query.items()[pairs[at % pairs.length][0]];
            shown.second()[at] = query.items()[pairs[at % pairs.length][1]];
            shown.masks()[at] = posterior.geometry().vocabulary().maskOf(query.question());
        }
        float[][] distances = posterior.geometry().forecaster(posterior.items()).distancesInEachDraw(shown);
        double[] usual = Arrays.stream(distances)
                .mapToDouble(own -> IntStream.range(0, own.length)
                        .mapToDouble(at -> own[at])
                        .average()
                        .orElse(1))
                .toArray();
        return IntStream.range(0, queries.size())
                .parallel()
                .mapToDouble(query -> IntStream.range(0, pairs.length)
                                .mapToDouble(pair -> shape.isRated()
                                        ? ofRating(distances, usual, query * pairs.length + pair)
                                        : ofComparison(
                                                distances,
                                                query * pairs.length + pair,
                                                query * pairs.length + (pair + 1) % pairs.length))
                                .sum()
                        * shape.decisions()
                        / pairs.length)
                .toArray();
    }

    /** Which of two pairs is closer. A longer choice is scored by a ring of these. */
    private double ofComparison(float[][] distances, int one, int other) {
        double mean = 0;
        double entropy = 0;
        for (float[] draw : distances) {
            double p = SLIPS / 2 + (1 - SLIPS) / (1 + StrictMath.exp((draw[one] - draw[other]) / temperature));
            mean += p / distances.length;
            entropy += entropy(p) / distances.length;
        }
        return entropy(mean) - entropy;
    }

    private static double ofRating(float[][] distances, double[] usual, int pair) {
        double[] closeness = new double[distances.length];
        Arrays.setAll(closeness, draw -> StrictMath.exp(-distances[draw][pair] / usual[draw]));
        return StrictMath.log1p(StatUtils.populationVariance(closeness) / (RATING_NOISE * RATING_NOISE)) / 2;
    }

    private static double entropy(double p) {
        return -p * StrictMath.log(p) - (1 - p) * StrictMath.log(1 - p);
    }
}
