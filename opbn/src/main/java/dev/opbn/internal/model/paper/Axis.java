package dev.opbn.internal.model.paper;

/** What the rows of a parameter stand for, so that they can be matched with an older model's. */
public enum Axis {
    FIXED,
    ITEMS,
    QUESTIONS,
    CELLS,
    ANNOTATORS,
    RATING_SCALES
}
