package dev.opbn.internal.model;

import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.ItemPairs;

/** How unlike two items are: the D of every likelihood. */
@FunctionalInterface
public interface Dissimilarity {
    /** D = scale (d^2 + floor)^power, where d^2 = sum over h of mask_h (a_h - b_h)^2. */
    Dissimilarity POWER_LAW = (world, places, masks, pairs) -> places.squaredDistances(
                    pairs.first(), pairs.second(), masks, pairs.masks())
            .plus(world.get(Quantity.FLOOR))
            .power(world.get(Quantity.POWER))
            .times(world.get(Quantity.SCALE));

    /** That of a draw of the hierarchical model. */
    static Dissimilarity of(Draw draw) {
        return of(draw.isSparse());
    }

    static Dissimilarity of(boolean sparse) {
        return sparse ? new InnerProduct() : POWER_LAW;
    }

    /** A column with the D of each pair of rows. */
    Tensor between(World world, Tensor places, Tensor masks, ItemPairs pairs);

    /** What ratings follow. Each D has its own decay. */
    default Tensor closeness(World world, Tensor distances, Tensor decays) {
        return distances.times(decays).negated().exp();
    }

    default boolean isSymmetric() {
        return true;
    }
}
