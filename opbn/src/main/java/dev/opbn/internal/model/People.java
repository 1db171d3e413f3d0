package dev.opbn.internal.model;

import static dev.opbn.internal.model.Quantity.PLACES;
import static dev.opbn.internal.model.Quantity.RELIABILITIES;
import static dev.opbn.internal.model.Quantity.VIEWS;
import static dev.opbn.internal.model.Quantity.VIEW_SDS;
import static dev.opbn.internal.model.Quantity.WEIGHTS;

import dev.opbn.autograd.Tensor;
import dev.opbn.internal.stats.LinearAlgebra;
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
 * sd_h is the spread of the places. No answer is about the last person, who is thus a draw from the prior: a stranger.
 */
final class People implements Part {
    /** A few people see things quite their own way, which one sd for everyone would not allow. */
    private static final float APART_LOG_SD = 0.7f;

    private final Layout.Block reliabilities;
    private final Layout.Block weights;
    private final Layout.Block apartness;
    private final Layout.Block views;
    private final Seats seats;

    People(Layout layout, int people, Individuality individuality, Seats seats, int dimensions) {
        this.seats = seats;
        reliabilities = layout.block(people, 1);
        weights = layout.block(individuality.hasWeights() ? people : 0, dimensions);
        apartness = layout.block(individuality.hasViews() ? people : 0, 1);
        views = layout.block(seats.size(), dimensions);
    }

    @Override
    public void describe(World world, Tensor parameters, Function<Prior, Tensor> hyper) {
        world.put(
                RELIABILITIES,
                reliabilities
                        .in(parameters)
                        .times(hyper.apply(Prior.RELIABILITIES_DIFFER))
                        .plus(1));
        if (weights.rows() > 0) {
            world.put(
                    WEIGHTS,
                    weights.in(parameters)
                            .times(hyper.apply(Prior.WEIGHTS_DIFFER).times(2))
                            .exp());
        }
        if (apartness.rows() > 0) {
            Tensor apart = apartness.in(parameters).times(APART_LOG_SD).exp().times(hyper.apply(Prior.VIEWS_DIFFER));
            Tensor sds = apart.matmul(
                    LinearAlgebra.meanRow(world.get(PLACES).square()).sqrt());
            world.put(WEIGHTS, world.get(WEIGHTS).dividedBy(apart.square().plus(1)))
                    .put(VIEW_SDS, sds)
                    .put(VIEWS, views.in(parameters).times(sds.rows(seats.people())));
        }
    }
}
