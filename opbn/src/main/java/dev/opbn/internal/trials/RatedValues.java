package dev.opbn.internal.trials;

import dev.opbn.datasets.Judgments;
import dev.opbn.internal.stats.Indices;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * The ratings of one question, by person and pair, and the units in which each person gave them.
 *
 * <p>A person's own mean and sd are their units only if their pairs are like a random sample. Someone who was given
 * close pairs alone has a high mean and uses the scale like anyone else. So in any other design, each person is matched
 * to what everyone said of the same pairs, and people who share no pairs keep the common units.
 */
final class RatedValues {
    /** A person's own units take at least this many ratings. */
    private static final int FEWEST_RATINGS = 20;

    /** Chi-squared for each degree of freedom, which is 1 or less where pairs are dealt at random. */
    private static final double UNEVEN = 2;

    private static final int MATCHING_ROUNDS = 20;

    record Units(double centre, double sd) {}

    /** The person 0 stands for the rows that name nobody. */
    private final Map<String, Integer> people = new LinkedHashMap<>(Map.of("", 0));

    private final Long2IntOpenHashMap pairs = new Long2IntOpenHashMap();
    private final IntArrayList person = new IntArrayList();
    private final IntArrayList pair = new IntArrayList();
    private final DoubleArrayList value = new DoubleArrayList();
    private final List<DoubleSummaryStatistics> ranges = new ArrayList<>(List.of(new DoubleSummaryStatistics()));
    private final List<Int2IntOpenHashMap> shown = new ArrayList<>(List.of(new Int2IntOpenHashMap()));

    void add(String annotator, Judgments judgments, int row) {
        int who = people.computeIfAbsent(annotator, absent -> people.size());
        if (who == ranges.size()) {
            ranges.add(new DoubleSummaryStatistics());
            shown.add(new Int2IntOpenHashMap());
        }
        for (int one = 0; one < judgments.itemCount(row); one++) {
            shown.get(who).addTo(judgments.item(row, one), 1);
            for (int other = one + 1; other < judgments.itemCount(row); other++) {
                double response = ResponseScale.response(judgments, row, one, other);
                long key = ItemPairs.key(judgments.item(row, one), judgments.item(row, other));
                person.add(who);
                pair.add(pairs.computeIfAbsent(key, (long absent) -> pairs.size()));
                value.add(response);
                ranges.get(who).accept(response);
            }
        }
    }

    /** Everyone's scale, and then each person's. */
    List<ResponseScale> scales(ResponseScale.Owner everyone) {
        Units common = unitsOf(value.toDoubleArray());
        Units[] units = new Units[people.size()];
        Arrays.fill(units, common);
        // Piles are 0 and 1 for everyone.
        boolean personal = everyone.response() != ResponseScale.Response.SAME_PILE;
        if (personal && IntStream.range(0, units.length).anyMatch(this::hasOwnUnits)) {
            Units[] own = ownUnits(common);
            units = isDealtEvenly() && disagreement(own) <= disagreement(units) ? own : matched(units);
        }
        List<ResponseScale> scales = new ArrayList<>();
        DoubleSummaryStatistics all = value.doubleStream().summaryStatistics();
        for (Map.Entry<String, Integer> entry : people.entrySet()) {
            int who = entry.getValue();
            DoubleSummaryStatistics range = personal && hasOwnUnits(who) ? ranges.get(who) : all;
            scales.add(new ResponseScale(
                    new ResponseScale.Owner(everyone.question(), everyone.response(), entry.getKey()),
                    units[who].centre,
                    everyone.response() == ResponseScale.Response.DISSIMILARITY ? -units[who].sd : units[who].sd,
                    range.getMin(),
                    range.getMax()));
        }
        return scales;
    }

    private boolean hasOwnUnits(int who) {
        DoubleSummaryStatistics range = ranges.get(who);
        return who > 0 && range.getCount() >= FEWEST_RATINGS && range.getMin() < range.getMax();
    }

    private Units[] ownUnits(Units common) {
        int[][] given = Indices.groupedBy(person.toIntArray(), people.size());
        return IntStream.range(0, given.length)
                .mapToObj(who -> hasOwnUnits(who)
                        ? unitsOf(Arrays.stream(given[who])
                                .mapToDouble(value::getDouble)
                                .toArray())
                        : common)
                .toArray(Units[]::new);
    }

    private static Units unitsOf(double[] values) {
        double sd = Math.sqrt(StatUtils.populationVariance(values));
        return new Units(StatUtils.mean(values), sd > 0 ? sd : 1);
    }

    /** Whether each person saw each item about as often as the others did. */
    private boolean isDealtEvenly() {
        Int2IntOpenHashMap byAll = new Int2IntOpenHashMap();
        shown.forEach(own -> own.forEach((item, count) -> byAll.addTo(item, count)));
        double ratio = 0;
        for (Int2IntOpenHashMap own : shown) {
            double seen = own.values().intStream().sum();
            ratio += own.int2IntEntrySet().stream()
                    .mapToDouble(cell -> cell.getIntValue() / seen * cell.getIntValue() / byAll.get(cell.getIntKey()))
                    .sum();
        }
        double chiSquared = (ratio - 1) * byAll.values().intStream().sum();
        long raters = shown.stream().filter(own -> !own.isEmpty()).count();
        return raters < 2 || chiSquared <= UNEVEN * (double) (raters - 1) * (byAll.size() - 1);
    }

    /** The share of the scores' variance that lies within pairs. It is 0 where no pair was rated twice. */
    private double disagreement(Units[] units) {
        double[] scores = scores(units);
        double[] means = meansBy(pair, pairs.size(), i -> scores[i]);
        return IntStream.range(0, scores.length)
                        .mapToDouble(i -> Math.pow(scores[i] - means[pair.getInt(i)], 2))
                        .sum()
                / StatUtils.populationVariance(scores);
    }

    /** Gives each person's scores the mean, and then the spread, that all scores of the same pairs have. */
    private Units[] matched(Units[] start) {
        Units[] units = start.clone();
        for (int round = 0; round < MATCHING_ROUNDS; round++) {
            double[] before = scores(units);
            double[] ownMean = meansBy(person, units.length, i -> before[i]);
            double[] mean = overSamePairs(i -> before[i]);
            IntToDoubleFunction shifted = i -> before[i] - ownMean[person.getInt(i)] + mean[person.getInt(i)];
            double[] ownVariance =
                    meansBy(person, units.length, i -> Math.pow(before[i] - ownMean[person.getInt(i)], 2));
            double[] shiftedMean = overSamePairs(shifted);
            double[] squares = overSamePairs(i -> Math.pow(shifted.applyAsDouble(i), 2));
            for (int who = 0; who < units.length; who++) {
                if (hasOwnUnits(who)) {
                    double variance = squares[who] - shiftedMean[who] * shiftedMean[who];
                    double sd = units[who].sd * Math.sqrt(ownVariance[who] / Math.max(1e-12, variance));
                    units[who] = new Units(ranges.get(who).getAverage() - sd * mean[who], sd);
                }
            }
        }
        return units;
    }

    /** For each person, the mean of a figure over everyone's ratings of that person's pairs. */
    private double[] overSamePairs(IntToDoubleFunction figure) {
        double[] ofPair = meansBy(pair, pairs.size(), figure);
        return meansBy(person, people.size(), i -> ofPair[pair.getInt(i)]);
    }

    private double[] scores(Units[] units) {
        double[] scores = new double[value.size()];
        Arrays.setAll(scores, i -> (value.getDouble(i) - units[person.getInt(i)].centre) / units[person.getInt(i)].sd);
        return scores;
    }

    private static double[] meansBy(IntArrayList groups, int count, IntToDoubleFunction figure) {
        double[] sums = new double[count];
        int[] sizes = new int[count];
        for (int i = 0; i < groups.size(); i++) {
            sums[groups.getInt(i)] += figure.applyAsDouble(i);
            sizes[groups.getInt(i)]++;
        }
        Arrays.setAll(sums, group -> sums[group] / Math.max(1, sizes[group]));
        return sums;
    }
}
