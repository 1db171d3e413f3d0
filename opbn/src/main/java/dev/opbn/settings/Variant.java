package dev.opbn.settings;

/** Which terms the objective has. */
public enum Variant {
    /** The full model, with a subspace for each question. */
    MASKED,
    /** One space for all questions. */
    OPBN,
    /** A plain variational autoencoder, which ignores the judgments. */
    VAE,
    /** Metric learning on the encoder's means, with no decoder and no prior. */
    METRIC
}
