package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Score;
import dev.opbn.settings.Setting;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** People who see points on a plane give each kind of answer, and the model must recover the plane. */
class AnswerKindsTest {
    private static final Toy TOY = Toy.of(30, 1);
    private static final Trainer TRAINER = Opbn.trainer()
            .threads(1)
            .with(Setting.STEPS, 200)
            .with(Setting.DIMENSIONS, 8)
            .with(Setting.MASK_LEARNING_RATE, 0.1)
            .with(Setting.VALIDATION, 0.0);

    @ParameterizedTest
    @EnumSource
    void eachKindIsLearnedAndScoredByItsOwnMeasure(AnswerKind kind) {
        for (Items items : List.of(TOY.items(), Items.ofIds(TOY.items().ids()))) {
            Embedding embedding = TRAINER.train(
                            items,
                            answers(kind, kind == AnswerKind.SORT || kind == AnswerKind.ARRANGEMENT ? 40 : 600, 1))
                    .embedding();
            Score score = embedding.evaluate(answers(kind, 200, 2)).overall();

            boolean rated = kind == AnswerKind.RATING || kind == AnswerKind.SORT || kind == AnswerKind.ARRANGEMENT;
            assertThat(score.answers()).isEqualTo(200);
            assertThat(rated ? score.accuracy().value() : score.correlation().value())
                    .isNaN();
            assertThat(score.headline().value()).isGreaterThan(0.7);
            assertThat(embedding
                            .evaluate(answers(AnswerKind.TRIPLET, 500, 3))
                            .overall()
                            .accuracy()
                            .value())
                    .as("it predicts another kind")
                    .isGreaterThan(0.8);
        }
    }

    @Test
    void kindsMixInOneValidatedModel() {
        Judgments mixed = Stream.of(AnswerKind.values())
                .map(kind -> answers(kind, kind == AnswerKind.SORT || kind == AnswerKind.ARRANGEMENT ? 5 : 100, 1))
                .reduce(Judgments::plus)
                .orElseThrow();
        Model model = TRAINER.with(Setting.VALIDATION, 0.3).train(TOY.items(), mixed);

        Score validated = model.summary().heldOut().get(0).model().overall();
        assertThat(validated.accuracy().value()).isGreaterThan(0.8);
        assertThat(validated.correlation().value()).isGreaterThan(0.6);
        assertThat(Model.load(new ByteArrayInputStream(Toy.bytes(model)))
                        .embedding()
                        .predict(mixed))
                .isEqualTo(model.embedding().predict(mixed));
    }

    @Test
    void theProbabilitiesOfAllRankingsOfAScreenAddUpToOne() {
        Embedding embedding =
                TRAINER.train(TOY.items(), answers(AnswerKind.RANKING, 50, 1)).embedding();
        List<String> ids = TOY.items().ids();
        Judgments.Builder orders = Judgments.builder();
        for (String order : List.of("123", "132", "213", "231", "312", "321")) {
            orders.add(Judgment.ranking(
                    ids.get(0),
                    order.chars().mapToObj(digit -> ids.get(digit - '0')).toList(),
                    List.of()));
        }
        assertThat(Arrays.stream(embedding.probabilities(orders.build())).sum()).isCloseTo(1, within(1e-5));
    }

    @Test
    void ratingsArePredictedInEachPersonsOwnUnits() {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int i = 0; i < 600; i++) {
            List<Integer> pair = draw(2, random);
            double distance = distance(pair.get(0), pair.get(1));
            builder.add(
                    i % 2 == 0
                            ? Judgment.dissimilarity(id(pair.get(0)), id(pair.get(1)), distance)
                                    .annotator("metres")
                            : Judgment.similarity(id(pair.get(0)), id(pair.get(1)), 700 - 100 * distance)
                                    .annotator("points"));
        }
        Judgments ratings = builder.build();
        double[] predicted = TRAINER.train(TOY.items(), ratings).embedding().predict(ratings);

        double error = IntStream.range(0, 600)
                .mapToDouble(row -> Math.abs(predicted[row] - ratings.rating(row)) / (row % 2 == 0 ? 1 : 100))
                .average()
                .orElseThrow();
        assertThat(error).as("the distances' sd is about 0.9").isLessThan(0.2);
    }

    @Test
    void noisyRatingsOfClosePairsArePredictedOnTheScale() {
        Random random = new Random(1);
        Judgments.Builder builder = Judgments.builder();
        for (int i = 0; i < 300; i++) {
            List<Integer> pair = draw(2, random);
            builder.add(Judgment.similarity(
                    id(pair.get(0)),
                    id(pair.get(1)),
                    8 * Math.exp(-distance(pair.get(0), pair.get(1))) + 2 * random.nextDouble()));
        }
        Judgments ratings = builder.build();
        double[] predicted = TRAINER.train(TOY.items(), ratings).embedding().predict(ratings);

        assertThat(Arrays.stream(predicted)).allMatch(rating -> rating >= 0 && rating <= 10);
        assertThat(IntStream.range(0, 300)
                        .filter(row -> predicted[row] > 5)
                        .mapToDouble(row -> predicted[row] - ratings.rating(row))
                        .average()
                        .orElseThrow())
                .isCloseTo(0, within(0.25));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3, 4, 5})
    void aMatrixIsRecoveredInTwoDimensionsFromAnyStart(long seed) {
        Judgments.Builder builder = Judgments.builder();
        for (int a = 0; a < 30; a++) {
            for (int b = 0; b < a; b++) {
                builder.add(Judgment.dissimilarity(id(a), id(b), distance(a, b)));
            }
        }
        Judgments matrix = builder.build();
        Model model = Opbn.trainer()
                .with(Setting.DIMENSIONS, 2)
                .with(Setting.VALIDATION, 0.0)
                .with(Setting.SEED, seed)
                .train(matrix);
        assertThat(model.embedding().evaluate(matrix).overall().correlation().value())
                .isGreaterThan(0.98);
    }

    static Judgments answers(AnswerKind kind, int count, long seed) {
        Random random = new Random(seed);
        Judgments.Builder builder = Judgments.builder();
        IntStream.range(0, count).forEach(i -> builder.add(answer(kind, draw(30, random))));
        return builder.build();
    }

    private static Judgment answer(AnswerKind kind, List<Integer> shown) {
        int a = shown.get(0);
        return switch (kind) {
            case TRIPLET -> {
                List<String> order = nearestFirst(a, shown.subList(1, 3));
                yield Judgment.triplet(id(a), order.get(0), order.get(1));
            }
            case ODD_ONE_OUT -> {
                int odd = Collections.min(
                        List.of(0, 1, 2),
                        Comparator.comparingDouble(i -> distance(shown.get((i + 1) % 3), shown.get((i + 2) % 3))));
                yield Judgment.oddOneOut(
                        id(shown.get((odd + 1) % 3)), id(shown.get((odd + 2) % 3)), id(shown.get(odd)));
            }
            case QUADRUPLET -> {
                int closer = distance(a, shown.get(1)) < distance(shown.get(2), shown.get(3)) ? 0 : 2;
                yield Judgment.quadruplet(
                        id(shown.get(closer)),
                        id(shown.get(closer + 1)),
                        id(shown.get(2 - closer)),
                        id(shown.get(3 - closer)));
            }
            case RANKING -> {
                List<String> order = nearestFirst(a, shown.subList(1, 7));
                yield Judgment.ranking(id(a), order.subList(0, 3), order.subList(3, 6));
            }
            case RATING -> Judgment.similarity(id(a), id(shown.get(1)), 10 - distance(a, shown.get(1)));
            case ARRANGEMENT ->
                Judgment.arrangement(
                        shown.stream().map(AnswerKindsTest::id).toList(),
                        shown.stream()
                                .map(item -> new double[] {TOY.attributes()[item][0], TOY.attributes()[item][1]})
                                .toArray(double[][]::new));
            case SORT ->
                Judgment.sort(List.copyOf(shown.stream()
                        .collect(Collectors.groupingBy(
                                item -> nearestFirst(item, shown.subList(0, 4)).get(0),
                                TreeMap::new,
                                Collectors.mapping(AnswerKindsTest::id, Collectors.toList())))
                        .values()));
        };
    }

    private static List<String> nearestFirst(int anchor, List<Integer> others) {
        return others.stream()
                .sorted(Comparator.comparingDouble(other -> distance(anchor, other)))
                .map(AnswerKindsTest::id)
                .toList();
    }

    private static List<Integer> draw(int count, Random random) {
        return random.ints(0, 30).distinct().limit(count).boxed().toList();
    }

    private static String id(int item) {
        return TOY.items().ids().get(item);
    }

    private static double distance(int a, int b) {
        return Math.hypot(
                TOY.attributes()[a][0] - TOY.attributes()[b][0], TOY.attributes()[a][1] - TOY.attributes()[b][1]);
    }
}
