package dev.opbn.internal.fit;

import static dev.opbn.internal.model.Quantity.COEFFICIENTS;
import static dev.opbn.internal.model.Quantity.FLOOR;
import static dev.opbn.internal.model.Quantity.PLACES;
import static dev.opbn.internal.model.Quantity.POWER;
import static dev.opbn.internal.model.Quantity.ROTATION;
import static dev.opbn.internal.model.Quantity.SCALE;
import static dev.opbn.internal.model.Quantity.SHIFT;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Dissimilarity;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.Seats;
import dev.opbn.internal.predict.Ensemble;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.predict.Placement;
import dev.opbn.internal.stats.Axes;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/** What some chains have found, for every item: the judged ones as they were drawn, and the rest by their features. */
public record Inferred(Ensemble ensemble, ItemPosteriors items, Vocabulary vocabulary) {
    /** Where nothing was sampled, this many draws from the ELBO's Gaussians give the sds. */
    private static final int GUESSES = 32;

    /** Resets the tape. */
    public static Inferred from(List<Chain> chains, Tape tape) {
        Joint joint = chains.get(0).joint();
        Vocabulary vocabulary = joint.data().vocabulary();
        List<Draw> raw = spread(
                chains.stream().flatMap(chain -> chain.draws(tape).stream()).toList());
        UnaryOperator<Draw> pruned = joint.isSparse() ? new Pruning(raw.get(0))::apply : draw -> draw;
        List<Draw> draws = joint.isSparse()
                ? raw.stream().map(pruned).toList()
                : Alignment.of(raw, !vocabulary.masked() || vocabulary.maskSlots() == 1, tape);
        ItemPosteriors judged = ItemPosteriors.of(
                draws, draws.stream().map(draw -> draw.get(PLACES)).toList(), joint.judged(), tape);
        List<Draw> forSds = draws.size() > 1
                ? draws
                : guesses(number -> pruned.apply(chains.get(0).guess(number, tape)), draws.get(0), judged, tape);
        Seats seats = joint.seats();
        Ensemble ensemble = new Ensemble(
                Centre.of(draws, forSds, tape),
                draws.stream().map(draw -> draw.without(PLACES)).toList(),
                new Seats(
                        seats.people(),
                        Arrays.stream(seats.items())
                                .map(row -> joint.judged()[row])
                                .toArray()));
        return new Inferred(ensemble, withTheRest(judged, ensemble, joint.data(), tape), vocabulary);
    }

    public Geometry geometry() {
        return new Geometry(ensemble, Dissimilarity.of(ensemble.centre()), vocabulary);
    }

    /** With every D so many times as large. */
    public Inferred steeper(double times) {
        UnaryOperator<Draw> steeper = draw -> draw.with(SCALE, times * draw.scalar(SCALE));
        return new Inferred(
                new Ensemble(
                        steeper.apply(ensemble.centre()),
                        ensemble.draws().stream().map(steeper).toList(),
                        ensemble.seats()),
                items,
                vocabulary);
    }

    /**
     * In the coordinates that bring these items closest to a target, which has a row for each. That changes no
     * prediction. Resets the tape.
     */
    public Inferred alignedWith(int[] rows, FMatrixRMaj target, Tape tape) {
        tape.reset();
        Tensor now = tape.constant(items.mean()).rows(rows);
        Tensor points = Axes.centred(now);
        Tensor wanted = Axes.centred(tape.constant(target));
        float ratio = (float)
                Math.sqrt(wanted.square().sum().scalar() / points.square().sum().scalar());
        float size = Float.isFinite(ratio) && ratio > 0 ? ratio : 1;
        Tensor turn = Axes.towards(points, wanted).times(size);
        Tensor shift = LinearAlgebra.meanRow(tape.constant(target))
                .minus(LinearAlgebra.meanRow(now).matmul(turn));
        BiFunction<Draw, Quantity, Draw> turned = (draw, quantity) -> (draw.has(quantity)
                        ? draw.with(
                                quantity,
                                tape.constant(draw.get(quantity))
                                        .matmul(turn)
                                        .value()
                                        .copy())
                        : draw)
                .with(
                        SHIFT,
                        tape.constant(draw.get(SHIFT))
                                .matmul(turn, shift)
                                .value()
                                .copy());
        Draw centre = ensemble.centre();
        Draw moved = turned.apply(centre, COEFFICIENTS)
                .with(
                        Quantity.MASKS,
                        tape.constant(centre.get(Quantity.MASKS))
                                .matmul(turn.times(1 / size).square())
                                .value()
                                .copy())
                .with(FLOOR, centre.scalar(FLOOR) * size * size)
                .with(SCALE, centre.scalar(SCALE) * StrictMath.pow(size, -2 * centre.scalar(POWER)));
        FMatrixRMaj variances = tape.constant(items.logSd())
                .times(2)
                .exp()
                .matmul(turn.square())
                .value();
        return new Inferred(
                new Ensemble(
                        moved,
                        ensemble.draws().stream()
                                .map(draw -> turned.apply(draw, ROTATION))
                                .toList(),
                        ensemble.seats()),
                new ItemPosteriors(
                        tape.constant(items.mean()).matmul(turn, shift).value().copy(),
                        ItemPosteriors.logSds(variances, tape),
                        items.draws(),
                        items.keys()),
                vocabulary);
    }

    /** In the order of the reversed bits of their numbers, so that the first few are far apart. */
    private static List<Draw> spread(List<Draw> draws) {
        return IntStream.range(0, draws.size())
                .boxed()
                .sorted(Comparator.comparing(Integer::reverse, Integer::compareUnsigned))
                .map(draws::get)
                .toList();
    }

    /** Fills in the judged items' sds, and gives the draws behind them, without their places. */
    private static List<Draw> guesses(IntFunction<Draw> guesser, Draw mean, ItemPosteriors judged, Tape tape) {
        List<Draw> guesses = new ArrayList<>();
        FMatrixRMaj variance = judged.mean().createLike();
        for (int number = 0; number < GUESSES; number++) {
            Draw guess = guesser.apply(number);
            Tensor gap =
                    Ensemble.aligned(mean, tape.constant(guess.get(PLACES))).minus(tape.constant(judged.mean()));
            CommonOps_FDRM.addEquals(variance, 1f / GUESSES, gap.square().value());
            guesses.add(guess.without(PLACES));
        }
        judged.logSd().setTo(ItemPosteriors.logSds(variance, tape));
        return guesses;
    }

    private static ItemPosteriors withTheRest(ItemPosteriors judged, Ensemble ensemble, TrainingSet data, Tape tape) {
        int size = data.scaled().size();
        if (judged.size() == size) {
            return judged;
        }
        int[] rest = IntStream.range(0, size)
                .filter(item -> Arrays.binarySearch(judged.keys(), item) < 0)
                .toArray();
        int draws = ensemble.draws().size();
        ItemPosteriors all = ItemPosteriors.empty(size, judged.dimensions(), draws);
        for (ItemPosteriors some :
                List.of(judged, Placement.of(ensemble, draws, data.rows().of(rest), rest, tape))) {
            IntStream.range(0, some.size()).forEach(row -> all.adopt(some.keys()[row], some, row));
        }
        return all;
    }
}
