package dev.opbn.datasets;

/** What a person was asked to do, and so what the {@linkplain Judgments#item items} of a row of judgments are. */
public enum AnswerKind {
    /** The anchor, the closer item and the farther one. */
    TRIPLET,
    /** Two adjacent rows of anchor, closer and farther. The odd item is the farther one of both. */
    ODD_ONE_OUT,
    /** The two items of the closer pair, then the two of the farther pair. The pairs may share an item. */
    QUADRUPLET,
    /** The anchor, the {@linkplain Judgments#ranked ranked} items from the closest on, then those shown and not picked. */
    RANKING,
    /** The two items that were {@linkplain Judgments#rating rated}. A cell of a matrix is a rating too. */
    RATING,
    /** All the items of one free sort, each in a {@linkplain Judgments#pile pile}. */
    SORT,
    /**
     * All the items that someone laid out on a table, each at an {@linkplain Judgments#x x} and a {@linkplain Judgments#y y}.
     * Only the {@linkplain Judgments#distance distances} count, up to their scale.
     */
    ARRANGEMENT
}
