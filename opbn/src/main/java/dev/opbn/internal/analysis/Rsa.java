package dev.opbn.internal.analysis;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.analysis.Resemblance;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Estimate;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.hipparchus.stat.ranking.NaturalRanking;

/** Representational similarity analysis: the rank correlation of two matrices of dissimilarities. */
public final class Rsa {
    /** Permutations visit about this many pairs in all. */
    private static final double WORK = 2e8;

    private static final int FEWEST_ITEMS = 5;
    private static final int MOST_ITEMS = 1500;

    /** The dissimilarity of two items, numbered from 0; NaN if it is not known. */
    public interface Matrix {
        double between(int a, int b);
    }

    /** Some items, and their dissimilarities. */
    public record Space(Ids ids, Matrix matrix) {}

    private final int items;
    private final int[] first;
    private final int[] second;
    private final double[] x;
    private final double[] y;

    /** Keeps the pairs that both matrices have, as z-scores of their ranks. */
    private Rsa(int items, Matrix one, Matrix other) {
        this.items = items;
        IntArrayList firsts = new IntArrayList();
        IntArrayList seconds = new IntArrayList();
        DoubleArrayList ones = new DoubleArrayList();
        DoubleArrayList others = new DoubleArrayList();
        for (int a = 0; a < items; a++) {
            for (int b = 0; b < a; b++) {
                double here = one.between(a, b);
                double there = Double.isNaN(here) ? Double.NaN : other.between(a, b);
                if (!Double.isNaN(there)) {
                    firsts.add(a);
                    seconds.add(b);
                    ones.add(here);
                    others.add(there);
                }
            }
        }
        first = firsts.toIntArray();
        second = seconds.toIntArray();
        x = rankScores(ones);
        y = rankScores(others);
    }

    private static double[] rankScores(DoubleArrayList values) {
        return values.isEmpty() ? new double[0] : Numerics.zScores(new NaturalRanking().rank(values.toDoubleArray()));
    }

    public static Resemblance between(Space one, Space other, long seed) {
        Random random = new Random(seed);
        List<int[]> shared = shared(one.ids, other.ids);
        if (shared.size() < FEWEST_ITEMS) {
            throw new InputException("The two sides share " + counted(shared.size(), "item")
                    + ", and a comparison needs "
                    + FEWEST_ITEMS + ". Give them the same ids: one has " + Words.some(one.ids) + ", and the other "
                    + Words.some(other.ids) + ".");
        }
        List<String> notes = new ArrayList<>();
        if (shared.size() < Math.max(one.ids.size(), other.ids.size())) {
            notes.add("One side has " + counted(one.ids.size(), "item") + " and the other "
                    + Words.number(other.ids.size()) + ". Only the " + Words.number(shared.size())
                    + " in both are compared.");
        }
        if (shared.size() > MOST_ITEMS) {
            notes.add("The comparison is of " + counted(MOST_ITEMS, "item") + ", drawn at random.");
            Collections.shuffle(shared, random);
        }
        Rsa rsa = new Rsa(
                Math.min(MOST_ITEMS, shared.size()),
                (a, b) -> one.matrix.between(shared.get(a)[0], shared.get(b)[0]),
                (a, b) -> other.matrix.between(shared.get(a)[1], shared.get(b)[1]));
        return rsa.result(random, notes);
    }

    /** For each item of both sides, its row in each. Either side may name an image by its file name alone. */
    private static List<int[]> shared(Ids one, Ids other) {
        List<int[]> shared = new ArrayList<>();
        int[] found = one.stream().mapToInt(other::find).toArray();
        for (int there = 0; there < other.size(); there++) {
            int here = one.find(other.get(there));
            if (here >= 0 && found[here] < 0) {
                found[here] = there;
            }
        }
        BitSet taken = new BitSet();
        for (int here = 0; here < found.length; here++) {
            if (found[here] >= 0 && !taken.get(found[here])) {
                taken.set(found[here]);
                shared.add(new int[] {here, found[here]});
            }
        }
        return shared;
    }

    private Resemblance result(Random random, List<String> notes) {
        if (Numerics.dot(x, x) == 0 || Numerics.dot(y, y) == 0) {
            throw new InputException("The two sides share " + counted(x.length, "pair")
                    + ", and on one side these are all equally far apart. There is nothing to correlate.");
        }
        double correlation = Math.max(-1, Math.min(1, Numerics.dot(x, y) / x.length));
        return new Resemblance(items, x.length, interval(correlation), p(correlation, random), notes);
    }

    /** From leaving out each item in turn, on Fisher's scale. Pairs that share an item are not independent. */
    private Estimate interval(double correlation) {
        Moments all = new Moments();
        Moments[] ofItem = new Moments[items];
        Arrays.setAll(ofItem, item -> new Moments());
        for (int pair = 0; pair < x.length; pair++) {
            all.add(x[pair], y[pair]);
            ofItem[first[pair]].add(x[pair], y[pair]);
            ofItem[second[pair]].add(x[pair], y[pair]);
        }
        double[] without = Arrays.stream(ofItem)
                .mapToDouble(own -> fisher(all.minus(own).correlation()))
                .toArray();
        double mean = Arrays.stream(without).average().orElseThrow();
        double squares =
                Arrays.stream(without).map(z -> (z - mean) * (z - mean)).sum();
        double reach = 1.96 * Math.sqrt(squares * (items - 1) / items);
        return new Estimate(
                correlation,
                Math.min(correlation, Math.tanh(fisher(correlation) - reach)),
                Math.max(correlation, Math.tanh(fisher(correlation) + reach)));
    }

    private static double fisher(double correlation) {
        double r = Math.max(-1 + 1e-9, Math.min(1 - 1e-9, correlation));
        return Math.log((1 + r) / (1 - r)) / 2;
    }

    /** Mantel's test, on the pairs that the matrices still share once one's items are shuffled. */
    private double p(double correlation, Random random) {
        float[][] matrix = new float[items][items];
        Arrays.stream(matrix).forEach(row -> Arrays.fill(row, Float.NaN));
        for (int pair = 0; pair < y.length; pair++) {
            matrix[first[pair]][second[pair]] = (float) y[pair];
            matrix[second[pair]][first[pair]] = (float) y[pair];
        }
        int permutations = (int) Math.max(200, Math.min(10_000, WORK / x.length));
        int asHigh = 1;
        for (int draw = 1; draw < permutations; draw++) {
            int[] order = Numerics.permutation(items, random);
            Moments shuffled = new Moments();
            for (int pair = 0; pair < x.length; pair++) {
                float value = matrix[order[first[pair]]][order[second[pair]]];
                if (!Float.isNaN(value)) {
                    shuffled.add(x[pair], value);
                }
            }
            // A correlation over fewer pairs is noisier by the root of their number.
            asHigh += shuffled.correlation() * Math.sqrt(shuffled.count / x.length) < correlation - 1e-6 ? 0 : 1;
        }
        return (double) asHigh / permutations;
    }

    private static final class Moments {
        private double count;
        private double x;
        private double y;
        private double xx;
        private double yy;
        private double xy;

        void add(double oneX, double oneY) {
            count++;
            x += oneX;
            y += oneY;
            xx += oneX * oneX;
            yy += oneY * oneY;
            xy += oneX * oneY;
        }

        Moments minus(Moments part) {
            Moments rest = new Moments();
            rest.count = count - part.count;
            rest.x = x - part.x;
            rest.y = y - part.y;
            rest.xx = xx - part.xx;
            rest.yy = yy - part.yy;
            rest.xy = xy - part.xy;
            return rest;
        }

        /** 0 where either side does not vary. */
        double correlation() {
            double spread = (count * xx - x * x) * (count * yy - y * y);
            return spread > 1e-9 ? (count * xy - x * y) / Math.sqrt(spread) : 0;
        }
    }
}
