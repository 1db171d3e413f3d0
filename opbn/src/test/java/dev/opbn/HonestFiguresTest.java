package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.Estimate;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import dev.opbn.settings.Setting;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Figures that must claim no more than the answers support. */
class HonestFiguresTest {
    private static final Trainer QUICK = Opbn.trainer()
            .with(Setting.STEPS, 150)
            .with(Setting.TRIPLET_BATCH, 512)
            .with(Setting.DIMENSIONS, 10);

    private final Random random = new Random(5);

    private float[][] places(int items, int dimensions) {
        float[][] places = new float[items][dimensions];
        for (float[] place : places) {
            IntStream.range(0, dimensions).forEach(h -> place[h] = (float) random.nextGaussian());
        }
        return places;
    }

    private static double distance(float[] a, float[] b) {
        return Math.sqrt(IntStream.range(0, a.length)
                .mapToDouble(h -> Math.pow(a[h] - b[h], 2))
                .sum());
    }

    /** A random triplet about an anchor from {@code firstAnchor} on, whose answer is reversed by a chance that the anchor sets. */
    private Judgment triplet(float[][] places, int firstAnchor, int others, IntToDoubleFunction reversed) {
        int anchor = random.nextInt(firstAnchor, places.length);
        int[] two = random.ints(0, others)
                .filter(i -> i != anchor)
                .distinct()
                .limit(2)
                .toArray();
        boolean first = distance(places[anchor], places[two[0]]) < distance(places[anchor], places[two[1]])
                ^ random.nextDouble() < reversed.applyAsDouble(anchor);
        return Judgment.triplet("" + anchor, "" + two[first ? 0 : 1], "" + two[first ? 1 : 0]);
    }

    private void ask(Judgments.Builder builder, String who, float[][] places, int count, double reversed) {
        IntStream.range(0, count)
                .forEach(i -> builder.add(
                        triplet(places, 0, places.length, anchor -> reversed).annotator(who)));
    }

    private static Model reloaded(Model model) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        model.save(bytes);
        return Model.load(new ByteArrayInputStream(bytes.toByteArray()));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 30})
    void theNoiseCeilingOfChoicesIsTheShareOfTrueAnswers(int repeats) {
        Judgments.Builder votes = Judgments.builder();
        for (int vote = 0; vote < 12_000; vote++) {
            boolean right = random.nextDouble() < 0.8;
            votes.add("anchor " + vote / repeats, right ? "near" : "far", right ? "far" : "near");
        }
        assertThat(Evaluation.of(votes.build(), new float[12_000], 1).overall().noiseCeiling())
                .isCloseTo(0.8, within(0.015));
    }

    @Test
    void theNoiseCeilingOfRatingsIsWhatTheTruthScores() {
        float[][] places = places(30, 3);
        Judgments.Builder once = Judgments.builder();
        Judgments.Builder thrice = Judgments.builder();
        for (int a = 0; a < 30; a++) {
            for (int i = 0; i < 3 * a; i++) {
                Judgment rating = Judgment.dissimilarity(
                        "" + a, "" + i / 3, distance(places[a], places[i / 3]) + 1.5 * random.nextGaussian());
                thrice.add(rating);
                if (i % 3 == 0) {
                    once.add(rating);
                }
            }
        }
        Score truth = Evaluation.ofFeatures(Items.of(places), thrice.build()).overall();
        assertThat(truth.noiseCeiling())
                .isCloseTo(truth.correlation().value(), within(0.05))
                .isLessThan(0.85);
        assertThat(Evaluation.ofFeatures(Items.of(places), once.build())
                        .overall()
                        .noiseCeiling())
                .isNaN();
    }

    @Test
    void anIntervalOnUnseenItemsIsAsWideAsTheItemsDiffer() {
        float[][] places = places(40, 2);
        float[][] seen = Arrays.copyOf(places, 30);
        Judgments.Builder training = Judgments.builder();
        ask(training, "", seen, 1000, 0);
        Model model = QUICK.with(Setting.VALIDATION, 0.0).train(Items.of(seen), training.build());

        Judgments.Builder onUnseen = Judgments.builder();
        Judgments.Builder onSeen = Judgments.builder();
        for (int i = 0; i < 6000; i++) {
            onUnseen.add(triplet(places, 30, 30, anchor -> anchor % 2 * 0.4));
            onSeen.add(triplet(seen, 20, 30, anchor -> anchor % 2 * 0.4));
        }
        Embedding all = model.embed(Items.of(places));
        // Ten items whose accuracies lie 0.17 either side of their mean: t(9) * 0.17 / 3 is 0.13.
        assertThat(reach(all.evaluate(onUnseen.build()).overall().accuracy())).isBetween(0.09, 0.17);
        assertThat(reach(all.evaluate(onSeen.build()).overall().accuracy())).isLessThan(0.02);
    }

    private static double reach(Estimate estimate) {
        return (estimate.high() - estimate.low()) / 2;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theNumberOfDimensionsIsTheTrueOneHoweverTheModelSpreadsThem(int dimensions) {
        Judgments.Builder answers = Judgments.builder();
        ask(answers, "", places(16, dimensions), 3000, 0.1);
        Model model = reloaded(QUICK.train(answers.build()));
        assertThat(model.hasTestedDimensions("similarity")).isTrue();
        assertThat(model.dimensionsNeeded("similarity")).isEqualTo(dimensions);
    }

    @Test
    void fourTimesTheAnswersAboutHalveTheSds() {
        float[][] places = places(16, 2);
        Judgments.Builder few = Judgments.builder();
        Judgments.Builder many = Judgments.builder();
        ask(few, "", places, 500, 0.1);
        ask(many, "", places, 2000, 0.1);
        Trainer inAPlane = QUICK.with(Setting.VALIDATION, 0.0).with(Setting.DIMENSIONS, 2);
        assertThat(relativeSd(inAPlane.train(many.build())) / relativeSd(inAPlane.train(few.build())))
                .isBetween(0.25, 0.7);
    }

    /** The items' sds, over their distances from the origin. */
    private static double relativeSd(Model model) {
        Embedding items = model.embedding();
        float[] origin = new float[model.dimensions()];
        return IntStream.range(0, items.size())
                        .mapToDouble(item -> distance(items.sd(item), origin))
                        .sum()
                / IntStream.range(0, items.size())
                        .mapToDouble(item -> distance(items.mean(item), origin))
                        .sum();
    }

    @Test
    void someoneWhoNeverErrsOnAnotherAttributeSeesDifferently() {
        float[][] shared = places(12, 2);
        Judgments.Builder answers = Judgments.builder();
        IntStream.range(0, 8).forEach(person -> ask(answers, "p" + person, shared, 150, 0.05));
        ask(answers, "other", places(12, 1), 150, 0);
        ask(answers, "random", shared, 150, 0.5);
        ask(answers, "backwards", shared, 150, 1);
        Model model = reloaded(QUICK.with(Setting.VALIDATION, 0.0).train(answers.build()));
        assertThat(model.annotators())
                .filteredOn(Annotator::seesDifferently)
                .map(Annotator::name)
                .containsExactly("other");
        assertThat(model.annotators())
                .filteredOn(Annotator::isUnreliable)
                .map(Annotator::name)
                .containsExactly("random", "backwards");
        assertThat(model.hasTestedDimensions("similarity")).isFalse();
        assertThat(model.dimensionsNeeded("similarity")).isBetween(2, 3);
    }
}
