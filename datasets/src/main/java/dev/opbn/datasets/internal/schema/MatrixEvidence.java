package dev.opbn.datasets.internal.schema;

import java.util.Arrays;
import java.util.stream.IntStream;

/** What a matrix's own numbers say of how it should be read. */
final class MatrixEvidence {
    /** So many items settle each of these questions, whose cost grows with their cube. */
    private static final int MOST_ITEMS = 100;

    private final double[][] cells;
    private final int size;

    MatrixEvidence(double[][] all) {
        size = Math.min(all.length, MOST_ITEMS);
        cells = new double[size][size];
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                cells[a][b] = a == b ? Double.NaN : all[a * all.length / size][b * all.length / size];
            }
        }
    }

    int size() {
        return size;
    }

    /** The correlation between the two triangles; {@code NaN} unless there are two. */
    double symmetry() {
        return correlation(overPairs((a, b) -> cells[a][b]), overPairs((a, b) -> cells[b][a]));
    }

    /**
     * In any space, two items that are both near a third tend to be near each other. This is the evidence for that if
     * larger means nearer, in standard errors: the sum over all triples of the product of their three values, as ranks
     * and without each item's own level. Reversing the scale reverses its sign, and noise gives about 0.
     */
    double transitivity() {
        double[] sorted = Arrays.stream(overPairs(this::value))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        double[][] ranks = new double[size][size];
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                double value = value(a, b);
                ranks[a][b] = Double.isNaN(value)
                        ? 0
                        : below(sorted, value) + below(sorted, Math.nextUp(value)) - sorted.length;
            }
        }
        double[] levels = Arrays.stream(ranks)
                .mapToDouble(row -> Arrays.stream(row).sum() / (size - 2))
                .toArray();
        OfPair centred = (a, b) -> Double.isNaN(value(a, b)) ? 0 : ranks[a][b] - levels[a] - levels[b];
        double spread = Math.sqrt(
                Arrays.stream(overPairs(centred)).map(value -> value * value).sum() / sorted.length);
        double sum = 0;
        long triples = 0;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < a; b++) {
                for (int c = 0; c < b; c++) {
                    double product = centred.at(a, b) * centred.at(b, c) * centred.at(a, c);
                    sum += product;
                    triples += product == 0 ? 0 : 1;
                }
            }
        }
        return triples > 0 && spread > 1e-6 ? sum / (spread * spread * spread) / Math.sqrt((double) triples) : 0;
    }

    /** Two items at no distance are equally far from all others. This is how well such items' rows correlate. */
    double likenessAtZero() {
        return Arrays.stream(overPairs((a, b) -> value(a, b) == 0 ? correlation(row(a), row(b)) : Double.NaN))
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN);
    }

    private double[] row(int item) {
        return IntStream.range(0, size).mapToDouble(other -> value(item, other)).toArray();
    }

    private double value(int a, int b) {
        return Double.isNaN(cells[a][b])
                ? cells[b][a]
                : Double.isNaN(cells[b][a]) ? cells[a][b] : (cells[a][b] + cells[b][a]) / 2;
    }

    @FunctionalInterface
    private interface OfPair {
        double at(int a, int b);
    }

    private double[] overPairs(OfPair function) {
        return IntStream.range(0, size)
                .boxed()
                .flatMapToDouble(a -> IntStream.range(0, a).mapToDouble(b -> function.at(a, b)))
                .toArray();
    }

    /** How many of the sorted values are less than this one. */
    private static int below(double[] sorted, double value) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Over the places where both have a value, of which there must be a few. */
    private static double correlation(double[] xs, double[] ys) {
        int[] both = IntStream.range(0, xs.length)
                .filter(i -> Double.isFinite(xs[i] + ys[i]))
                .toArray();
        double meanX = Arrays.stream(both).mapToDouble(i -> xs[i]).sum() / both.length;
        double meanY = Arrays.stream(both).mapToDouble(i -> ys[i]).sum() / both.length;
        double xy = 0;
        double xx = 0;
        double yy = 0;
        for (int i : both) {
            xy += (xs[i] - meanX) * (ys[i] - meanY);
            xx += (xs[i] - meanX) * (xs[i] - meanX);
            yy += (ys[i] - meanY) * (ys[i] - meanY);
        }
        return both.length < 5 ? Double.NaN : xy / Math.sqrt(xx * yy);
    }
}
