package dev.opbn.internal.stats;

import dev.opbn.evaluation.Estimate;
import org.hipparchus.distribution.continuous.TDistribution;

/** A figure whose error follows Student's t. Its interval and its p come from that one error, and so always agree. */
public record Student(double value, double variance, double degreesOfFreedom) {
    /** The sds of a normal distribution that hold 95% of it. */
    public static final double Z = 1.96;

    /** The sds that hold 95% with so many degrees of freedom. */
    public static double reach(double degreesOfFreedom) {
        return new TDistribution(degreesOfFreedom).inverseCumulativeProbability(0.975);
    }

    /** With another, independent source of error. The degrees of freedom are Satterthwaite's. */
    public Student plus(Student error) {
        double sum = variance + error.variance;
        double doubt =
                variance * variance / degreesOfFreedom + error.variance * error.variance / error.degreesOfFreedom;
        return new Student(value, sum, doubt > 0 ? sum * sum / doubt : degreesOfFreedom);
    }

    public Estimate interval() {
        double reach = reach(degreesOfFreedom) * Math.sqrt(variance);
        return new Estimate(value, value - reach, value + reach);
    }

    /** The chance of a value so far from 0, on either side, if the truth were 0. */
    public double p() {
        return value == 0
                ? 1
                : variance == 0
                        ? 0
                        : 2
                                * new TDistribution(degreesOfFreedom)
                                        .cumulativeProbability(-Math.abs(value) / Math.sqrt(variance));
    }
}
