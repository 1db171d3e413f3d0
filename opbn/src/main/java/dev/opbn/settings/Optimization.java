package dev.opbn.settings;

/** The optimiser. */
public enum Optimization {
    /** Adam. */
    ADAM,
    /** Graves's RMSProp with momentum. */
    RMSPROP
}
