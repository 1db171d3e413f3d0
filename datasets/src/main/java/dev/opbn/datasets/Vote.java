package dev.opbn.datasets;

/**
 * What one row of a file says.
 *
 * @param count 0 where the row holds no answer
 * @param oddOneOut whether the farther item was picked as the odd one of three, so that the other two are both anchors
 */
record Vote(String anchor, String closer, String farther, int count, boolean oddOneOut) {
    /** The count of a row whose choice, given as the closer item, was not one of its candidates. */
    static final int STRAY = -1;

    static final Vote NO_ANSWER = new Vote("", "", "", 0, false);

    boolean namesAnItemTwice() {
        return anchor.equals(closer) || anchor.equals(farther) || closer.equals(farther);
    }

    Vote withCount(int newCount) {
        return new Vote(anchor, closer, farther, newCount, oddOneOut);
    }
}
