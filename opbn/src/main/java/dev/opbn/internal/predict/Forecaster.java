package dev.opbn.internal.predict;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.model.AnswerLikelihood;
import dev.opbn.internal.model.Design;
import dev.opbn.internal.model.Dissimilarity;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Individuality;
import dev.opbn.internal.model.Numbering;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.World;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/** Predicts answers by averaging the likelihood over a posterior's draws. */
public final class Forecaster {
    private static final int TRIALS_AT_A_TIME = 32_768;

    private final Ensemble ensemble;
    private final Dissimilarity dissimilarity;
    private final ItemPosteriors items;
    private final Numbering storedSeats;

    Forecaster(Ensemble ensemble, Dissimilarity dissimilarity, Numbering storedSeats, ItemPosteriors items) {
        this.ensemble = ensemble;
        this.dissimilarity = dissimilarity;
        this.storedSeats = storedSeats;
        this.items = items;
    }

    public int drawCount() {
        return Math.max(1, items.draws().size());
    }

    public Forecast of(Answers answers) {
        List<Forecast> pieces = new ArrayList<>();
        int most = Math.max(answers.choices().size(), answers.ratings().size());
        for (int from = 0; from == 0 || from < most; from += TRIALS_AT_A_TIME) {
            ChoiceTrials choices = answers.choices().select(piece(answers.choices(), from));
            float[] even = new float[choices.size()];
            Arrays.fill(even, 1f / drawCount());
            pieces.add(average(choices, answers.ratings().select(piece(answers.ratings(), from)), draw -> even));
        }
        return Forecast.joined(pieces);
    }

    /**
     * With unequal draws.
     *
     * @param shares for each draw, its share in the average for each choice
     */
    public Forecast of(ChoiceTrials choices, List<float[]> shares) {
        return average(choices, RatingTrials.NONE, shares::get);
    }

    /** Hands over the likelihood of these trials in each draw, with the draw's number. It is good until the next. */
    public void inEachDraw(ChoiceTrials choices, RatingTrials ratings, ObjIntConsumer<AnswerLikelihood> reader) {
        Design design = new Design(
                choices,
                ratings,
                item -> item,
                Individuality.of(ensemble.draws().get(0)),
                dissimilarity.isSymmetric());
        Views views = new Views(design.seats(), storedSeats, items.keys());
        try (Tape tape = new Tape(1)) {
            for (int number = 0; number < drawCount(); number++) {
                tape.reset();
                Draw draw = ensemble.draws().get(number);
                World world = draw.on(tape)
                        .put(Quantity.PLACES, tape.constant(items.inDraw(number)))
                        .put(Quantity.LOG_SDS, tape.constant(items.logSd()));
                if (draw.has(Quantity.VIEWS)) {
                    world.put(Quantity.VIEWS, views.in(draw, number, tape));
                }
                reader.accept(new AnswerLikelihood(world, design, dissimilarity), number);
            }
        }
    }

    /** For each draw, the D of each pair between the places that everyone shares. */
    public float[][] distancesInEachDraw(ItemPairs pairs) {
        float[][] distances = new float[drawCount()][];
        try (Tape tape = new Tape(1)) {
            for (int number = 0; number < distances.length; number++) {
                tape.reset();
                World world = ensemble.draws().get(number).on(tape).put(Quantity.LOG_SDS, tape.constant(items.logSd()));
                distances[number] = dissimilarity
                        .between(world, tape.constant(items.inDraw(number)), world.get(Quantity.MASKS), pairs)
                        .toArray();
            }
        }
        return distances;
    }

    private Forecast average(ChoiceTrials choices, RatingTrials ratings, IntFunction<float[]> shares) {
        Draw first = ensemble.draws().get(0);
        ChoiceAverage chosen = new ChoiceAverage(choices, first);
        FMatrixRMaj distances = new FMatrixRMaj(ratings.size(), 1);
        FMatrixRMaj expected = distances.createLike();
        inEachDraw(choices, ratings, (likelihood, draw) -> {
            chosen.add(likelihood, shares.apply(draw));
            CommonOps_FDRM.addEquals(
                    distances, 1f / drawCount(), likelihood.ratedDistances().value());
            if (first.has(Quantity.CURVES)) {
                CommonOps_FDRM.addEquals(
                        expected, 1f / drawCount(), likelihood.expectedRatings().value());
            }
        });
        IntStream.range(0, ratings.size())
                .filter(trial -> ratings.scales()[trial] < 0)
                .forEach(trial -> expected.set(trial, Float.NaN));
        return new Forecast(chosen.utilities(), chosen.logProbabilities(), distances.data, expected.data);
    }

    private static int[] piece(Trials trials, int from) {
        return IntStream.range(from, Math.min(trials.size(), from + TRIALS_AT_A_TIME))
                .toArray();
    }
}
