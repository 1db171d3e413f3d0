package dev.opbn.internal.model;

import static dev.opbn.internal.model.Quantity.CEILING;
import static dev.opbn.internal.model.Quantity.COEFFICIENTS;
import static dev.opbn.internal.model.Quantity.DEPARTURES;
import static dev.opbn.internal.model.Quantity.PLACES;

import dev.opbn.autograd.Tensor;
import java.util.function.Function;
import org.ejml.data.FMatrixRMaj;

/**
 * Turns a {@link Space}'s places, as standard normals z, into non-negative weights, most of which are zero:
 *
 * <pre>
 * weight_ih = max(0, z_ih),   p(weight) ~ exp(-penalty weight)
 * </pre>
 *
 * A dimension that the answers do not pay for falls to zero, and two that mean the same merge.
 */
public final class SparseSpace implements Part {
    /** The mean of max(0, x) under N(m, sd^2) is close to s softplus(m / s), with s at so many sds. */
    private static final float SOFTNESS = 0.5756f;

    /** Below this the penalty fades, since it would take every weight to zero. */
    private static final double FEW_ANSWERS_EACH = 100;

    /** The places' variances are equal, and add up to 1/2. */
    private final float stretch;

    SparseSpace(int dimensions) {
        stretch = (float) Math.sqrt(2.0 * dimensions);
    }

    @Override
    public void describe(World world, Tensor parameters, Function<Prior, Tensor> hyper) {
        if (world.has(COEFFICIENTS)) {
            world.put(COEFFICIENTS, world.get(COEFFICIENTS).times(stretch));
        }
        world.put(DEPARTURES, world.get(DEPARTURES).times(stretch * stretch))
                .put(PLACES, world.get(PLACES).times(stretch).rectified())
                .put(CEILING, parameters.tape().constant(new FMatrixRMaj(1, 1)));
    }

    /** The penalty grows more slowly than the answers' pull, so more answers show ever weaker dimensions. */
    public static Tensor logPrior(World world, double answersPerItem) {
        double penalty = 0.5 * StrictMath.cbrt(answersPerItem) * answersPerItem / (answersPerItem + FEW_ANSWERS_EACH);
        return world.get(PLACES).sum().times((float) -penalty);
    }

    /** The mean weights of items whose places are only known to be normal, with these means and variances. */
    public static Tensor expected(Tensor places, Tensor variances) {
        Tensor softness = variances.sqrt().times(SOFTNESS);
        return places.dividedBy(softness).softplus().times(softness);
    }
}
