package dev.opbn.internal.model.paper;

import java.util.function.DoubleUnaryOperator;

/** Divergences of Gaussians from their definitions, by the trapezoid rule. */
final class Integrals {
    private Integrals() {}

    static double density(double x, double mean, double sd) {
        return Math.exp(logDensity(x, mean, sd));
    }

    static double kl(double meanA, double sdA, double meanB, double sdB) {
        return expectation(meanA, sdA, 4000, x -> logDensity(x, meanA, sdA) - logDensity(x, meanB, sdB));
    }

    static double jensenShannon(double meanA, double sdA, double meanB, double sdB, int points) {
        DoubleUnaryOperator logMixture = x -> Math.log((density(x, meanA, sdA) + density(x, meanB, sdB)) / 2);
        return expectation(meanA, sdA, points, x -> logDensity(x, meanA, sdA) - logMixture.applyAsDouble(x)) / 2
                + expectation(meanB, sdB, points, x -> logDensity(x, meanB, sdB) - logMixture.applyAsDouble(x)) / 2;
    }

    private static double logDensity(double x, double mean, double sd) {
        return -Math.pow((x - mean) / sd, 2) / 2 - Math.log(sd * Math.sqrt(2 * Math.PI));
    }

    private static double expectation(double mean, double sd, int points, DoubleUnaryOperator f) {
        double step = 16 * sd / points;
        double sum = 0;
        for (int i = 0; i <= points; i++) {
            double x = mean - 8 * sd + i * step;
            sum += density(x, mean, sd) * f.applyAsDouble(x) * step;
        }
        return sum;
    }
}
