package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OraclesTest {
    private static final Attributes FIVE = Attributes.of(List.of("0", "1", "2", "3", "4", "unknown"))
            .withClasses("kind", List.of("x", "x", "x", "y", "y", ""))
            .withNumbers("angle", new double[] {0.1, 0.1, 0.2, 0.3, 0.9, Double.NaN});

    @ParameterizedTest
    @ValueSource(strings = {"kind", "angle"})
    void drawsEveryTrueAnswerEquallyOftenAndNoOther(String question) {
        int[] value = question.equals("kind") ? new int[] {0, 0, 0, 1, 1} : new int[] {1, 1, 2, 3, 9};
        List<String> truths = IntStream.range(0, 125)
                .mapToObj(i -> new int[] {i / 25, i / 5 % 5, i % 5})
                .filter(t -> t[0] != t[1] && Math.abs(value[t[0]] - value[t[1]]) < Math.abs(value[t[0]] - value[t[2]]))
                .map(t -> t[0] + " " + t[1] + " " + t[2])
                .toList();
        Judgments judgments = Oracles.simulate(FIVE, List.of(question), 2000 * truths.size(), 0, 1);
        Map<String, Long> counts =
                Fixtures.rows(judgments).stream().collect(Collectors.groupingBy(row -> row, Collectors.counting()));
        assertThat(counts.keySet()).containsExactlyInAnyOrderElementsOf(truths);
        assertThat(counts.values()).allMatch(count -> Math.abs(count - 2000) < 200);
        assertThat(judgments.ids()).isSameAs(FIVE.ids());
    }

    @Test
    void noiseFlipsItsShareOfTheSameTriplets() {
        Judgments clean = Oracles.simulate(FIVE, FIVE.names(), 500, 0, 3);
        Judgments noisy = Oracles.simulate(FIVE, FIVE.names(), 500, 0.2, 3);
        assertThat(IntStream.range(0, 1000)).allMatch(row -> noisy.anchor(row) == clean.anchor(row));
        assertThat(IntStream.range(0, 1000).filter(row -> noisy.closer(row) == clean.farther(row)))
                .hasSize(200);
    }

    @ParameterizedTest
    @EnumSource(AnswerKind.class)
    void everyKindOfAnswerIsTrueButForTheNoise(AnswerKind kind) {
        double[] size = IntStream.range(0, 40).mapToDouble(i -> i * i).toArray();
        Attributes attributes = Attributes.of(Ids.numbered(0, 40)).withNumbers("size", size);
        for (double noise : new double[] {0, 0.25}) {
            Judgments answers = Oracles.simulate(attributes, List.of("size"), kind, 200, noise, 1);
            assertThat(answers.kinds()).containsExactly(kind);
            double untrue = IntStream.range(0, answers.size())
                    .filter(row -> !isTrue(answers, row, size))
                    .count();
            assertThat(untrue / answers.size()).isCloseTo(noise, within(noise / 10));
        }
    }

    private static boolean isTrue(Judgments answers, int row, double[] size) {
        double[] x = IntStream.range(0, answers.itemCount(row))
                .mapToDouble(i -> size[answers.item(row, i)])
                .toArray();
        return switch (answers.kind(row)) {
            case TRIPLET, RANKING ->
                IntStream.range(2, x.length).allMatch(i -> Math.abs(x[0] - x[1]) < Math.abs(x[0] - x[i]));
            case ODD_ONE_OUT -> Math.abs(x[0] - x[1]) < Math.min(Math.abs(x[0] - x[2]), Math.abs(x[1] - x[2]));
            case QUADRUPLET -> Math.abs(x[0] - x[1]) < Math.abs(x[2] - x[3]);
            case RATING -> Math.abs(answers.rating(row) - 10 * (1 - Math.abs(x[0] - x[1]) / size[39])) < 0.01;
            case ARRANGEMENT ->
                IntStream.range(2, x.length)
                        .allMatch(i -> Math.abs(answers.distance(row, 0, i) * Math.abs(x[0] - x[1])
                                        - answers.distance(row, 0, 1) * Math.abs(x[0] - x[i]))
                                < 1e-6);
            case SORT -> {
                // Each pile is one run of the items in order of size.
                int[] piles = IntStream.range(0, x.length)
                        .boxed()
                        .sorted(Comparator.comparing(i -> x[i]))
                        .mapToInt(i -> answers.pile(row, i))
                        .toArray();
                yield IntStream.range(1, x.length)
                                .filter(i -> piles[i] != piles[i - 1])
                                .count()
                        < IntStream.of(piles).distinct().count();
            }
        };
    }

    @Test
    void aRankingOfClassesPicksTheOneClassmate() {
        Judgments answers = Oracles.simulate(FIVE, List.of("kind"), AnswerKind.RANKING, 50, 0, 1);
        assertThat(IntStream.range(0, 50))
                .allMatch(row -> answers.ranked(row) == 1 && answers.item(row, 0) < 3 == answers.item(row, 1) < 3);
    }

    @Test
    void aMatrixHasNoValueForAnUnknownItem() {
        assertThat(Oracles.matrix(FIVE, "angle", 0, 1)[0]).containsExactly(10, 10, 8.75, 7.5, 0, Double.NaN);
    }

    @Test
    void answersWhereNearlyEveryTripletTies() {
        double[] values = new double[50_000];
        values[123] = 1;
        Attributes attributes = Attributes.of(Ids.numbered(0, values.length)).withNumbers("rare", values);
        Judgments judgments = Oracles.simulate(attributes, List.of("rare"), 50_000, 0, 1);
        assertThat(IntStream.range(0, 50_000).map(judgments::farther).distinct())
                .containsExactly(123);
    }

    @Test
    void refusesWhatCannotBeAnswered() {
        Attributes flat = Attributes.of(List.of("a", "b", "c"))
                .withNumbers("same", new double[3])
                .withClasses("own", List.of("x", "y", "z"));
        assertRefused(() -> Oracles.simulate(flat, List.of("same"), 1, 0, 1), "\"same\"", "two different values");
        assertRefused(() -> Oracles.simulate(flat, List.of("own"), 1, 0, 1), "two items of one class");
        assertRefused(() -> Oracles.simulate(flat, List.of("size"), 1, 0, 1), "\"size\"", "\"same\", \"own\"");
        assertRefused(() -> Oracles.simulate(FIVE, List.of("kind"), 1, 20, 1), "from 0 to 1");
    }

    @Test
    void readsAttributesFromATable(@TempDir Path folder) {
        Attributes attributes =
                Attributes.read(new Fixtures(folder).text("a.csv", "id;kind;size\na;cat;0,1\nb;NA;\nc;dog;20\n"));
        assertThat(attributes.names()).containsExactly("kind", "size");
        assertThat(attributes.classes("kind")).containsExactly(0, -1, 1);
        assertThat(attributes.numbers("size")).containsExactly(0.1, Double.NaN, 20);
        assertThat(attributes.select(new int[] {2, 0}).text("size")).containsExactly("20", "0.1");
    }
}
