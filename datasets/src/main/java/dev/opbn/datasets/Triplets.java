package dev.opbn.datasets;

import java.util.BitSet;

/**
 * The numeric columns of judgments.
 *
 * @param opensTrial 1 where a row and the next are one odd-one-out trial
 */
record Triplets(IntColumn anchor, IntColumn closer, IntColumn farther, IntColumn count, IntColumn opensTrial) {
    int size() {
        return anchor.size();
    }

    /** The first row of the trial that a row is part of, or -1. */
    int trial(int row) {
        if (opensTrial.get(row) == 1) {
            return row;
        }
        return row > 0 && opensTrial.get(row - 1) == 1 ? row - 1 : -1;
    }

    boolean namesAnItemTwice(int row) {
        int a = anchor.get(row);
        int b = closer.get(row);
        int c = farther.get(row);
        return a == b || a == c || b == c;
    }

    /** Half a trial becomes a plain triplet. */
    Triplets select(int[] rows) {
        IntColumn wholeTrials = IntColumn.of(
                rows.length, i -> i + 1 < rows.length && rows[i + 1] == rows[i] + 1 ? opensTrial.get(rows[i]) : 0);
        return new Triplets(
                anchor.select(rows), closer.select(rows), farther.select(rows), count.select(rows), wholeTrials);
    }

    Triplets renumbered(int[] items) {
        return new Triplets(anchor.through(items), closer.through(items), farther.through(items), count, opensTrial);
    }

    Triplets plus(Triplets other) {
        return new Triplets(
                anchor.plus(other.anchor),
                closer.plus(other.closer),
                farther.plus(other.farther),
                count.plus(other.count),
                opensTrial.plus(other.opensTrial));
    }

    BitSet itemsNamed() {
        BitSet named = new BitSet();
        for (int row = 0; row < size(); row++) {
            named.set(anchor.get(row));
            named.set(closer.get(row));
            named.set(farther.get(row));
        }
        return named;
    }
}
