package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Setting;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs that could give a wrong result without a word. */
class SilentFaultsTest {
    private static final Toy TOY = Toy.of(30, 1);
    private static final Trainer QUICK = Opbn.trainer()
            .threads(1)
            .with(Setting.VALIDATION, 0.0)
            .with(Setting.STEPS, 200)
            .with(Setting.DIMENSIONS, 8);

    @ParameterizedTest
    @ValueSource(strings = {"", "annotator"})
    void aStrangerIsTypicalEvenIfTheUnnamedRowsAreNot(String maskBy) {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int i = 0; i < 1500; i++) {
            boolean unnamed = i % 5 == 0;
            TOY.answer(
                    builder,
                    "size",
                    unnamed && !maskBy.isEmpty() ? 1 : 0,
                    unnamed && maskBy.isEmpty() ? 1 : 0,
                    unnamed ? null : "p" + i % 5,
                    random);
        }
        Embedding embedding = QUICK.with(Setting.MASK_BY, maskBy)
                .train(TOY.items(), builder.build())
                .embedding();

        for (String name : Arrays.asList("stranger", null)) {
            Judgments.Builder test = Judgments.builder();
            IntStream.range(0, 300).forEach(i -> TOY.answer(test, "size", 0, 0, name, random));
            assertThat(embedding.evaluate(test.build()).overall().accuracy().value())
                    .isGreaterThan(0.85);
        }
    }

    @Test
    void aStrangerIsAsSureAsTheCrowd() {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        IntStream.range(0, 900).forEach(i -> TOY.answer(builder, "size", 0, 0.05, "p" + i % 3, random));
        Model model = QUICK.train(builder.build());
        Judgments.Builder test = Judgments.builder();
        IntStream.range(0, 500).forEach(i -> TOY.answer(test, "size", 0, 0.05, "stranger", random));

        assertThat(model.annotators()).allMatch(person -> Math.abs(person.reliability() - 1) < 0.3);
        assertThat(model.embedding().evaluate(test.build()).calibrationError()).isLessThan(0.1);
    }

    @Test
    void validationIsIndependentOfTheUsersOwnSplit() {
        Judgments training = TOY.judgments(2000, 2).split(0.3, 0).training();
        Model model = Toy.trainer()
                .with(Setting.VALIDATION, 0.1)
                .with(Setting.STEPS, 4)
                .with(Setting.LIKELIHOOD, Likelihood.TBER)
                .train(training);
        assertThat(model.summary().heldOut().get(0).model().overall().answers())
                .as("three folds of a tenth")
                .isBetween(360L, 480L);
    }

    @Test
    void wholeNumbersAreInOrderAndTheDiagonalIsZero() {
        Embedding embedding =
                QUICK.train(Judgments.of(new int[][] {{10, 2, 1}, {0, 1, 2}})).embedding();
        assertThat(embedding.ids()).containsExactly("0", "1", "2", "10");
        assertThat(embedding.distances("2", "similarity")[2]).isZero();
        assertThat(embedding.distance("2", "2", "similarity")).isZero();
    }

    @Test
    void newItemsWithTrainingIdsDoNotReplaceTheTrainingItems() {
        Model model = QUICK.train(TOY.items(), TOY.judgments(300, 2));
        String id = TOY.items().ids().get(0);
        Embedding namesake = model.embed(id, TOY.items().row(7));

        List<Neighbor> all = namesake.nearestIn(model.embedding(), id, "size", 99);
        assertThat(all)
                .extracting(Neighbor::id)
                .containsExactlyInAnyOrderElementsOf(TOY.items().ids());
        assertThat(model.embedding().nearestIn(model.embedding(), id, "size", 5))
                .isEqualTo(model.embedding().nearest(id, "size", 5));
        Embedding both = model.embedding().plus(namesake);
        float[] distances = both.distances(TOY.items().ids().get(7), "size");
        assertThat(both.nearest(TOY.items().ids().get(7), "size", 99))
                .hasSize(29)
                .allMatch(
                        neighbor -> neighbor.distance() == distances[both.ids().indexOf(neighbor.id())]);
    }

    @Test
    void aCheckpointIsRefusedForOtherGroups(@TempDir Path folder) {
        Trainer trainer = QUICK.with(Setting.MASK_BY, "site").checkpoint(folder.resolve("checkpoint"), true);
        assertThatThrownBy(() -> trainer.cancelWhen(() -> true).train(bySite(row -> row % 2, 40)))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> trainer.train(bySite(row -> row / 20, 40)))
                .hasMessageContaining("other items, judgments or settings");
    }

    @Test
    void onlyTheQuestionsAndGroupsThatOccurTogetherTakeMemory() {
        Judgments.Builder builder = Judgments.builder();
        IntStream.range(0, 1000)
                .forEach(row -> builder.add(
                        Judgment.triplet("a", "b", "c").question("q" + row).column("site", "s" + row)));
        Model model = QUICK.with(Setting.MASK_BY, "site").with(Setting.STEPS, 2).train(builder.build());
        assertThat(model.groupMasks()).hasSize(1000);
        assertThat(Toy.bytes(model)).hasSizeLessThan(20_000_000);
    }

    @Test
    void anIdInNoJudgmentIsUnfamiliar() {
        Model model =
                QUICK.train(Items.ofIds(List.of("0", "1", "2", "unasked")), Judgments.of(new int[][] {{0, 1, 2}}));
        assertThat(Model.load(new ByteArrayInputStream(Toy.bytes(model)))
                        .embedding()
                        .unfamiliar())
                .containsExactly("unasked");
    }

    @Test
    void anotherModelsSettingsLeaveTheStopOpen() {
        Model stopped = QUICK.with(Setting.STOP_AT, 3).train(TOY.judgments(1000, 2));
        Model again = Opbn.trainer()
                .with(stopped.settings())
                .with(Setting.VALIDATION, 0.1)
                .train(TOY.judgments(1000, 2));
        assertThat(again.settings().get(Setting.STOP_AT)).isGreaterThanOrEqualTo(50);
    }

    @Test
    void degenerateInputsGetTrueMessages() {
        Items constant = Items.of(TOY.items().ids(), new float[30][4]);
        assertThat(QUICK.with(Setting.VALIDATION, 0.3)
                        .with(Setting.STEPS, 5)
                        .train(constant, TOY.judgments(200, 2))
                        .summary()
                        .reconstruction())
                .isNaN();

        int[][] repeats = IntStream.range(0, 120)
                .mapToObj(row -> new int[] {row % 3, 3, 4})
                .toArray(int[][]::new);
        assertThat(QUICK.with(Setting.VALIDATION, 0.1)
                        .train(Judgments.of(repeats))
                        .summary()
                        .warnings())
                .anyMatch(warning -> warning.contains("too few distinct trials"));
    }

    private static Judgments bySite(IntUnaryOperator site, int rows) {
        Judgments.Builder builder = Judgments.builder();
        IntStream.range(0, rows)
                .forEach(row ->
                        builder.add(Judgment.triplet("a", "b", "c" + row).column("site", "s" + site.applyAsInt(row))));
        return builder.build();
    }
}
