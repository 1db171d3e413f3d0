package dev.opbn.internal.model;

import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.ItemPairs;

/** The dissimilarity of a {@link SparseSpace}: D = scale (ceiling - sum over h of mask_h a_h b_h). */
final class InnerProduct implements Dissimilarity {
    /** The line from similarity to closeness that suits the prior of the rating curves. */
    private static final float LEAST_CLOSENESS = 0.12f, SLOPE = 0.25f;

    @Override
    public Tensor between(World world, Tensor weights, Tensor masks, ItemPairs pairs) {
        return weights.innerProducts(pairs.first(), pairs.second(), masks, pairs.masks())
                .minus(world.get(Quantity.CEILING))
                .times(world.get(Quantity.SCALE).negated());
    }

    /** An inner product has no bound, so an exponential of it would explode. Ratings follow it in a straight line. */
    @Override
    public Tensor closeness(World world, Tensor distances, Tensor decays) {
        Tensor similarities = distances.negated().plus(world.get(Quantity.SCALE).times(world.get(Quantity.CEILING)));
        return similarities.times(decays).times(SLOPE).plus(LEAST_CLOSENESS);
    }
}
