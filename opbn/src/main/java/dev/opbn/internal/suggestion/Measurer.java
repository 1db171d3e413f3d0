package dev.opbn.internal.suggestion;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.internal.elbo.ChoiceLikelihood;
import dev.opbn.internal.elbo.RatingLikelihood;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.suggestion.Linearization.Slope;
import dev.opbn.internal.trials.ResponseScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Says what the answer to a query measures, by the model's two likelihoods. */
final class Measurer {
    private final Linearization linearization;
    private final double temperature;
    private final List<RatingLikelihood.Falloff> ratings;
    private final List<RatingLikelihood.Falloff> sorts;

    Measurer(Linearization linearization, double temperature) {
        this.linearization = linearization;
        this.temperature = temperature;
        ratings = falloffs(linearization.geometry(), false);
        sorts = falloffs(linearization.geometry(), true);
    }

    List<List<Measurement>> of(List<Query> queries) {
        List<Slope[]> slopes = linearization.slopes(queries);
        return IntStream.range(0, queries.size())
                .mapToObj(i -> of(queries.get(i), slopes.get(i)))
                .toList();
    }

    private List<Measurement> of(Query query, Slope[] pairs) {
        return switch (query.kind()) {
            case TRIPLET, ODD_ONE_OUT, QUADRUPLET, RANKING -> chosen(pairs, query.picks());
            case RATING, SORT, ARRANGEMENT -> rated(pairs, query);
        };
    }

    /**
     * A softmax's Fisher information is a sum over each two of its options: that of a choice between them alone, times
     * the square of the chance that either wins. Later picks are taken to come in their likeliest order.
     */
    private List<Measurement> chosen(Slope[] pairs, int picks) {
        if (pairs.length == 2) {
            return List.of(difference(pairs[0], pairs[1], 1));
        }
        Arrays.sort(pairs, Comparator.comparingDouble(Slope::distance));
        double[][] chances = new double[Math.min(picks, pairs.length - 1)][];
        Arrays.setAll(chances, pick -> chancesFrom(pick, pairs));
        List<Measurement> differences = new ArrayList<>();
        for (int one = 0; one < pairs.length; one++) {
            for (int other = one + 1; other < pairs.length; other++) {
                double share = 0;
                for (int pick = 0; pick <= one && pick < chances.length; pick++) {
                    double either = chances[pick][one] + chances[pick][other];
                    share += either * either;
                }
                differences.add(difference(pairs[one], pairs[other], share));
            }
        }
        return differences;
    }

    /** The chance of each pair, once the closest so many have been picked. */
    private double[] chancesFrom(int picked, Slope[] pairs) {
        double[] chances = new double[pairs.length];
        double total = 0;
        for (int pair = picked; pair < pairs.length; pair++) {
            chances[pair] = StrictMath.exp((pairs[picked].distance() - pairs[pair].distance()) / temperature);
            total += chances[pair];
        }
        for (int pair = picked; pair < pairs.length; pair++) {
            chances[pair] /= total;
        }
        return chances;
    }

    private Measurement difference(Slope one, Slope other, double share) {
        double margin = (one.distance() - other.distance()) / temperature;
        double perDistance = 1 / (temperature * temperature);
        return Measurement.of(
                variance -> share * perDistance * ChoiceLikelihood.information(margin, perDistance * variance),
                one,
                other);
    }

    private List<Measurement> rated(Slope[] pairs, Query query) {
        boolean isSort = query.kind() == AnswerKind.SORT;
        RatingLikelihood.Falloff falloff = (isSort ? sorts : ratings).get(query.question());
        // As in training, a sort of N items counts as N observations.
        double share = isSort ? (double) query.items().length / pairs.length : 1;
        return Arrays.stream(pairs)
                .map(pair -> Measurement.of(variance -> falloff.information(pair.distance(), variance, share), pair))
                .toList();
    }

    /** For each question, the falloff that the model has learned, or else the one that it would start from. */
    private static List<RatingLikelihood.Falloff> falloffs(Geometry geometry, boolean ofSorts) {
        List<ResponseScale> scales = geometry.vocabulary().scales().all();
        return geometry.vocabulary().questions().stream()
                .map(question -> IntStream.range(0, scales.size())
                        .filter(slot -> isShared(scales.get(slot).owner(), question, ofSorts))
                        .mapToObj(slot -> new RatingLikelihood.Falloff(
                                geometry.ensemble()
                                        .centre()
                                        .get(Quantity.CURVES)
                                        .get(slot, 1),
                                geometry.ensemble()
                                        .centre()
                                        .get(Quantity.CURVES)
                                        .get(slot, 2),
                                geometry.ensemble()
                                        .centre()
                                        .get(Quantity.CURVES)
                                        .get(slot, 3)))
                        .findFirst()
                        .orElse(RatingLikelihood.Falloff.USUAL_ONE))
                .toList();
    }

    private static boolean isShared(ResponseScale.Owner owner, String question, boolean ofSorts) {
        return owner.question().equals(question)
                && owner.annotator().isEmpty()
                && (owner.response() == ResponseScale.Response.SAME_PILE) == ofSorts;
    }
}
