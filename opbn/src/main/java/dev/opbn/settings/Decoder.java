package dev.opbn.settings;

/** The distribution of an item's features, given its latent. */
public enum Decoder {
    /** Gaussian, with a predicted mean and sd for each feature. */
    GAUSSIAN,
    /** Bernoulli, for features from 0 to 1. */
    BERNOULLI
}
