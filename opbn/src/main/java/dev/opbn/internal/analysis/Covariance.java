package dev.opbn.internal.analysis;

import dev.opbn.analysis.ItemMap;
import dev.opbn.internal.stats.Numerics;

/** The covariance of one item's place in a plane. */
record Covariance(double xx, double yy, double xy) {
    static final Covariance UNKNOWN = new Covariance(Double.NaN, Double.NaN, Double.NaN);

    /** The sums of the squares and products of some deviations. */
    static Covariance summed(double[] x, double[] y) {
        return new Covariance(Numerics.dot(x, x), Numerics.dot(y, y), Numerics.dot(x, y));
    }

    Covariance times(double factor) {
        return new Covariance(factor * xx, factor * yy, factor * xy);
    }

    double total() {
        return xx + yy;
    }

    ItemMap.Point around(String id, double[] place) {
        double correlation = xx * yy == 0 ? 0 : xy / Math.sqrt(xx * yy);
        return new ItemMap.Point(id, place[0], place[1], Math.sqrt(xx), Math.sqrt(yy), correlation);
    }
}
