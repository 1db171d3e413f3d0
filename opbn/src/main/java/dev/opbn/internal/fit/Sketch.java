package dev.opbn.internal.fit;

import dev.opbn.autograd.MeanField;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Optimizer;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.model.AnswerLikelihood;
import dev.opbn.internal.model.Design;
import dev.opbn.internal.model.Dissimilarity;
import dev.opbn.internal.model.Hierarchy;
import dev.opbn.internal.model.Individuality;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.Seats;
import dev.opbn.internal.model.World;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import dev.opbn.internal.trials.Vocabulary;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;

/**
 * The model's places for some answers to one question, from a short climb of its ELBO. It is for the many refits that a
 * cross-validation needs, each of which must owe nothing to the answers that it leaves out. Ratings count by their order alone,
 * since a curve for them would take far longer to settle.
 */
public final class Sketch {
    private static final int DIMENSIONS = 8;
    private static final int STEPS = 80;
    private static final double RATE = 0.2;
    private static final double MOST_SD = 0.3;

    /** The steps take these batches in turn. Answers beyond them would cost time and change little. */
    private static final int BATCH = 16_384, MOST_BATCHES = 20;

    private static final Vocabulary ONE_QUESTION = Vocabulary.plain(Judgments.none());

    private Sketch() {}

    /** A row for each item; null for one that no answer shows. The items' numbering changes nothing. */
    public static double[][] places(ChoiceTrials choices, RatingTrials ratings, int items, Noise noise) {
        Int2IntOpenHashMap rowOf = new Int2IntOpenHashMap();
        List<ChoiceTrials> all = Stream.of(choices, ratings.asComparisons(noise.at(-1)))
                .filter(trials -> trials.size() > 0)
                .toList();
        int count = (all.stream().mapToInt(Trials::size).sum() + BATCH - 1) / BATCH;
        List<List<Design>> batches = IntStream.range(0, Math.min(MOST_BATCHES, count))
                .mapToObj(batch -> all.stream()
                        .map(trials -> new Design(
                                every(count, batch, trials),
                                RatingTrials.NONE,
                                item -> rowOf.computeIfAbsent(item, (int absent) -> rowOf.size()),
                                Individuality.RELIABILITY,
                                /* symmetric= */ true))
                        .toList())
                .toList();
        double[][] places = new double[items][];
        if (rowOf.isEmpty()) {
            return places;
        }
        Hierarchy hierarchy = new Hierarchy(new Hierarchy.Shape(
                new FMatrixRMaj(rowOf.size(), 0),
                new FMatrixRMaj(rowOf.size(), 1),
                DIMENSIONS,
                /* sparse= */ false,
                ONE_QUESTION,
                Individuality.RELIABILITY,
                Seats.NONE,
                Map.of()));
        Tape.warmUp();
        try (Tape tape = new Tape(1)) {
            MeanField gaussians = new MeanField(
                    hierarchy.start(tape, noise.at(STEPS)), MOST_SD, parameters -> Optimizer.adam(parameters, 0));
            for (int step = 0; step < STEPS; step++) {
                List<Design> batch = batches.get(step % batches.size());
                gaussians.step(
                        tape,
                        parameters -> total(hierarchy.world(parameters), batch).times(batches.size()),
                        RATE * Math.min(1, 1.5 * (STEPS - step) / STEPS),
                        noise.at(step));
            }
            tape.reset();
            FMatrixRMaj fitted = hierarchy
                    .world(tape.constant(FMatrixRMaj.wrap(1, hierarchy.size(), gaussians.means())))
                    .get(Quantity.PLACES)
                    .value();
            rowOf.forEach((item, row) -> places[item] = IntStream.range(0, DIMENSIONS)
                    .mapToDouble(h -> fitted.get(row, h))
                    .toArray());
        }
        return places;
    }

    private static Tensor total(World world, List<Design> batch) {
        return batch.stream()
                .map(design -> new AnswerLikelihood(world, design, Dissimilarity.POWER_LAW).total())
                .reduce(Tensor::plus)
                .orElseThrow();
    }

    /** Every so many of the trials, as if their question were the only one. */
    private static ChoiceTrials every(int stride, int first, ChoiceTrials trials) {
        ChoiceTrials some =
                trials.select(IntStream.iterate(first, trial -> trial < trials.size(), trial -> trial + stride)
                        .toArray());
        Arrays.fill(some.pairs().masks(), ONE_QUESTION.maskOf(0));
        return some;
    }
}
