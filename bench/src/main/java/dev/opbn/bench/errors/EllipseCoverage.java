package dev.opbn.bench.errors;

import dev.opbn.analysis.ItemMap;
import java.util.List;
import java.util.Random;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.hipparchus.stat.StatUtils;

/** How often a map's 95% ellipses hold the true places. */
final class EllipseCoverage {
    private EllipseCoverage() {}

    /** On one simulated plane. */
    static double of(Scenario design, long seed) {
        Random random = new Random(seed);
        double[][] truth = Viewer.gaussianPlaces(design.items(), 2, random);
        return of(ItemMap.of(design.ask(design.viewers(truth, "p", random), random), "similarity", seed), truth);
    }

    /** A map has no origin, direction or size of its own, so the truth is first laid over it by Procrustes' method. */
    static double of(ItemMap map, double[][] truth) {
        List<ItemMap.Point> points = map.points();
        RealMatrix drawn = centred(points.stream()
                .map(point -> new double[] {point.x(), point.y()})
                .toArray(double[][]::new));
        RealMatrix real = centred(points.stream()
                .map(point -> truth[Integer.parseInt(point.id())])
                .toArray(double[][]::new));
        SingularValueDecomposition svd = new SingularValueDecomposition(real.transposeMultiply(drawn));
        double scale = svd.getS().getTrace() / Math.pow(real.getFrobeniusNorm(), 2);
        RealMatrix errors = real.multiply(svd.getU())
                .multiply(svd.getVT())
                .scalarMultiply(scale)
                .subtract(drawn);

        double held = 0;
        for (int item = 0; item < points.size(); item++) {
            held += holds(points.get(item).ellipse(), errors.getEntry(item, 0), errors.getEntry(item, 1)) ? 1 : 0;
        }
        return held / points.size();
    }

    private static boolean holds(ItemMap.Ellipse ellipse, double x, double y) {
        double cos = Math.cos(ellipse.angle());
        double sin = Math.sin(ellipse.angle());
        return Math.hypot((cos * x + sin * y) / ellipse.major(), (cos * y - sin * x) / ellipse.minor()) <= 1;
    }

    private static RealMatrix centred(double[][] rows) {
        RealMatrix points = MatrixUtils.createRealMatrix(rows);
        for (int h = 0; h < 2; h++) {
            points.setColumnVector(h, points.getColumnVector(h).mapSubtract(StatUtils.mean(points.getColumn(h))));
        }
        return points;
    }
}
