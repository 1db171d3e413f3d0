package dev.opbn.settings;

/** The function between layers. */
public enum Activation {
    /** The hyperbolic tangent. */
    TANH,
    /** x times its sigmoid. */
    SILU
}
