package dev.opbn.internal.analysis;

import dev.opbn.internal.stats.Indices;
import dev.opbn.internal.stats.Numerics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * The trials of two groups, in the units that could be exchanged if the groups were alike. A unit is one person's trials
 * in one group. Someone who is in both, as when the groups are conditions, can only swap their own two units.
 */
final class TwoGroups {
    /** Answers that name nobody are dealt into about this many units. */
    private static final int ANONYMOUS_UNITS = 100;

    /** More people are pooled, since the test's cost grows with the square of their number. */
    private static final int MOST_UNITS = 400;

    /** Each unit's trials. Those of people in both groups come first, side by side. */
    final List<int[]> units = new ArrayList<>();

    /** For each unit, whether it is in the first group. */
    final boolean[] observed;

    private final int paired;

    TwoGroups(Responses trials, IntPredicate inFirst, Random random) {
        List<int[]> single = new ArrayList<>(anonymous(trials, inFirst, random));
        for (int[] own : trials.byAnnotator) {
            List<int[]> sides = List.of(
                            Arrays.stream(own).filter(inFirst).toArray(),
                            Arrays.stream(own).filter(inFirst.negate()).toArray())
                    .stream()
                    .filter(side -> side.length > 0)
                    .toList();
            (sides.size() == 2 ? units : single).addAll(sides);
        }
        paired = units.size();
        units.addAll(pooled(single, inFirst));
        observed = new boolean[units.size()];
        for (int unit = 0; unit < observed.length; unit++) {
            observed[unit] = inFirst.test(units.get(unit)[0]);
        }
    }

    private static List<int[]> pooled(List<int[]> people, IntPredicate inFirst) {
        List<int[]> units = new ArrayList<>();
        for (IntPredicate side : List.of(inFirst, inFirst.negate())) {
            List<int[]> own =
                    people.stream().filter(trials -> side.test(trials[0])).toList();
            int count = Math.min(own.size(), MOST_UNITS / 2);
            IntStream.range(0, count)
                    .forEach(unit -> units.add(IntStream.iterate(unit, i -> i < own.size(), i -> i + count)
                            .flatMap(i -> Arrays.stream(own.get(i)))
                            .toArray()));
        }
        return units;
    }

    /** Whole rows, in random units of about one size in both groups. */
    private static List<int[]> anonymous(Responses trials, IntPredicate inFirst, Random random) {
        int[] nameless = trials.where(trial -> trials.annotator(trial) < 0);
        long allRows = Arrays.stream(nameless)
                .map(trial -> trials.row(trial))
                .distinct()
                .count();
        List<int[]> units = new ArrayList<>();
        for (IntPredicate side : List.of(inFirst, inFirst.negate())) {
            int[] own = Arrays.stream(nameless).filter(side).toArray();
            int[] rows = Arrays.stream(own)
                    .map(trial -> trials.row(trial))
                    .distinct()
                    .toArray();
            int count = (int)
                    Math.min(rows.length, Math.ceil((double) ANONYMOUS_UNITS * rows.length / Math.max(1, allRows)));
            int[] order = Numerics.permutation(rows.length, random);
            int[] unitOf = Arrays.stream(own)
                    .map(trial -> order[Arrays.binarySearch(rows, trials.row(trial))] % count)
                    .toArray();
            for (int[] positions : Indices.groupedBy(unitOf, count)) {
                units.add(Arrays.stream(positions).map(i -> own[i]).toArray());
            }
        }
        return units;
    }

    int smallerSize() {
        int first = (int) IntStream.range(0, observed.length)
                .filter(unit -> observed[unit])
                .count();
        return Math.min(first, observed.length - first);
    }

    /** Another way in which the units could have fallen. */
    boolean[] dealt(Random random) {
        boolean[] dealt = new boolean[observed.length];
        for (int unit = 0; unit < paired; unit += 2) {
            dealt[unit] = random.nextBoolean();
            dealt[unit + 1] = !dealt[unit];
        }
        int[] order = Numerics.permutation(observed.length - paired, random);
        for (int i = 0; i < order.length; i++) {
            dealt[paired + i] = observed[paired + order[i]];
        }
        return dealt;
    }

    /** The share of dealings, the observed one among them, whose groups differ at least as much as the observed. */
    double p(Deviations.Pulls pulls, Random random) {
        int dealings = observed.length <= 100 ? 10_000 : 2000;
        double least = difference(pulls, observed);
        least -= 1e-9 * Math.abs(least);
        int asLarge = 1;
        for (int dealing = 1; dealing < dealings; dealing++) {
            asLarge += difference(pulls, dealt(random)) >= least ? 1 : 0;
        }
        return (double) asLarge / dealings;
    }

    /**
     * The squared distance between the groups' mean pulls, in units of its standard error, which keeps the test fair where
     * one group is noisier (Chen and Qin, 2010). Each unit's product with itself is left out, since it holds that unit's
     * noise.
     */
    private static double difference(Deviations.Pulls pulls, boolean[] inFirst) {
        // By how many of the two units are in the first group.
        double[][] products = pulls.products();
        double[] sums = new double[3];
        double[] gains = new double[3];
        double[] squares = new double[3];
        for (int a = 0; a < inFirst.length; a++) {
            int side = inFirst[a] ? 1 : 0;

            for (int b = 0; b < a; b++) {
                int kind = side + (inFirst[b] ? 1 : 0);
                sums[kind] += products[a][b];
                gains[kind] += pulls.gains()[a] * pulls.gains()[b];
                squares[kind] += products[a][b] * products[a][b];
            }
        }
        double[] weights = {1 / gains[0], -2 / gains[1], 1 / gains[2]};
        double variance = Numerics.dot(MathArrays.ebeMultiply(weights, weights), squares);

        return variance > 0 ? Numerics.dot(weights, sums) / Math.sqrt(variance) : 0;
    }
}
