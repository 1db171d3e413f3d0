package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Link;
import dev.opbn.settings.Setting;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The hierarchical model, as a user meets it. */
class PosteriorTest {
    private static final Toy TOY = Toy.of(20, 1);
    private static final Judgments ANSWERS = answers(500, 0.1, 2);
    private static final Judgments CLEAN = answers(500, 0, 3);
    private static final Trainer TRAINER = Opbn.trainer().with(Setting.DIMENSIONS, 8);
    private static final Model MODEL = TRAINER.train(ANSWERS);

    private static Judgments answers(int count, double wrong, long seed) {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(seed);
        IntStream.range(0, count).forEach(i -> TOY.answer(builder, "size", 0, wrong, null, random));
        return builder.build();
    }

    private static double accuracy(Model model, Judgments judgments) {
        return model.embedding().evaluate(judgments).overall().accuracy().value();
    }

    @Test
    void aPredictionIsTheMeanOfTheDrawsAndAnSdTheirSpread() {
        Embedding all = MODEL.embedding();
        List<Embedding> draws =
                IntStream.range(0, all.drawCount()).mapToObj(all::draw).toList();
        Judgments one = CLEAN.select(row -> row == 0);
        assertThat(draws.stream()
                        .mapToDouble(draw -> draw.probabilities(one)[0])
                        .average()
                        .orElseThrow())
                .isCloseTo(all.probabilities(CLEAN)[0], within(1e-4));
        double variance = draws.stream()
                .mapToDouble(draw -> Math.pow(draw.mean(3)[0] - all.mean(3)[0], 2))
                .average()
                .orElseThrow();
        assertThat(Math.sqrt(variance)).isCloseTo(all.sd(3)[0], within(1e-4));
        assertThat(MODEL.temperature()).isEqualTo(1);
        assertThat(MODEL.rHat().orElseThrow()).isLessThan(1.1);
    }

    @Test
    void aStoredModelPredictsWithAllItsDraws() {
        Model loaded = Model.load(new ByteArrayInputStream(Toy.bytes(MODEL)));
        assertThat(loaded.embedding().probabilities(CLEAN))
                .containsExactly(MODEL.embedding().probabilities(CLEAN));
        assertThat(Toy.bytes(loaded)).isEqualTo(Toy.bytes(MODEL));
    }

    @Test
    void anyThreadsAndAnyInterruptionsGiveTheSameBits(@TempDir Path folder) {
        Trainer resumable = TRAINER.threads(1).checkpoint(folder.resolve("checkpoint"), true);
        for (int steps : new int[] {100, 150, 100}) {
            AtomicInteger taken = new AtomicInteger();
            assertThatThrownBy(() -> resumable
                            .cancelWhen(() -> taken.incrementAndGet() > steps)
                            .train(ANSWERS))
                    .isInstanceOf(CancellationException.class);
        }
        List<Progress> heard = new ArrayList<>();
        assertThat(Toy.bytes(resumable.onProgress(heard::add).train(ANSWERS))).isEqualTo(Toy.bytes(MODEL));
        assertThat(heard.get(0).stepsDone()).isGreaterThan(340);
    }

    @Test
    void theHeldOutScoreIsNotTheTrainingScore() {
        Judgments noise = answers(600, 0.5, 4);
        Model model = TRAINER.train(noise);
        assertThat(model.summary().heldOut().get(0).model().overall().logLoss().value())
                .isGreaterThan(0.68);
        assertThat(model.embedding().evaluate(noise).overall().logLoss().value())
                .isLessThan(model.summary()
                                .heldOut()
                                .get(0)
                                .model()
                                .overall()
                                .logLoss()
                                .value()
                        - 0.005);
    }

    @Test
    void uselessFeaturesCostLittle() {
        Random random = new Random(5);
        float[][] junk = new float[20][40];
        for (float[] row : junk) {
            IntStream.range(0, row.length).forEach(column -> row[column] = (float) random.nextGaussian());
        }
        Model model =
                TRAINER.with(Setting.VALIDATION, 0.0).train(Items.of(TOY.items().ids(), junk), ANSWERS);
        assertThat(accuracy(model, CLEAN)).isGreaterThan(accuracy(MODEL, CLEAN) - 0.03);
    }

    @Test
    void correctedAnswersAreFittedAsWellAsAfresh() {
        Judgments reversed = answers(500, 0.9, 2);
        Model older = TRAINER.train(reversed);
        Model updated = Opbn.trainer().from(older).train(ANSWERS);
        assertThat(accuracy(updated, CLEAN)).isGreaterThan(accuracy(MODEL, CLEAN) - 0.02);
        assertThat(updated.movement().orElseThrow()).isGreaterThan(0.3);
        assertThat(Opbn.trainer().seed(9).from(MODEL).train(ANSWERS).movement().orElseThrow())
                .isLessThan(0.1);
    }

    @Test
    void aGivenScaleAndLinkAreKept() {
        Model model =
                TRAINER.with(Setting.SCALE, 5.0).with(Setting.LINK, Link.ROOT).train(ANSWERS);
        Embedding items = model.embedding();
        double squared = IntStream.range(0, 8)
                .mapToDouble(h -> Math.pow(items.mean(0)[h] - items.mean(1)[h], 2))
                .sum();
        assertThat(items.distance(items.ids().get(0), items.ids().get(1), "size"))
                .isCloseTo(5 * Math.sqrt(squared + 0.01), within(1e-3));
        assertThat(model.settings().fixes(Setting.SCALE)).isTrue();
        assertThat(MODEL.settings().fixes(Setting.SCALE)).isFalse();
    }

    /** So many dimensions make a gradient too costly to sample. */
    @Test
    void theElboOnMiniBatchesDoesNotCollapseWithFewAnswersForEachItem() {
        Toy many = Toy.of(20_000, 6);
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(7);
        IntStream.range(0, 150_000).forEach(i -> many.answer(builder, "size", 0, 0.05, null, random));
        Judgments all = builder.build();
        Model model = Opbn.trainer().with(Setting.VALIDATION, 0.0).train(all.select(row -> row < 145_000));

        assertThat(model.rHat()).isEmpty();
        assertThat(accuracy(model, all.select(row -> row >= 145_000))).isGreaterThan(0.6);
    }
}
