package dev.opbn.internal.model;

/** What a draw may hold. Model files store these by name. H is the number of dimensions. */
public enum Quantity {
    /** Items x H. */
    PLACES,
    /** Items x H, for the paper's divergences. */
    LOG_SDS,
    /** Landmarks x H: from an item's kernel components to its place. */
    COEFFICIENTS,
    /** 2 x H: the variance of an item's own departure, and what a unit of unexplained kernel adds to it. */
    DEPARTURES,
    /** 1 x H, in a sparse space's summary: how well each dimension replicates between halves of the answers. */
    REPLICATION,
    /** Mask slots x H. */
    MASKS,
    /** The three numbers of the {@linkplain Dissimilarity#POWER_LAW power law}. */
    SCALE,
    POWER,
    FLOOR,
    /** In a {@link SparseSpace} alone, the similarity at which D is 0. No prediction depends on it. */
    CEILING,
    /** The share of choices that are made at random. */
    LAPSE,
    /** Annotator slots x 1. */
    RELIABILITIES,
    /** Annotator slots x 1, in a summary of the draws. */
    RELIABILITY_SDS,
    /** Annotator slots x H: how much each person weighs each dimension. */
    WEIGHTS,
    /** Annotator slots x H: the prior sd of each person's own view. */
    VIEW_SDS,
    /** Seats x H: how far a person sees an item from its place. */
    VIEWS,
    /** Rating scales x 4: offset, height, decay and noise. */
    CURVES,
    /** 1 x the number of {@link Prior}s. */
    HYPERPARAMETERS,
    /** H x H and 1 x H: places * rotation + shift are in the model's coordinates. */
    ROTATION,
    SHIFT
}
