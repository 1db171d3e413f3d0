package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Dissimilarity;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.World;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Link;

/** D(a, b) = scale * link(sum over h of m_h d_h(a, b)). */
public record Metric(Divergence divergence, Link link, float scale) implements Dissimilarity {
    /** Added under the root, so that identical items have a gradient. */
    private static final float ROOT_FLOOR = 0.001f;

    /** Gives a column with the distance of each pair. */
    public interface PairDistances {
        Tensor of(ItemPairs pairs);
    }

    /** Whether training measures draws from the posterior. Prediction never does. */
    public boolean isSampled() {
        return divergence == Divergence.SAMPLED;
    }

    /** Distances as training sees them. The masks have a row for each slot. */
    PairDistances drawn(Posterior posterior, Tensor masks, Noise noise) {
        return isSampled() ? between(posterior.sample(noise), masks) : between(posterior, masks);
    }

    @Override
    public Tensor between(World world, Tensor places, Tensor masks, ItemPairs pairs) {
        return between(new Gaussian(places, world.get(Quantity.LOG_SDS)), masks).of(pairs);
    }

    @Override
    public boolean isSymmetric() {
        return divergence != Divergence.ONE_WAY_KL;
    }

    private PairDistances between(Posterior posterior, Tensor masks) {
        return switch (divergence) {
            case SAMPLED, EUCLIDEAN -> between(posterior.mean(), masks);
            case SYMMETRIC_KL ->
                pairs -> linked(posterior
                        .mean()
                        .symmetricKl(posterior.logSd(), pairs.first(), pairs.second(), masks, pairs.masks()));
            case ONE_WAY_KL, JENSEN_SHANNON ->
                pairs -> linked(Divergences.between(divergence, posterior.marginals(), pairs.first(), pairs.second())
                        .times(masks.rows(pairs.masks()))
                        .rowSums());
        };
    }

    private PairDistances between(Tensor points, Tensor masks) {
        return pairs -> linked(points.squaredDistances(pairs.first(), pairs.second(), masks, pairs.masks()));
    }

    private Tensor linked(Tensor sums) {
        return (link == Link.IDENTITY ? sums : sums.plus(ROOT_FLOOR).sqrt()).times(scale);
    }
}
