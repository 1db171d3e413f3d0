package dev.opbn.internal.model;

import static dev.opbn.internal.model.Quantity.PLACES;
import static dev.opbn.internal.model.Quantity.RELIABILITIES;
import static dev.opbn.internal.model.Quantity.VIEWS;
import static dev.opbn.internal.model.Quantity.VIEW_SDS;
import static dev.opbn.internal.model.Quantity.WEIGHTS;

import dev.opbn.autograd.Tensor;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.Vocabulary;
import java.util.function.Function;

/**
 * How people differ. How much they do is learned too, so an even crowd costs nothing.
 *
 * <pre>
 * reliability = 1 + reliabilitiesDiffer e
 * apart       = viewsDiffer exp(0.7 e)
 * weight_h    = exp(2 weightsDiffer e_h) / (1 + apart^2)
 * view_ih     = apart sd_h e_ih
 * </pre>
 *
 * sd_h is the spread of the places. An item's place is the mean of where its viewers see it, less the mean of their views,
 * so with few viewers it is unsure however much they answer. No answer is about the last person, who is thus a draw from the prior: a stranger.
 */
final class People implements Part {
    /** A few people see things quite their own way, which one sd for everyone would not allow. */
    private static final float APART_LOG_SD = 0.7f;

    private final Layout.Block reliabilities;
    private final Layout.Block weights;
    private final Layout.Block apartness;
    private final Layout.Block views;
    private final Seats seats;
    private final Groups crowd;
    private final Groups viewers;

    People(Layout layout, Hierarchy.Shape shape) {
        Vocabulary vocabulary = shape.vocabulary();
        Individuality individuality = shape.individuality();
        int people = vocabulary.annotatorSlots();
        int dimensions = shape.dimensions();
        seats = shape.seats();
        crowd = new Groups(new int[people], 1, slot -> slot > 0 && slot < vocabulary.typicalAnnotator());
        viewers = new Groups(seats.items(), shape.basis().numRows, seat -> true);
        reliabilities = layout.block(people, 1);
        weights = layout.block(individuality.hasWeights() ? people : 0, dimensions);
        apartness = layout.block(individuality.hasViews() ? people : 0, 1);
        views = layout.block(seats.size(), dimensions);
    }

    @Override
    public void describe(World world, Tensor parameters, Function<Prior, Tensor> hyper) {
        world.put(
                RELIABILITIES,
                crowd.centred(reliabilities.in(parameters))
                        .times(hyper.apply(Prior.RELIABILITIES_DIFFER))
                        .plus(1));
        if (weights.rows() > 0) {
            world.put(
                    WEIGHTS,
                    crowd.centred(weights.in(parameters))
                            .times(hyper.apply(Prior.WEIGHTS_DIFFER).times(2))
                            .exp());
        }
        if (apartness.rows() > 0) {
            Tensor apart = apartness.in(parameters).times(APART_LOG_SD).exp().times(hyper.apply(Prior.VIEWS_DIFFER));
            Tensor sds = apart.matmul(
                    LinearAlgebra.meanRow(world.get(PLACES).square()).sqrt());
            Tensor own = views.in(parameters).times(sds.rows(seats.people()));
            world.put(PLACES, world.get(PLACES).minus(viewers.means(own)))
                    .put(WEIGHTS, world.get(WEIGHTS).dividedBy(apart.square().plus(1)))
                    .put(VIEW_SDS, sds)
                    .put(VIEWS, own);
        }
    }
}
