package dev.opbn.settings;

/** How features are standardised. It is fitted on the training items and saved in the model. */
public enum Scaling {
    /** Less the mean item, over one sd for all features. */
    GLOBAL,
    /** Less each feature's mean, over its sd. */
    PER_FEATURE,
    /** Each item less its own mean and over its own sd, which become two more features; then as GLOBAL. */
    PER_ITEM,
    /** As they are. */
    NONE
}
