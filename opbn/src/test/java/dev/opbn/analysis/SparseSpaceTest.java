package dev.opbn.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.Neighbor;
import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.settings.Link;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Setting;
import dev.opbn.settings.SpaceKind;
import dev.opbn.settings.Variant;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;

/** Each of 45 items has one of three properties, and every fourth has the next one too. */
class SparseSpaceTest {
    private static final int ITEMS = 45, PROPERTIES = 3;
    private static final Trainer TRAINER = Opbn.trainer()
            .with(Setting.SPACE, SpaceKind.SPARSE)
            .with(Setting.DIMENSIONS, 8)
            .with(Setting.STEPS, 500);
    private static final Judgments ANSWERS = oddOnes(4000, 1);
    private static final Model MODEL = TRAINER.train(ANSWERS);

    @Test
    void findsTheTrueDimensionsInOrderAndNoOthersReplicate() {
        List<Dimension> all =
                Dimensions.of(MODEL, MODEL.embedding(), "similarity").leading();
        assertFindsTheProperties(MODEL);
        assertThat(all).hasSizeLessThan(6).isSortedAccordingTo(Comparator.comparingDouble(one -> -one.share()));
        assertThat(all.stream().filter(one -> !one.isUnstable())).hasSize(PROPERTIES);
        double[] weights =
                all.stream().flatMapToDouble(one -> Arrays.stream(one.scores())).toArray();
        assertThat(StatUtils.min(weights)).isZero();
        assertThat(Arrays.stream(weights).filter(weight -> weight == 0).count()).isGreaterThan(weights.length / 2);
    }

    @Test
    void aFewAnswersForEachItemDoNotEndInACoinToss() {
        Model model = TRAINER.with(Setting.VALIDATION, 0.0).train(oddOnes(400, 2));
        assertThat(model.embedding().evaluate(ANSWERS).overall().accuracy().value())
                .isGreaterThan(0.5);
    }

    @Test
    void distanceFallsWithTheInnerProductAndSurvivesSaving() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        MODEL.save(file);
        Model loaded = Model.load(new ByteArrayInputStream(file.toByteArray()));
        Embedding items = loaded.embedding();
        List<Neighbor> nearest = items.nearest("0", "similarity", ITEMS);
        assertThat(nearest.get(0).distance()).isNotNegative();
        assertThat(nearest)
                .extracting(other ->
                        -Numerics.dot(Numerics.widened(items.mean("0")), Numerics.widened(items.mean(other.id()))))
                .isSortedAccordingTo((a, b) -> Double.compare(a, b + 1e-5));
        assertThat(items.probabilities(ANSWERS)).isEqualTo(MODEL.embedding().probabilities(ANSWERS));
        assertThat(loaded.replication(0)).isPresent().isEqualTo(MODEL.replication(0));
    }

    @Test
    void learnsFromRatings() {
        Judgments.Builder ratings = Judgments.builder();
        Random random = new Random(2);
        for (int a = 0; a < ITEMS; a++) {
            for (int b = 0; b < a; b++) {
                ratings.add(Judgment.similarity("" + a, "" + b, similarity(a, b) + 0.5 * random.nextGaussian()));
            }
        }
        Model model = TRAINER.with(Setting.STEPS, 1200).train(ratings.build());
        assertFindsTheProperties(model);
        Judgments pairs = Judgments.builder()
                .add(Judgment.similarity("3", "6", 0))
                .add(Judgment.similarity("1", "2", 0))
                .build();
        assertThat(model.embedding().predict(pairs))
                .containsExactly(new double[] {similarity(3, 6), similarity(1, 2)}, within(0.6));
    }

    @Test
    void predictsTheWeightsOfNewItems() {
        Model model = TRAINER.with(Setting.VALIDATION, 0.0).train(described(0, ITEMS), ANSWERS);
        Embedding unseen = model.embed(described(ITEMS, 2 * ITEMS));
        assertThat(IntStream.range(0, ITEMS).mapToDouble(item -> StatUtils.min(Numerics.widened(unseen.mean(item)))))
                .allMatch(least -> least >= 0);
        assertThat(IntStream.range(ITEMS, 2 * ITEMS))
                .allMatch(item -> similarity(
                                item,
                                Integer.parseInt(unseen.nearest("" + item, "similarity", 1)
                                        .get(0)
                                        .id()))
                        > 0);
    }

    @Test
    void dimensionsOfNoiseDoNotReplicate() {
        Model model = TRAINER.train(oddOnes(2000, 0));
        assertThat(IntStream.range(0, model.dimensions()))
                .allMatch(h -> model.replication(h).orElseThrow() < 0.8);
    }

    @Test
    void refusesWhatCannotApply() {
        for (Trainer trainer : List.of(
                TRAINER.preset(Preset.PAPER),
                TRAINER.with(Setting.LINK, Link.ROOT),
                TRAINER.with(Setting.VARIANT, Variant.METRIC),
                Opbn.trainer().from(MODEL))) {
            assertThatThrownBy(() -> trainer.train(ANSWERS))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("sparse space");
        }
    }

    private static void assertFindsTheProperties(Model model) {
        List<Dimension> all =
                Dimensions.of(model, model.embedding(), "similarity").all();
        for (int property = 0; property < PROPERTIES; property++) {
            int h = property;
            double[] truth = IntStream.range(0, ITEMS)
                    .mapToDouble(item -> weight(item, h))
                    .toArray();
            assertThat(all).anyMatch(one -> new PearsonsCorrelation().correlation(truth, one.scores()) > 0.9);
        }
    }

    private static double weight(int item, int property) {
        return item % PROPERTIES == property || (item % 4 == 0 && (item + 1) % PROPERTIES == property) ? 1.5 : 0;
    }

    private static double similarity(int a, int b) {
        return IntStream.range(0, PROPERTIES)
                .mapToDouble(h -> weight(a, h) * weight(b, h))
                .sum();
    }

    private static Items described(int from, int to) {
        Random random = new Random(from);
        float[][] features = new float[to - from][2 * PROPERTIES];
        for (int item = from; item < to; item++) {
            for (int f = 0; f < 2 * PROPERTIES; f++) {
                features[item - from][f] = (float) (weight(item, f / 2) + 0.2 * random.nextGaussian());
            }
        }
        return Items.of(IntStream.range(from, to).mapToObj(Integer::toString).toList(), features);
    }

    /** With no care, the answers are guesses. */
    private static Judgments oddOnes(int count, double care) {
        Judgments.Builder answers = Judgments.builder();
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            int[] three = random.ints(0, ITEMS).distinct().limit(3).toArray();
            double[] pulls = IntStream.range(0, 3)
                    .mapToDouble(k ->
                            care * similarity(three[k], three[(k + 1) % 3]) - Math.log(random.nextExponential()))
                    .toArray();
            int k = pulls[0] > Math.max(pulls[1], pulls[2]) ? 0 : pulls[1] > pulls[2] ? 1 : 2;
            answers.add(Judgment.oddOneOut("" + three[k], "" + three[(k + 1) % 3], "" + three[(k + 2) % 3]));
        }
        return answers.build();
    }
}
