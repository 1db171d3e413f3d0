package dev.opbn.datasets;

/** A sign that a file of judgments is being misread. It stops the reading until it is {@linkplain JudgmentOptions#accept accepted}. */
public enum Doubt {
    /** Many rows lack an answer or an item, or name an item twice. */
    SKIPS,
    /** A rating such as -1 or 99 stands apart from the rest of the scale, as a code for no answer would. */
    CODES,
    /** A matrix's two triangles have nothing in common. */
    ASYMMETRY,
    /** The same answers are there twice. */
    DUPLICATES
}
