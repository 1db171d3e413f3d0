package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tensor;

/**
 * The Jensen-Shannon divergence of two Gaussians. With p the narrower, q the other and r = q / p, it is
 * ln 2 - E_p[ln(1 + r) + r ln(1 + 1/r)] / 2. Quadrature under the wider one would step over the narrower.
 */
final class JensenShannon {
    private static final float LN_2 = 0.6931472f;

    // The positive half of the 16-point Gauss-Hermite rule for N(0, 1).
    private static final float[] NODES = {
        0.3867606f, 1.1638291f, 1.9519804f, 2.760245f, 3.6008737f, 4.492955f, 5.4722257f, 6.630878f
    };
    private static final float[] WEIGHTS = {
        0.28656852f,
        0.15833837f,
        0.047284752f,
        0.0072669378f,
        0.0005259849f,
        1.5300033e-05f,
        1.3094733e-07f,
        1.4978148e-10f
    };

    private JensenShannon() {}

    static Tensor between(Posterior a, Posterior b) {
        // 1 where p is a, and -1 where p is b. The gap's sign does not matter, since the nodes are symmetric.
        Tensor logSdGap = a.logSd().minus(b.logSd());
        Tensor sign = logSdGap.isNegative().times(2).plus(-1);
        Tensor logRatio = logSdGap.times(sign);
        Tensor ratio = logRatio.exp();
        Tensor widerSd = a.logSd().plus(b.logSd()).minus(logRatio).times(0.5f).exp();
        Tensor gap = a.mean().minus(b.mean()).dividedBy(widerSd);

        Tensor expectation = integrand(gap, ratio, logRatio, NODES[0]).times(WEIGHTS[0]);
        for (int i = 1; i < 2 * NODES.length; i++) {
            float node = i % 2 == 0 ? NODES[i / 2] : -NODES[i / 2];
            expectation = expectation.plus(integrand(gap, ratio, logRatio, node).times(WEIGHTS[i / 2]));
        }
        return expectation.times(-0.5f).plus(LN_2);
    }

    /** At the point that is t of p's sds from its mean, and so gap + t sd_p / sd_q of q's sds from q's. */
    private static Tensor integrand(Tensor gap, Tensor ratio, Tensor logRatio, float t) {
        Tensor logR =
                gap.plus(ratio.times(t)).square().times(-0.5f).plus(t * t / 2).plus(logRatio);
        return logR.softplus().plus(logR.exp().times(logR.negated().softplus()));
    }
}
