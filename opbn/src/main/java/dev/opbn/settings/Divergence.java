package dev.opbn.settings;

/** How two posteriors differ in one dimension. */
public enum Divergence {
    /** Half the sum of the two KL divergences. */
    SYMMETRIC_KL,
    /** The squared difference of samples in training, and of means in prediction. */
    SAMPLED,
    /** The squared difference of the means. */
    EUCLIDEAN,
    /** The KL divergence from the anchor's posterior to the other. */
    ONE_WAY_KL,
    /** The Jensen-Shannon divergence. It is at most ln 2, so it needs a scale of about 4. */
    JENSEN_SHANNON
}
