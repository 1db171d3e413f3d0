package dev.opbn.internal.elbo;

import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.SCALE;

import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Link;
import dev.opbn.settings.Settings;
import org.jspecify.annotations.Nullable;

/** D(a, b), for pairs of a posterior's rows. */
public interface Distance {
    /** Added under the root, so that identical items have a gradient. */
    float ROOT_FLOOR = 0.001f;

    /** A column of distances. The masks have a row for each pair, and are null in a model without them. */
    Tensor between(Posterior posterior, int[] a, int[] b, @Nullable Tensor masks);

    /** How much nearer each anchor is to its closer item than to its farther one. */
    default Tensor margins(Posterior posterior, Triplets triplets, @Nullable Tensor masks) {
        return between(posterior, triplets.anchors(), triplets.farther(), masks)
                .minus(between(posterior, triplets.anchors(), triplets.closer(), masks));
    }

    /** D(a, b) = scale * link(sum over h of m_h d_h(a, b)). */
    static Distance of(Settings settings) {
        Divergence divergence = settings.get(DIVERGENCE);
        Link link = settings.get(LINK);
        float scale = settings.get(SCALE).floatValue();
        return (posterior, a, b, masks) -> {
            Tensor d = Divergences.between(divergence, posterior, a, b);
            Tensor sum = (masks == null ? d : d.times(masks)).rowSums();
            return (link == Link.ROOT ? sum.plus(ROOT_FLOOR).sqrt() : sum).times(scale);
        };
    }
}
