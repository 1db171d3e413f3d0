package dev.opbn.internal.fit;

import dev.opbn.evaluation.Summary;
import dev.opbn.internal.model.paper.Elbo;
import dev.opbn.internal.model.paper.Term;
import java.util.List;
import java.util.stream.IntStream;

/** The objective's terms, summed over equal runs of steps. */
final class Curve {
    private static final int MOST_POINTS = 100;
    private static final int COLUMNS = 6;

    private final int stepsEach;
    private final float[] sums = new float[MOST_POINTS * COLUMNS];

    Curve(int steps) {
        stepsEach = (steps + MOST_POINTS - 1) / MOST_POINTS;
    }

    /** The live array. */
    float[] sums() {
        return sums;
    }

    void add(int step, Elbo elbo) {
        add(
                step,
                elbo.total().scalar(),
                elbo.of(Term.RECONSTRUCTION),
                elbo.of(Term.LATENT_KL),
                elbo.of(Term.ANSWERS),
                elbo.of(Term.MASK_KL) + elbo.of(Term.CROWD_KL));
    }

    /** With the terms in the order of a {@link Summary.CurvePoint}. */
    void add(int step, float... terms) {
        int at = step / stepsEach * COLUMNS;
        sums[at]++;
        for (int term = 0; term < terms.length; term++) {
            sums[at + 1 + term] += terms[term];
        }
    }

    List<Summary.CurvePoint> points() {
        return IntStream.range(0, MOST_POINTS)
                .filter(point -> sums[point * COLUMNS] > 0)
                .mapToObj(this::point)
                .toList();
    }

    private Summary.CurvePoint point(int point) {
        int at = point * COLUMNS;
        double n = sums[at];
        return new Summary.CurvePoint(
                point * stepsEach + (int) n,
                sums[at + 1] / n,
                sums[at + 2] / n,
                sums[at + 3] / n,
                sums[at + 4] / n,
                sums[at + 5] / n);
    }
}
