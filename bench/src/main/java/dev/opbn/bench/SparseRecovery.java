package dev.opbn.bench;

import dev.opbn.Model;
import dev.opbn.datasets.Items;
import dev.opbn.internal.stats.Numerics;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.PearsonsCorrelation;

/**
 * Whether a sparse space finds the dimensions that odd ones out were simulated from.
 *
 * <pre>
 * simulate TRUTH COUNT FILE.csv   writes so many answers, for opbn train --space sparse
 * score TRUTH MODEL               compares that model with the truth, on 100,000 fresh answers
 * </pre>
 *
 * The truth is a table of weights with a row for each item, or ITEMSxDIMENSIONS for a random one.
 */
public final class SparseRecovery {
    private static final int TEST_ANSWERS = 100_000;
    private static final double FOUND = 0.8;
    private static final long TRUTH_SEED = 1, TRAINING_SEED = 2, TEST_SEED = 3;

    private SparseRecovery() {}

    public static void main(String[] arguments) throws IOException {
        double[][] truth = truth(arguments[1]);
        switch (arguments[0]) {
            case "simulate" -> simulate(truth, Integer.parseInt(arguments[2]), Path.of(arguments[3]));
            case "score" -> System.out.println(score(truth, Model.load(Path.of(arguments[2]))));
            default -> throw new IllegalArgumentException("Say simulate or score, not " + arguments[0]);
        }
    }

    private static double[][] truth(String name) {
        if (!name.matches("\\d+x\\d+")) {
            Items table = Items.read(Path.of(name));
            return IntStream.range(0, table.size())
                    .mapToObj(item -> Arrays.stream(Numerics.widened(table.row(item)))
                            .map(weight -> Math.max(0, weight))
                            .toArray())
                    .toArray(double[][]::new);
        }
        int dimensions = Integer.parseInt(name.substring(name.indexOf('x') + 1));
        double[][] weights = new double[Integer.parseInt(name.substring(0, name.indexOf('x')))][dimensions];
        SplittableRandom random = new SplittableRandom(TRUTH_SEED);
        for (double[] item : weights) {
            // From a dimension that 40% of the items have, down to one that 5% have.
            Arrays.setAll(
                    item,
                    h -> random.nextDouble() < 0.4 * Math.pow(0.125, h / (dimensions - 1.0))
                            ? random.nextDouble(0.1, 1.8)
                            : 0);
        }
        return weights;
    }

    private static void simulate(double[][] truth, int count, Path file) throws IOException {
        SplittableRandom random = new SplittableRandom(TRAINING_SEED);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("a,b,odd\n");
            for (int i = 0; i < count; i++) {
                int[] answer = answer(truth, random);
                out.write(answer[0] + "," + answer[1] + "," + answer[2] + "\n");
            }
        }
    }

    /** Three different items, with the odd one last. A pair is kept together by the softmax of its similarity. */
    private static int[] answer(double[][] truth, SplittableRandom random) {
        int[] three = random.ints(0, truth.length).distinct().limit(3).toArray();
        int first = favourite(truth, three, () -> -Math.log(random.nextExponential()));
        return new int[] {three[first], three[(first + 1) % 3], three[(first + 2) % 3]};
    }

    /** The position that, with the next, makes the most similar pair. */
    private static int favourite(double[][] weights, int[] three, DoubleSupplier noise) {
        double[] pulls = new double[3];
        Arrays.setAll(pulls, i -> Numerics.dot(weights[three[i]], weights[three[(i + 1) % 3]]) + noise.getAsDouble());
        return pulls[0] > Math.max(pulls[1], pulls[2]) ? 0 : pulls[1] > pulls[2] ? 1 : 2;
    }

    private static String score(double[][] truth, Model model) {
        double[][] learned = IntStream.range(0, truth.length)
                .mapToObj(item -> Numerics.widened(model.embedding().mean(Integer.toString(item))))
                .toArray(double[][]::new);
        long found = columns(truth).stream()
                .filter(wanted -> columns(learned).stream()
                        .anyMatch(got -> new PearsonsCorrelation().correlation(wanted, got) > FOUND))
                .count();
        return String.format(
                Locale.ROOT,
                "matched %.2f%%, where the truth gets %.2f%%; %d of %d true dimensions found, among %d kept, of which %d replicate; %.0f%% zeros",
                matched(truth, learned),
                matched(truth, truth),
                found,
                truth[0].length,
                model.dimensions(),
                IntStream.range(0, model.dimensions())
                        .filter(h -> model.replication(h).orElse(0) >= FOUND)
                        .count(),
                100.0
                        * Arrays.stream(learned)
                                .flatMapToDouble(Arrays::stream)
                                .filter(weight -> weight == 0)
                                .count()
                        / truth.length
                        / model.dimensions());
    }

    /** Ties are broken at random. */
    private static double matched(double[][] truth, double[][] weights) {
        SplittableRandom random = new SplittableRandom(TEST_SEED);
        return 100.0
                * IntStream.range(0, TEST_ANSWERS)
                        .filter(i -> favourite(weights, answer(truth, random), () -> random.nextDouble(1e-9)) == 0)
                        .count()
                / TEST_ANSWERS;
    }

    private static List<double[]> columns(double[][] table) {
        return IntStream.range(0, table[0].length)
                .mapToObj(h -> Arrays.stream(table).mapToDouble(row -> row[h]).toArray())
                .toList();
    }
}
