package dev.opbn.internal.elbo;

import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Divergence;

/** d_h(a, b): how far pairs of posteriors are apart, in each dimension. */
public final class Divergences {
    private Divergences() {}

    /** A row for each pair {@code (a[i], b[i])} of the posterior's rows. */
    public static Tensor between(Divergence kind, Posterior posterior, int[] a, int[] b) {
        return switch (kind) {
            case SAMPLED, EUCLIDEAN ->
                posterior.mean().rows(a).minus(posterior.mean().rows(b)).square();
            case SYMMETRIC_KL -> symmetricKl(posterior.rows(a), posterior.rows(b));
            case ONE_WAY_KL -> kl(posterior.rows(a), posterior.rows(b));
            case JENSEN_SHANNON -> JensenShannon.between(posterior.rows(a), posterior.rows(b));
        };
    }

    private static Tensor symmetricKl(Posterior a, Posterior b) {
        Tensor gap = a.mean().minus(b.mean()).square();
        Tensor va = variance(a);
        Tensor vb = variance(b);
        return va.plus(gap)
                .dividedBy(vb)
                .plus(vb.plus(gap).dividedBy(va))
                .plus(-2)
                .times(0.25f);
    }

    private static Tensor kl(Posterior a, Posterior b) {
        Tensor gap = a.mean().minus(b.mean()).square();
        return variance(a)
                .plus(gap)
                .dividedBy(variance(b))
                .plus(-1)
                .times(0.5f)
                .plus(b.logSd().minus(a.logSd()));
    }

    private static Tensor variance(Posterior posterior) {
        return posterior.logSd().times(2).exp();
    }
}
