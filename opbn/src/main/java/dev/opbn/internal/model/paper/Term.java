package dev.opbn.internal.model.paper;

/** The terms of the objective, before they are weighed. */
public enum Term {
    /** The mean log density of an item's features. */
    RECONSTRUCTION,
    /** The KL of the latents from their prior, for each item. */
    LATENT_KL,
    /** The mean log probability of an answer. */
    ANSWERS,
    /** The same, from the corrected latents. */
    CORRECTED_ANSWERS,
    CORRECTION_PENALTY,
    MASK_KL,
    CROWD_KL,
    RATING_PENALTY
}
