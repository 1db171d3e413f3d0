package dev.opbn.internal.analysis;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.analysis.Resemblance;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Estimate;
import dev.opbn.internal.stats.Jackknife;
import dev.opbn.internal.stats.Moments;
import dev.opbn.internal.stats.Spearman;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Representational similarity analysis: rank correlations between spaces, over the pairs that all of them have. */
public final class Rsa {
    static final int FEWEST_ITEMS = 5;
    private static final int MOST_ITEMS = 1500;

    final List<String> notes = new ArrayList<>();
    private final List<Space> spaces;

    /** For each space, the rows of the items that are compared. */
    private final int[][] rows;

    private final IntArrayList first = new IntArrayList();
    private final IntArrayList second = new IntArrayList();

    /** For each space, the z-scores of its pairs' ranks. */
    private final List<double[]> ranks;

    Rsa(List<Space> spaces, long seed) {
        this.spaces = spaces;
        int[][] all =
                spaces.stream().map(space -> space.rowsOf(spaces.get(0).ids())).toArray(int[][]::new);
        int[] found = shared(spaces, all, notes);
        if (found.length > MOST_ITEMS) {
            notes.add("The comparison is of " + counted(MOST_ITEMS, "item") + ", drawn at random.");
            IntArrays.shuffle(found, new Random(seed));
        }
        rows = Arrays.stream(all)
                .map(own -> Arrays.stream(found)
                        .limit(MOST_ITEMS)
                        .map(item -> own[item])
                        .toArray())
                .toArray(int[][]::new);
        List<DoubleArrayList> values =
                Stream.generate(DoubleArrayList::new).limit(rows.length).toList();
        double[] own = new double[rows.length];
        for (int a = 0; a < items(); a++) {
            for (int b = 0; b < a; b++) {
                boolean known = true;
                for (int space = 0; known && space < own.length; space++) {
                    own[space] = spaces.get(space).matrix().between(rows[space][a], rows[space][b]);
                    known = !Double.isNaN(own[space]);
                }
                if (known) {
                    first.add(a);
                    second.add(b);
                    IntStream.range(0, own.length)
                            .forEach(space -> values.get(space).add(own[space]));
                }
            }
        }
        ranks = values.stream()
                .map(some -> Spearman.rankScores(some.toDoubleArray()))
                .toList();
        if (ranks.stream().anyMatch(scores -> scores.length == 0 || Double.isNaN(scores[0]))) {
            throw new InputException("The sides share " + counted(pairs(), "pair")
                    + ", and on one side these are all equally far apart. There is nothing to correlate.");
        }
    }

    public static Resemblance between(Space one, Space other, long seed) {
        Rsa rsa = new Rsa(List.of(one, other), seed);
        Jackknife correlation = rsa.correlation(0, 1);
        // With few items, a perfect match can be the luck of their order.
        double byLuck =
                1 / IntStream.rangeClosed(1, rsa.items()).asDoubleStream().reduce(1, (a, b) -> a * b);
        return new Resemblance(
                rsa.items(),
                rsa.pairs(),
                interval(correlation),
                Math.max(byLuck, correlation.map(Spearman::fisher).error().p()),
                correlation.withoutPeople().length > 0,
                DoubleStream.of(one.ceiling().getAsDouble(), other.ceiling().getAsDouble())
                        .filter(Double::isFinite)
                        .reduce((a, b) -> a * b)
                        .orElse(Double.NaN),
                rsa.notes);
    }

    /** The items of the first space that all have, given each space's rows of them. */
    static int[] shared(List<Space> spaces, int[][] rows, List<String> notes) {
        int[] shared = IntStream.range(0, rows[0].length)
                .filter(item -> Arrays.stream(rows).allMatch(own -> own[item] >= 0))
                .toArray();
        if (shared.length < FEWEST_ITEMS) {
            throw new InputException("The sides share " + counted(shared.length, "item") + ", and a comparison needs "
                    + FEWEST_ITEMS + ". Give them the same ids: one has "
                    + spaces.stream()
                            .map(space -> Words.some(space.ids()))
                            .collect(Collectors.joining("; another has "))
                    + ".");
        }
        if (spaces.stream().anyMatch(space -> space.ids().size() > shared.length)) {
            notes.add("The sides have "
                    + spaces.stream()
                            .map(space -> Words.number(space.ids().size()))
                            .collect(Collectors.joining(" and "))
                    + " items. Only the " + Words.number(shared.length) + " that they share are compared.");
        }
        return shared;
    }

    /** On Fisher's scale. */
    static Estimate interval(Jackknife correlation) {
        Estimate z = correlation.map(Spearman::fisher).error().interval();
        double rho = correlation.value();
        return new Estimate(rho, Math.min(rho, Math.tanh(z.low())), Math.max(rho, Math.tanh(z.high())));
    }

    int items() {
        return rows[0].length;
    }

    int pairs() {
        return first.size();
    }

    /** Pairs that share an item are not independent, so it is items that are left out. */
    Jackknife correlation(int one, int other) {
        double[] x = ranks.get(one);
        double[] y = ranks.get(other);
        Moments all = new Moments();
        Moments[] ofItem = Stream.generate(Moments::new).limit(items()).toArray(Moments[]::new);
        for (int pair = 0; pair < x.length; pair++) {
            all.add(x[pair], y[pair]);
            ofItem[first.getInt(pair)].add(x[pair], y[pair]);
            ofItem[second.getInt(pair)].add(x[pair], y[pair]);
        }
        int sets = Math.max(
                spaces.get(one).withoutPeople().size(),
                spaces.get(other).withoutPeople().size());
        return new Jackknife(
                all.correlation(),
                Arrays.stream(ofItem)
                        .mapToDouble(own -> all.minus(own).correlation())
                        .toArray(),
                IntStream.range(0, sets)
                        .parallel()
                        .mapToDouble(set -> without(set, one, other))
                        .toArray());
    }

    private double without(int set, int one, int other) {
        double[] x = valuesWithout(set, one);
        double[] y = valuesWithout(set, other);
        int[] known = IntStream.range(0, x.length)
                .filter(pair -> !Double.isNaN(x[pair] + y[pair]))
                .toArray();
        double rho = Spearman.between(
                Arrays.stream(known).mapToDouble(pair -> x[pair]).toArray(),
                Arrays.stream(known).mapToDouble(pair -> y[pair]).toArray());
        return Double.isNaN(rho) ? 0 : rho;
    }

    private double[] valuesWithout(int set, int space) {
        List<Space.Matrix> matrices = spaces.get(space).withoutPeople();
        return set >= matrices.size()
                ? ranks.get(space)
                : IntStream.range(0, pairs())
                        .mapToDouble(pair -> matrices.get(set)
                                .between(rows[space][first.getInt(pair)], rows[space][second.getInt(pair)]))
                        .toArray();
    }
}
