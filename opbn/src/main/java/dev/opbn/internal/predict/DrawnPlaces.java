package dev.opbn.internal.predict;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.Seats;
import dev.opbn.internal.stats.LinearAlgebra;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/** Items' places in single draws, in the model's coordinates. They show what is uncertain together, as sds cannot. */
public record DrawnPlaces(Geometry geometry, ItemPosteriors items) {
    /** For a posterior of independent Gaussians. */
    private static final int GAUSSIAN_DRAWS = 100;

    public int count() {
        return isSampled() ? items.draws().size() : GAUSSIAN_DRAWS;
    }

    /** The places in one draw, with the posterior's sds. It predicts as that draw alone does, if it was sampled. */
    public DrawnPlaces get(int number) {
        Objects.checkIndex(number, count());
        try (Tape tape = new Tape(1)) {
            Ensemble all = geometry.ensemble();
            if (!isSampled()) {
                Tensor noise = tape.normal(items.size(), items.dimensions(), Noise.of(number));
                Tensor normal = tape.constant(items.logSd()).exp().times(noise).plus(tape.constant(items.mean()));
                FMatrixRMaj drawn = (all.centre().isSparse() ? normal.rectified() : normal).value();
                return new DrawnPlaces(geometry.with(Ensemble.of(all.centre())), at(drawn, List.of()));
            }
            Draw draw = all.draws().get(number);
            FMatrixRMaj places = items.inDraw(number);
            return new DrawnPlaces(
                    geometry.with(new Ensemble(all.centre(), List.of(draw), all.seats())),
                    at(Ensemble.aligned(draw, tape.constant(places)).value(), List.of(places)));
        }
    }

    /**
     * The items as the person in this {@linkplain Vocabulary#annotatorSlots slot} sees them: moved by their view, and
     * stretched by their weights. Where the model has neither, that is as everyone does.
     */
    public DrawnPlaces seenBy(int person) {
        Ensemble all = geometry.ensemble();
        if (!all.draws().get(0).has(Quantity.WEIGHTS)) {
            return this;
        }
        int[] always = new int[items.size()];
        Arrays.fill(always, person);
        Views views = new Views(
                new Seats(always, IntStream.range(0, always.length).toArray()), geometry.storedSeats(), items.keys());
        List<Draw> draws = new ArrayList<>();
        List<FMatrixRMaj> places = new ArrayList<>();
        try (Tape tape = new Tape(1)) {
            for (int number = 0; number < items.draws().size(); number++) {
                tape.reset();
                Draw draw = all.draws().get(number);
                Tensor shared = tape.constant(items.inDraw(number));
                Tensor seen = draw.has(Quantity.VIEWS) ? shared.plus(views.in(draw, number, tape)) : shared;
                Tensor weights = tape.constant(draw.get(Quantity.WEIGHTS));
                Tensor usual = LinearAlgebra.meanRow(weights);
                places.add(seen.times(weights.rows(new int[] {person})
                                .dividedBy(usual)
                                .sqrt())
                        .value()
                        .copy());
                draws.add(withoutPeople(draw, tape));
            }
            return new DrawnPlaces(
                    geometry.with(new Ensemble(all.centre(), draws, Seats.NONE)),
                    ItemPosteriors.of(draws, places, items.keys(), tape));
        }
    }

    /** At most so many draws of the space that everyone shares, as a person of the usual weights sees it. */
    public DrawnPlaces shared(int most) {
        List<Draw> draws = new ArrayList<>();
        List<FMatrixRMaj> places = new ArrayList<>();
        try (Tape tape = new Tape(1)) {
            for (int number = 0; number < Math.min(most, count()); number++) {
                Draw draw = isSampled()
                        ? geometry.ensemble().draws().get(number)
                        : geometry.ensemble().centre();
                draws.add(draw.has(Quantity.WEIGHTS) ? withoutPeople(draw, tape) : draw);
                places.add(
                        isSampled() ? items.inDraw(number) : get(number).items.mean());
            }
        }
        return new DrawnPlaces(
                geometry.with(new Ensemble(geometry.ensemble().centre(), draws, Seats.NONE)), at(items.mean(), places));
    }

    /** With the people's mean weights in its masks. */
    private static Draw withoutPeople(Draw draw, Tape tape) {
        Tensor usual = LinearAlgebra.meanRow(tape.constant(draw.get(Quantity.WEIGHTS)));
        return draw.without(Quantity.WEIGHTS)
                .without(Quantity.VIEWS)
                .without(Quantity.VIEW_SDS)
                .with(
                        Quantity.MASKS,
                        tape.constant(draw.get(Quantity.MASKS))
                                .times(usual)
                                .value()
                                .copy());
    }

    private boolean isSampled() {
        return items.draws().size() > 1;
    }

    private ItemPosteriors at(FMatrixRMaj places, List<FMatrixRMaj> draws) {
        return new ItemPosteriors(places, items.logSd(), draws, items.keys());
    }
}
