package dev.opbn.settings;

/** Where the settings that you leave open come from. */
public enum Preset {
    /** Chosen from the sizes of the data and on validation data. */
    DEFAULT,
    /** The paper's model, in one fit with no validation. */
    PAPER
}
