package dev.opbn.internal.analysis;

import org.hipparchus.util.MathArrays;

/** Where a {@link dev.opbn.internal.fit.Sketch} puts the items. One that its answers did not show has no row. */
record Places(double[][] rows) {
    boolean has(int item) {
        return rows[item] != null;
    }

    /** NaN unless both items have a place. */
    double distance(int a, int b) {
        return has(a) && has(b) ? MathArrays.distance(rows[a], rows[b]) : Double.NaN;
    }
}
