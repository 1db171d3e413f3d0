package dev.opbn.internal.suggestion;

import dev.opbn.autograd.Noise;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.ItemPosteriors;
import dev.opbn.internal.prediction.Tempering;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Works out the {@link LaplacePosterior} of a model's items from the answers so far. */
final class Knowledge {
    /** The most numbers that the items' covariances may hold together. Many items keep fewer dimensions. */
    private static final int MOST_ENTRIES = 1 << 23;

    private static final int TRIPLETS_FOR_EACH_ITEM = 50, MOST_TRIPLETS = 200_000;
    private static final int MOST_ANSWERS = 500_000;
    private static final int QUERIES_AT_A_TIME = 1024;

    private final Geometry geometry;
    private final ItemPosteriors places;
    private final Noise noise;
    private final double priorPrecision;
    private final double overconfidence;
    private final int[] dimensions;
    private final Measurer measurer;

    Knowledge(Geometry geometry, ItemPosteriors places, Tempering tempering, Noise noise) {
        this.geometry = geometry;
        this.places = places;
        this.noise = noise;
        priorPrecision = 1 / tempering.timesCounted();
        overconfidence = tempering.overconfidence();
        Linearization linearization = Linearization.along(
                IntStream.range(0, QUERIES_AT_A_TIME)
                        .mapToObj(this::randomTriplet)
                        .toList(),
                (int) Math.sqrt((double) MOST_ENTRIES / places.size()),
                geometry,
                places);
        dimensions = linearization.dimensions();
        measurer = new Measurer(linearization, tempering.temperature());
    }

    Measurer measurer() {
        return measurer;
    }

    LaplacePosterior after(Judgments answered) {
        ItemMatrices covariances = informationIn(answered);
        boolean hasSds = true;
        for (int item = 0; item < places.size(); item++) {
            float[] sd = places.sdOf(item);
            // An encoder can be sure of an item that nobody has judged, and wrong.
            boolean trusted = hasSds && (answered.size() == 0 || covariances.diagonal(item, 0) > 0);
            for (int h = 0; h < dimensions.length; h++) {
                // What the model is surer of than these answers explain, it has from features or from other answers.
                double modelled = trusted ? 1 / (overconfidence * sd[dimensions[h]] * sd[dimensions[h]]) : 0;
                covariances.addToDiagonal(item, h, Math.max(priorPrecision, modelled - covariances.diagonal(item, h)));
            }
            covariances.invert(item);
        }
        int triplets = (int) Math.min(MOST_TRIPLETS, (long) TRIPLETS_FOR_EACH_ITEM * places.size());
        return new LaplacePosterior(covariances, informationIn(triplets, this::randomTriplet, any -> 1));
    }

    /** Of very many answers, an evenly spaced sample stands for all. */
    private ItemMatrices informationIn(Judgments answered) {
        int count = Math.min(MOST_ANSWERS, answered.size());
        int[] rows = IntStream.range(0, count)
                .map(i -> (int) ((long) i * answered.size() / count))
                .toArray();
        return informationIn(
                count,
                i -> Query.of(
                        answered,
                        rows[i],
                        geometry.vocabulary().question(answered.questions().get(answered.question(rows[i])))),
                // An odd-one-out trial is two rows.
                i -> (answered.kind(rows[i]) == AnswerKind.ODD_ONE_OUT ? 0.5 : 1)
                        * answered.count(rows[i])
                        * answered.size()
                        / count);
    }

    private ItemMatrices informationIn(int count, IntFunction<Query> queries, IntToDoubleFunction weights) {
        ItemMatrices information = new ItemMatrices(places.size(), dimensions.length);
        for (int from = 0; from < count; from += QUERIES_AT_A_TIME) {
            List<List<Measurement>> answers =
                    measurer.of(IntStream.range(from, Math.min(count, from + QUERIES_AT_A_TIME))
                            .mapToObj(queries)
                            .toList());
            for (int i = 0; i < answers.size(); i++) {
                for (Measurement measurement : answers.get(i)) {
                    information.addInformation(measurement, weights.applyAsDouble(from + i));
                }
            }
        }
        return information;
    }

    /** Two items allow no triplet, so a rating stands in. */
    private Query randomTriplet(int number) {
        QueryShape shape = places.size() < 3 ? new QueryShape(AnswerKind.RATING, 2) : QueryShape.TRIPLET;
        return shape.random(
                places.size(), number % geometry.vocabulary().questions().size(), noise.at(number));
    }
}
