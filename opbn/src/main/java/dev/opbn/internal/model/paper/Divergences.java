package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Divergence;

/** d_h(a, b): how far pairs of posteriors are apart, in each dimension. */
public final class Divergences {
    private Divergences() {}

    /** A row for each pair {@code (a[i], b[i])} of the posterior's rows. */
    public static Tensor between(Divergence kind, Gaussian posterior, int[] a, int[] b) {
        return switch (kind) {
            case SAMPLED, EUCLIDEAN ->
                posterior.mean().rows(a).minus(posterior.mean().rows(b)).square();
            case SYMMETRIC_KL ->
                kl(posterior.rows(a), posterior.rows(b))
                        .plus(kl(posterior.rows(b), posterior.rows(a)))
                        .times(0.5f);
            case ONE_WAY_KL -> kl(posterior.rows(a), posterior.rows(b));
            case JENSEN_SHANNON -> JensenShannon.between(posterior.rows(a), posterior.rows(b));
        };
    }

    private static Tensor kl(Gaussian a, Gaussian b) {
        Tensor gap = a.mean().minus(b.mean()).square();
        return a.variance()
                .plus(gap)
                .dividedBy(b.variance())
                .plus(-1)
                .times(0.5f)
                .plus(b.logSd().minus(a.logSd()));
    }
}
