package dev.opbn.bench.errors;

import dev.opbn.analysis.GroupComparison;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.analysis.Contrasts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The p of {@code compare} on groups whose difference is known. */
final class FalseAlarms {
    private FalseAlarms() {}

    /**
     * @param difference the sd by which the second group sees each item away from where the first does
     * @param noise multiplies the second group's noise
     */
    static double p(Scenario design, double difference, double noise, long seed) {
        Random random = new Random(seed);
        double[][] truth = Viewer.gaussianPlaces(design.items(), 3, random);
        List<Viewer> viewers = new ArrayList<>(design.viewers(truth, "a", random));
        design.viewers(Viewer.moved(truth, difference, random), "b", random)
                .forEach(viewer -> viewers.add(new Viewer(viewer.name(), viewer.places(), noise * viewer.noise())));
        return Contrasts.p(design.ask(viewers, random), "group", seed);
    }

    /** For real sorts with a column "group": the p of each question between random halves of each group. */
    static DoubleStream amongHalves(Path sorts, long seed) {
        Judgments all = Judgments.read(
                List.of(new Judgments.Source(sorts, null)),
                JudgmentOptions.defaults().keepColumns(List.of("group")));
        Judgments.Column groups = all.column("group").orElseThrow();
        return IntStream.range(0, groups.values().size())
                .mapToObj(group -> halved(all.select(row -> groups.code(row) == group), new Random(seed)))
                .flatMap(halves -> GroupComparison.of(halves, "half", seed).comparisons().stream())
                .mapToDouble(GroupComparison.Contrast::p);
    }

    private static Judgments halved(Judgments sorts, Random random) {
        List<Integer> people = IntStream.range(0, sorts.size())
                .map(sorts::annotator)
                .distinct()
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(people, random);
        Judgments.Builder builder = Judgments.builder();
        IntStream.range(0, sorts.size())
                .forEach(row -> builder.add(Judgment.sort(piles(sorts, row))
                        .question(sorts.questions().get(sorts.question(row)))
                        .annotator(sorts.annotators().get(sorts.annotator(row)))
                        .column("half", Integer.toString(people.indexOf(sorts.annotator(row)) % 2))));
        return builder.build();
    }

    private static List<List<String>> piles(Judgments sorts, int row) {
        return List.copyOf(IntStream.range(0, sorts.itemCount(row))
                .boxed()
                .collect(Collectors.groupingBy(
                        at -> sorts.pile(row, at),
                        Collectors.mapping(at -> sorts.ids().get(sorts.item(row, at)), Collectors.toList())))
                .values());
    }
}
