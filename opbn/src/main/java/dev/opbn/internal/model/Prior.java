package dev.opbn.internal.model;

/** The hyperparameters. Each has a log-normal prior, which is the same for every study. */
public enum Prior {
    /** How steeply choices follow distances. */
    SLOPE(3.7, 0.8),
    /** The odds of the distance's power, as a share of its bound. */
    POWER_ODDS(1, 1),
    /** The odds that a choice is made at random. */
    LAPSE_ODDS(0.05, 1),
    /** How fast the dimensions shrink. */
    DECAY(0.5, 0.7),
    /** The parts of a place: the features' own geometry, a smooth departure from it, and the item's own. */
    TRUST(1, 0.7),
    SMOOTH(0.4, 0.8),
    FREE(0.22, 0.8),
    /** How far the logits of masks differ between questions, and between groups. */
    QUESTIONS_DIFFER(2, 0.5),
    GROUPS_DIFFER(1.2, 0.7),
    /** How far people differ: in reliability, in their weights of dimensions, in their views, and in using a scale. */
    RELIABILITIES_DIFFER(0.3, 0.8),
    WEIGHTS_DIFFER(0.3, 0.8),
    VIEWS_DIFFER(0.2, 0.8),
    SCALES_DIFFER(0.2, 0.7);

    final float median;
    final float logSd;

    Prior(double median, double logSd) {
        this.median = (float) median;
        this.logSd = (float) logSd;
    }

    /** Where it stands among the {@link Quantity#HYPERPARAMETERS}. Model files store those, so a new one goes last. */
    @SuppressWarnings("EnumOrdinal")
    public int column() {
        return ordinal();
    }
}
