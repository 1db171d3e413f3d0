package dev.opbn.settings;

/** What turns the masked sum of divergences into a distance. */
public enum Link {
    /** The sum itself. */
    IDENTITY,
    /** Its square root, which is far less overconfident. */
    ROOT
}
