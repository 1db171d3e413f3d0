package dev.opbn.bench.errors;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * A simulated person, who sees the items at some places and misjudges each distance by Gaussian noise. That is not the
 * likelihood that the analyses fit, since real people do not follow it either. The ids are the row numbers.
 */
record Viewer(String name, double[][] places, double noise) {
    private static final int RANKED = 4;
    private static final int PILES = 6;

    static double[][] gaussianPlaces(int items, int dimensions, Random random) {
        return moved(new double[items][dimensions], 1, random);
    }

    static double[][] moved(double[][] places, double sd, Random random) {
        return Arrays.stream(places)
                .map(place -> Arrays.stream(place)
                        .map(x -> x + sd * random.nextGaussian())
                        .toArray())
                .toArray(double[][]::new);
    }

    /** People who each see every item a little away from the truth, and who differ in their noise. */
    static List<Viewer> around(double[][] truth, String prefix, int people, double disagreement, Random random) {
        return IntStream.range(0, people)
                .mapToObj(i ->
                        new Viewer(prefix + i, moved(truth, disagreement, random), 0.3 + 0.4 * random.nextDouble()))
                .toList();
    }

    /** Answers to random trials. */
    List<Judgment> answers(AnswerKind kind, int count, Random random) {
        return IntStream.range(0, count)
                .mapToObj(i -> answer(kind, random).annotator(name))
                .toList();
    }

    private Judgment answer(AnswerKind kind, Random random) {
        List<String> shown = IntStream.range(0, places.length)
                .mapToObj(Integer::toString)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(shown, random);
        String a = shown.get(0);
        String b = shown.get(1);
        String c = shown.get(2);
        String d = shown.get(3);
        return switch (kind) {
            case TRIPLET ->
                seen(a, b, random) < seen(a, c, random) ? Judgment.triplet(a, b, c) : Judgment.triplet(a, c, b);
            case QUADRUPLET ->
                seen(a, b, random) < seen(c, d, random)
                        ? Judgment.quadruplet(a, b, c, d)
                        : Judgment.quadruplet(c, d, a, b);
            case ODD_ONE_OUT -> {
                int odd = order(seen(b, c, random), seen(a, c, random), seen(a, b, random))
                        .get(0);
                yield Judgment.oddOneOut(shown.get((odd + 1) % 3), shown.get((odd + 2) % 3), shown.get(odd));
            }
            case RANKING -> Judgment.ranking(a, byNearness(a, shown.subList(1, 1 + RANKED), random), List.of());
            case RATING ->
                Judgment.similarity(a, b, Math.max(1, Math.min(9, (double) Math.round(9 - 2 * seen(a, b, random)))));
            case SORT -> sort(shown, random);
            case ARRANGEMENT ->
                Judgment.arrangement(
                        shown,
                        moved(
                                shown.stream()
                                        .map(id -> Arrays.copyOf(places[Integer.parseInt(id)], 2))
                                        .toArray(double[][]::new),
                                noise / 2,
                                random));
        };
    }

    /** Each item joins the nearest of a few that start the piles. */
    private Judgment sort(List<String> shown, Random random) {
        List<String> starts = shown.subList(0, PILES);
        return Judgment.sort(List.copyOf(shown.stream()
                .collect(Collectors.groupingBy(item -> starts.contains(item)
                        ? item
                        : byNearness(item, starts, random).get(0)))
                .values()));
    }

    private List<String> byNearness(String anchor, List<String> others, Random random) {
        return order(others.stream()
                        .mapToDouble(other -> seen(anchor, other, random))
                        .toArray())
                .stream()
                .map(others::get)
                .toList();
    }

    private static List<Integer> order(double... values) {
        return IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> values[i]))
                .toList();
    }

    private double seen(String a, String b, Random random) {
        return MathArrays.distance(places[Integer.parseInt(a)], places[Integer.parseInt(b)])
                + noise * random.nextGaussian();
    }
}
