package dev.opbn.internal.training;

import dev.opbn.evaluation.Summary.CurvePoint;
import dev.opbn.internal.elbo.Elbo;
import dev.opbn.internal.storage.Ledger;
import java.util.List;
import java.util.stream.IntStream;

/** The objective's terms, summed over equal runs of steps. It lives in the ledger, so it survives a restart. */
final class Curve {
    private static final int MOST_POINTS = 100;
    private static final int COLUMNS = 6;

    private final int stepsEach;
    private final float[] sums;

    Curve(Ledger ledger, String stage, int steps) {
        stepsEach = (steps + MOST_POINTS - 1) / MOST_POINTS;
        sums = ledger.array(stage + "/curve", MOST_POINTS * COLUMNS);
    }

    void add(int step, Elbo elbo) {
        int at = step / stepsEach * COLUMNS;
        sums[at]++;
        sums[at + 1] += elbo.total().scalar();
        sums[at + 2] += elbo.reconstruction().scalar();
        sums[at + 3] += elbo.latentKl().scalar();
        sums[at + 4] += elbo.judgments().scalar();
        sums[at + 5] += elbo.sharedKl().scalar();
    }

    List<CurvePoint> points() {
        return IntStream.range(0, MOST_POINTS)
                .filter(point -> sums[point * COLUMNS] > 0)
                .mapToObj(this::point)
                .toList();
    }

    private CurvePoint point(int point) {
        int at = point * COLUMNS;
        double n = sums[at];
        return new CurvePoint(
                point * stepsEach + (int) n,
                sums[at + 1] / n,
                sums[at + 2] / n,
                sums[at + 3] / n,
                sums[at + 4] / n,
                sums[at + 5] / n);
    }
}
