package dev.opbn.settings;

/** What an item's numbers are. */
public enum SpaceKind {
    /** A place, where near means similar. */
    DENSE,
    /** Non-negative weights, most of them zero, whose inner product is the similarity. Such dimensions can be named. */
    SPARSE
}
