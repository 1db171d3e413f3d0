package dev.opbn.bench.errors;

import static dev.opbn.datasets.AnswerKind.ODD_ONE_OUT;
import static dev.opbn.datasets.AnswerKind.QUADRUPLET;
import static dev.opbn.datasets.AnswerKind.RANKING;
import static dev.opbn.datasets.AnswerKind.RATING;
import static dev.opbn.datasets.AnswerKind.SORT;
import static dev.opbn.datasets.AnswerKind.TRIPLET;

import dev.opbn.datasets.AnswerKind;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Prints a table of docs/analysis.md: {@code ellipses},  {@code alarms}, {@code halves FILE} or {@code people}. */
public final class ErrorRates {
    private static final List<Scenario> MAPPED = List.of(
            new Scenario(TRIPLET, 20, 20, 100, 0.3),
            new Scenario(TRIPLET, 30, 12, 60, 0.2),
            new Scenario(TRIPLET, 20, 4, 500, 0.2),
            new Scenario(TRIPLET, 20, 1, 2000, 0),
            new Scenario(ODD_ONE_OUT, 20, 15, 100, 0.2),
            new Scenario(QUADRUPLET, 20, 15, 100, 0.2),
            new Scenario(RANKING, 20, 15, 40, 0.2),
            new Scenario(RATING, 20, 15, 100, 0.3),
            new Scenario(AnswerKind.ARRANGEMENT, 20, 15, 1, 0.3));
    private static final List<Scenario> COMPARED = List.of(
            new Scenario(TRIPLET, 15, 10, 100, 0.3),
            new Scenario(RANKING, 15, 8, 30, 0.3),
            new Scenario(RATING, 15, 10, 60, 0.3),
            new Scenario(SORT, 20, 15, 1, 0.3));
    private static final List<Scenario> SCREENED = List.of(
            new Scenario(TRIPLET, 30, 15, 300, 0.2),
            new Scenario(TRIPLET, 30, 15, 100, 0.2),
            new Scenario(RATING, 20, 15, 100, 0.2));

    private ErrorRates() {}

    public static void main(String[] arguments) {
        switch (arguments.length == 0 ? "" : arguments[0]) {
            case "ellipses" ->
                MAPPED.forEach(design -> row(
                        design,
                        seeds(6).mapToDouble(seed -> EllipseCoverage.of(design, seed))
                                .average()
                                .orElseThrow()));

            case "alarms" ->
                COMPARED.forEach(design -> row(
                        design,
                        share(100, seed -> FalseAlarms.p(design, 0, 1, seed) < 0.05),
                        share(200, seed -> FalseAlarms.p(design, 0, 3, seed) < 0.05),
                        share(40, seed -> FalseAlarms.p(design, 0.4, 1, seed) < 0.05)));
            case "halves" -> {
                double[] ps = seeds(15)
                        .boxed()
                        .flatMapToDouble(seed -> FalseAlarms.amongHalves(Path.of(arguments[1]), seed))
                        .toArray();
                row(
                        ps.length + " comparisons",
                        (double) Arrays.stream(ps).filter(p -> p < 0.05).count() / ps.length);
            }
            case "people" -> SCREENED.forEach(design -> row(design + " | " + tally(design)));
            default -> throw new IllegalArgumentException("Name a table: ellipses,  alarms, halves FILE or people");
        }
    }

    private static Map<String, Long> tally(Scenario design) {
        return seeds(20)
                .boxed()
                .flatMap(seed -> SimulatedScreening.outcomes(design, seed).stream())
                .collect(Collectors.groupingBy(outcome -> outcome, TreeMap::new, Collectors.counting()));
    }

    /** Not those on which the methods were developed. */
    private static LongStream seeds(int count) {
        return new Random(1).longs(count);
    }

    private static double share(int count, LongPredicate happens) {
        return (double) seeds(count).filter(happens).count() / count;
    }

    private static void row(Object label, double... shares) {
        System.out.println("| " + label + " |"
                + Arrays.stream(shares)
                        .mapToObj(share -> String.format(Locale.ROOT, " %.1f%% |", 100 * share))
                        .collect(Collectors.joining()));
    }
}
