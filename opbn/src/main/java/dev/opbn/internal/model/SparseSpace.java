package dev.opbn.internal.model;

import static dev.opbn.internal.model.Quantity.CEILING;
import static dev.opbn.internal.model.Quantity.COEFFICIENTS;
import static dev.opbn.internal.model.Quantity.DEPARTURES;
import static dev.opbn.internal.model.Quantity.PLACES;
import static dev.opbn.internal.model.Quantity.THRESHOLDS;

import dev.opbn.autograd.Tensor;
import java.util.function.Function;
import org.ejml.data.FMatrixRMaj;

/**
 * Turns a {@link Space}'s places, as standard normals z, into non-negative weights, most of which are zero:
 *
 * <pre>
 * weight_ih = size_h max(0, z_ih - threshold_h)
 * </pre>
 *
 * Each dimension learns its own size and threshold, so there is no penalty to choose. One that the answers do not pay for
 * falls back to its prior, in which every item's median weight is zero.
 */
public final class SparseSpace implements Part {
    /** The medians of log-normal priors, whose logs have an sd of 1. A threshold is above 0, so most weights are zero. */
    private static final float USUAL_SIZE = 0.5f, USUAL_THRESHOLD = 0.25f;

    /** The mean of max(0, x) under N(m, sd^2) is close to s softplus(m / s), with s at so many sds. */
    private static final float SOFTNESS = 0.5756f;

    private final Layout.Block sizes;
    private final Layout.Block thresholds;

    SparseSpace(Layout layout, int dimensions) {
        sizes = layout.block(1, dimensions);
        thresholds = layout.block(1, dimensions);
    }

    @Override
    public void describe(World world, Tensor parameters, Function<Prior, Tensor> hyper) {
        Tensor size = sizes.in(parameters).exp().times(USUAL_SIZE);
        Tensor threshold =
                thresholds.in(parameters).exp().times(USUAL_THRESHOLD).times(size);
        // The places' variances are equal, and add up to 1/2.
        Tensor stretch = size.times((float) Math.sqrt(2.0 * sizes.columns()));
        if (world.has(COEFFICIENTS)) {
            world.put(COEFFICIENTS, world.get(COEFFICIENTS).times(stretch));
        }
        world.put(DEPARTURES, world.get(DEPARTURES).times(stretch.square()))
                .put(PLACES, world.get(PLACES).times(stretch).minus(threshold).rectified())
                .put(THRESHOLDS, threshold)
                .put(CEILING, parameters.tape().constant(new FMatrixRMaj(1, 1)));
    }

    /** The mean weights of items whose places are only known to be normal, with these means and variances. */
    public static Tensor expected(Draw draw, Tensor places, Tensor variances) {
        Tensor softness = variances.sqrt().times(SOFTNESS);
        return places.minus(places.tape().constant(draw.get(THRESHOLDS)))
                .dividedBy(softness)
                .softplus()
                .times(softness);
    }
}
