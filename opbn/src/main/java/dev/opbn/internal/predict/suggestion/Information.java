package dev.opbn.internal.predict.suggestion;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.predict.DrawnPlaces;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.ItemPairs;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/**
 * What answers would teach, in nats: how far the draws disagree about them. That is the entropy of the draws' mean
 * prediction, less the mean of their entropies, so a trial that is a toss-up in every draw scores nothing.
 */
final class Information {
    private static final int MOST_DRAWS = 128;

    /** The share of choices that are taken to be slips, so that no answer is certain. */
    private static final float SLIPS = 0.1f;

    /** The sd of a rating around its pair's closeness, which runs from 0 to 1 and is 1/e for the usual pair. */
    private static final float RATING_NOISE = 0.15f;

    private final DrawnPlaces posterior;
    private final float temperature;
    private final QueryShape shape;
    private final int[][] pairs;

    Information(DrawnPlaces posterior, double temperature, QueryShape shape) {
        this.posterior = posterior.shared(MOST_DRAWS);
        this.temperature = (float) temperature;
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
        float[] byPair;
        try (Tape tape = new Tape(1)) {
            byPair = shape.isRated() ? ofRatings(distances, tape) : ofComparisons(distances, tape);
        }
        double[] byQuery = new double[queries.size()];
        for (int at = 0; at < byPair.length; at++) {
            byQuery[at / pairs.length] += (double) byPair[at] * shape.decisions() / pairs.length;
        }
        return byQuery;
    }

    /** Whether each pair is closer than its query's next. A longer choice is scored by a ring of these. */
    private float[] ofComparisons(float[][] distances, Tape tape) {
        int[] next = IntStream.range(0, distances[0].length)
                .map(at -> (at + 1) % pairs.length == 0 ? at + 1 - pairs.length : at + 1)
                .toArray();
        UnaryOperator<Tensor> chance = d -> d.rows(next)
                .minus(d)
                .times(1 / temperature)
                .sigmoid()
                .times(1 - SLIPS)
                .plus(SLIPS / 2);
        FMatrixRMaj meanEntropy = mean(distances, d -> entropy(chance.apply(d)), tape);
        FMatrixRMaj meanChance = mean(distances, chance, tape);
        return entropy(tape.constant(meanChance))
                .minus(tape.constant(meanEntropy))
                .toArray();
    }

    private static float[] ofRatings(float[][] distances, Tape tape) {
        UnaryOperator<Tensor> closeness = d -> d.dividedBy(d.mean()).negated().exp();
        FMatrixRMaj usual = mean(distances, closeness, tape);
        FMatrixRMaj variance = mean(
                distances, d -> closeness.apply(d).minus(tape.constant(usual)).square(), tape);
        return tape.constant(variance)
                .times(1 / (RATING_NOISE * RATING_NOISE))
                .plus(1)
                .log()
                .times(0.5f)
                .toArray();
    }

    /** Over the draws, of a function of each one's column of distances. Resets the tape. */
    private static FMatrixRMaj mean(float[][] distances, UnaryOperator<Tensor> function, Tape tape) {
        FMatrixRMaj mean = new FMatrixRMaj(distances[0].length, 1);
        for (float[] draw : distances) {
            tape.reset();
            CommonOps_FDRM.addEquals(
                    mean,
                    1f / distances.length,
                    function.apply(tape.constant(LinearAlgebra.column(draw))).value());
        }
        return mean;
    }

    private static Tensor entropy(Tensor p) {
        Tensor q = p.negated().plus(1);
        return p.times(p.log()).plus(q.times(q.log())).negated();
    }
}
