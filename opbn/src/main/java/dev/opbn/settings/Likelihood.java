package dev.opbn.settings;

/** The probability of an answer, given its margin. */
public enum Likelihood {
    /** Bernoulli, of the sigmoid of the margin. */
    BER,
    /** Truncated Bernoulli: certain once the margin is not negative. */
    TBER
}
