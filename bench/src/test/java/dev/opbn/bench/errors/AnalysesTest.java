package dev.opbn.bench.errors;

import static dev.opbn.datasets.AnswerKind.RANKING;
import static dev.opbn.datasets.AnswerKind.RATING;
import static dev.opbn.datasets.AnswerKind.SORT;
import static dev.opbn.datasets.AnswerKind.TRIPLET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.analysis.Dissimilarities;
import dev.opbn.analysis.ItemMap;
import dev.opbn.analysis.People;
import dev.opbn.analysis.Person;
import dev.opbn.analysis.Person.Verdict;
import dev.opbn.analysis.Resemblance;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Estimate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Small runs of what {@link ErrorRates} measures. */
class AnalysesTest {
    @ParameterizedTest
    @EnumSource(names = "SORT", mode = EnumSource.Mode.EXCLUDE)
    void ellipsesHoldMostOfTheTruthOnEveryKindOfAnswer(AnswerKind kind) {
        Scenario design =
                new Scenario(kind, 14, 12, kind == AnswerKind.ARRANGEMENT ? 1 : kind == RANKING ? 20 : 50, 0.3);
        assertThat(LongStream.range(0, 4)
                        .mapToDouble(seed -> EllipseCoverage.of(design, seed))
                        .average()
                        .orElseThrow())
                .isGreaterThan(0.8);
    }

    @Test
    void aMapOfSortsHasNoEllipsesAndSaysWhy() {
        Random random = new Random(1);
        Scenario design = new Scenario(SORT, 10, 6, 1, 0.2);
        ItemMap map = ItemMap.of(
                design.ask(design.viewers(Viewer.gaussianPlaces(10, 2, random), "p", random), random), "similarity", 0);

        assertThat(map.points()).allMatch(point -> Double.isNaN(point.sdX()));
        assertThat(map.notes()).anyMatch(note -> note.contains("piles"));
    }

    @Test
    void aGroupThatIsOnlyNoisierRaisesFewAlarms() {
        Scenario design = new Scenario(RATING, 10, 8, 30, 0.2);

        assertThat(LongStream.range(0, 60)
                        .filter(seed -> FalseAlarms.p(design, 0, 4, 977 * seed) < 0.05)
                        .count())
                .isLessThanOrEqualTo(7);
    }

    @Test
    void aNoisyViewOfOnesOwnIsNotExcludedOnFewAnswers() {
        assertThat(LongStream.range(0, 4)
                        .mapToObj(
                                seed -> SimulatedScreening.ofCrowd(new Scenario(TRIPLET, 30, 6, 100, 0.2), 977 * seed)))
                .noneMatch(people -> people.excluded().contains("noisy other"));
    }

    @Test
    void groupsThatAreAlikeGetAnEvenSpreadOfP() {
        Scenario design = new Scenario(RANKING, 8, 6, 12, 0.3);
        double[] ps = LongStream.range(0, 40)
                .mapToDouble(seed -> FalseAlarms.p(design, 0, 1, 977 * seed))
                .toArray();
        assertThat(Arrays.stream(ps).filter(p -> p < 0.05).count()).isLessThanOrEqualTo(5);
        assertThat(Arrays.stream(ps).average().orElseThrow()).isCloseTo(0.5, within(0.13));
        assertThat(FalseAlarms.p(design, 1, 1, 0)).isLessThan(0.05);
    }

    @ParameterizedTest
    @EnumSource(names = {"TRIPLET", "ODD_ONE_OUT", "RANKING", "RATING"})
    void theCarelessAreToldFromThoseWhoSeeDifferently(AnswerKind kind) {
        People people = SimulatedScreening.ofCrowd(new Scenario(kind, 14, 8, kind == RANKING ? 50 : 150, 0.2), 1);
        assertThat(people.excluded()).containsExactly("guesser");
        assertThat(people.people())
                .filteredOn(person -> person.verdict() == Verdict.SEES_DIFFERENTLY)
                .map(Person::name)
                .contains("exact other")
                .noneMatch(name -> name.startsWith("ordinary"));
        assertThat(people.people())
                .filteredOn(person -> person.name().equals("exact other"))
                .allMatch(person -> person.reason().contains("Unlike the others, they put"));
        assertThat(people.clusters()).isEmpty();
    }

    @Test
    void someoneWhoGivesEveryPairOneRatingIsExcluded() {
        Random random = new Random(2);
        Scenario design = new Scenario(RATING, 10, 4, 40, 0.2);
        Judgments.Builder flat = Judgments.builder();
        IntStream.range(0, 40)
                .forEach(i -> flat.add(
                        Judgment.similarity("" + i % 5, "" + (5 + i / 8), 5).annotator("flat")));
        Judgments all = design.ask(design.viewers(Viewer.gaussianPlaces(10, 2, random), "p", random), random)
                .plus(flat.build());
        People people = People.of(all, 0);
        assertThat(people.excluded()).containsExactly("flat");
        assertThat(people.withoutExcluded(all).size()).isEqualTo(160);
    }

    @Test
    void twoCampsAreFound() {
        assertThat(SimulatedScreening.ofCamps(new Scenario(TRIPLET, 20, 12, 300, 0.1), 1)
                        .clusters())
                .map(camp ->
                        camp.stream().map(name -> name.charAt(0)).distinct().toList())
                .containsExactly(List.of('a'), List.of('b'));
    }

    @Test
    void theIntervalOfAResemblanceCoversThatOfAllItems() {
        Random random = new Random(3);
        double truth = resemblance(400, random).value();
        long held = IntStream.range(0, 40)
                .mapToObj(i -> resemblance(25, random))
                .filter(rho -> rho.low() <= truth && truth <= rho.high())
                .count();
        assertThat(held).isGreaterThanOrEqualTo(34);
    }

    private static Estimate resemblance(int items, Random random) {
        double[][] places = Viewer.gaussianPlaces(items, 3, random);
        return Resemblance.between(distances(places), distances(Viewer.moved(places, 0.7, random)), 0)
                .correlation();
    }

    private static Dissimilarities distances(double[][] places) {
        float[][] rows = Arrays.stream(places)
                .map(place -> new float[] {(float) place[0], (float) place[1], (float) place[2]})
                .toArray(float[][]::new);
        return Dissimilarities.of(Items.of(rows), Dissimilarities.Measure.EUCLIDEAN);
    }
}
