package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.quote;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws uniformly from the triplets that one attribute can answer. The two candidates are drawn from different groups
 * of equal value to begin with, so a draw is quick even where nearly all triplets tie.
 */
final class Oracle {
    /** Differences this close are equal but for rounding, as 0.2 - 0.1 and 0.3 - 0.2 are. */
    private static final double TIE = 1e-9;

    record Answer(int anchor, int closer, int farther) {
        Answer flipped() {
            return new Answer(anchor, /* closer= */ farther, /* farther= */ closer);
        }
    }

    private final int[] classes;
    private final double @Nullable [] numbers;
    private final double least;
    private final double greatestDistance;
    /** The items whose value is known, with each group of equal value together. */
    private final int[] items;

    private final IntArrayList groupStarts = new IntArrayList();
    private final double[] cumulativeWeight;

    Oracle(Attributes attributes, String name) {
        classes = attributes.classes(name);
        numbers = attributes.isNumeric(name) ? attributes.numbers(name) : null;
        items = IntStream.range(0, classes.length).filter(i -> classes[i] >= 0).toArray();
        DoubleSummaryStatistics values = Arrays.stream(numbers == null ? new double[] {0, 1} : numbers)
                .filter(value -> !Double.isNaN(value))
                .summaryStatistics();
        least = values.getMin();
        greatestDistance = values.getMax() - least;
        IntArrays.stableSort(items, (a, b) -> Integer.compare(classes[a], classes[b]));
        for (int i = 0; i < items.length; i++) {
            if (i == 0 || classes[items[i]] != classes[items[i - 1]]) {
                groupStarts.add(i);
            }
        }
        cumulativeWeight = new double[groupStarts.size()];
        groupStarts.add(items.length);

        double total = 0;
        for (int group = 0; group < cumulativeWeight.length; group++) {
            double size = groupStarts.getInt(group + 1) - groupStarts.getInt(group);
            double anchors = numbers == null ? size - 1 : items.length - 2;
            total += size * (items.length - size) * anchors;
            cumulativeWeight[group] = total;
        }
        if (total <= 0) {
            throw new InputException("No triplet can be answered from " + quote(name) + ": that takes "
                    + (numbers == null
                            ? "two items of one class and one of another"
                            : "three items and two different values")
                    + ". Choose another attribute.");
        }
    }

    Answer draw(SplittableRandom random) {
        while (true) {
            int group = drawGroup(random);
            int start = groupStarts.getInt(group);
            int size = groupStarts.getInt(group + 1) - start;
            int offset = random.nextInt(size);
            int inside = items[start + offset];
            int outside = items[(start + size + random.nextInt(items.length - size)) % items.length];
            if (numbers == null) {
                int classmate = items[start + (offset + 1 + random.nextInt(size - 1)) % size];
                return new Answer(classmate, inside, outside);
            }
            int anchor = anyItem(random);
            if (anchor == inside || anchor == outside) {
                continue;
            }
            Answer answer = new Answer(anchor, inside, outside);
            double toInside = distance(anchor, inside);
            double toOutside = distance(anchor, outside);
            if (isLess(toInside, toOutside) || isLess(toOutside, toInside)) {
                return toInside < toOutside ? answer : answer.flipped();
            }
        }
    }

    /** One whose value is known. */
    int anyItem(SplittableRandom random) {
        return items[random.nextInt(items.length)];
    }

    /** 0 or 1 between classes, and {@code NaN} if a value is unknown. */
    double distance(int a, int b) {
        if (numbers != null) {
            return Math.abs(numbers[a] - numbers[b]);
        }
        return classes[a] < 0 || classes[b] < 0 ? Double.NaN : classes[a] == classes[b] ? 0 : 1;
    }

    double greatestDistance() {
        return greatestDistance;
    }

    static boolean isLess(double distance, double other) {
        return other - distance > TIE * other;
    }

    /** The item's class, or which interval of this width its number is in. */
    long pile(int item, double width) {
        return numbers == null ? classes[item] : (long) ((numbers[item] - least) / width);
    }

    /** On the unit square: numbers along a line, and classes round a circle, in an order that changes with the turn. */
    double[] place(int item, double turn) {
        double radius = numbers == null ? 0.5 : (numbers[item] - least) / greatestDistance - 0.5;
        double share = turn;
        if (numbers == null) {
            long key = HashCommon.murmurHash3(classes[item] ^ Double.doubleToLongBits(turn));
            long before = IntStream.range(0, cumulativeWeight.length)
                    .filter(other -> HashCommon.murmurHash3(
                                    classes[items[groupStarts.getInt(other)]] ^ Double.doubleToLongBits(turn))
                            < key)
                    .count();
            share += (double) before / cumulativeWeight.length;
        }
        double angle = 2 * Math.PI * share;
        return new double[] {0.5 + radius * StrictMath.cos(angle), 0.5 + radius * StrictMath.sin(angle)};
    }

    private int drawGroup(SplittableRandom random) {
        double target = random.nextDouble() * cumulativeWeight[cumulativeWeight.length - 1];
        int low = 0;
        int high = cumulativeWeight.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (cumulativeWeight[middle] > target) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
