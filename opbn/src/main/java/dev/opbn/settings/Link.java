package dev.opbn.settings;

/** What turns the masked sum of divergences into a distance. */
public enum Link {
    /** The sum itself. */
    IDENTITY,
    /** Its square root, which is far less overconfident. */
    ROOT,
    /** A power of the sum that the hierarchical model learns, from near a logarithm to beyond the sum itself. */
    LEARNED
}
