package dev.opbn.internal.stats;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * A figure, and what it becomes as each item, or each set of people, is left out in turn.
 *
 * @param withoutPeople empty where the people are too few or not known
 */
public record Jackknife(double value, double[] withoutItem, double[] withoutPeople) {
    /** The variance of a figure that takes these values as each unit is left out. */
    public static double variance(double[] without) {
        return without.length < 2 ? 0 : (without.length - 1) * StatUtils.populationVariance(without);
    }

    public Jackknife map(DoubleUnaryOperator scale) {
        return new Jackknife(
                scale.applyAsDouble(value),
                Arrays.stream(withoutItem).map(scale).toArray(),
                Arrays.stream(withoutPeople).map(scale).toArray());
    }

    /** The difference from a figure on the same items and people. */
    public Jackknife minus(Jackknife other) {
        return new Jackknife(
                value - other.value,
                difference(withoutItem, other.withoutItem),
                difference(withoutPeople, other.withoutPeople));
    }

    /** How the figure would vary with other items and other people. */
    public Student error() {
        return over(withoutItem).plus(over(withoutPeople));
    }

    private Student over(double[] without) {
        return new Student(value, variance(without), Math.max(1, without.length - 1));
    }

    private static double[] difference(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] - other[i])
                .toArray();
    }
}
