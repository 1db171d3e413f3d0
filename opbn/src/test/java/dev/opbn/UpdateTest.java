package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UpdateTest {
    private static final Toy TOY = Toy.of(60, 1);
    private static final Judgments ANSWERS = TOY.judgments(2200, 2);
    private static final Judgments TEST = TOY.judgments(3000, 3);
    private static final Trainer ONE_FIT = Opbn.trainer()
            .threads(1)
            .with(Setting.VALIDATION, 0.0)
            .with(Setting.STEPS, 300)
            .with(Setting.DIMENSIONS, 8);

    @ParameterizedTest
    @ValueSource(strings = {"ids", "kernel", "perceptron"})
    void aTenthMoreAnswersKeepTheCoordinates(String encoder) {
        Items items = encoder.equals("ids") ? Items.ofIds(TOY.items().ids()) : TOY.items();
        Trainer trainer = encoder.equals("perceptron") ? ONE_FIT.with(Setting.HIDDEN, List.of(16)) : ONE_FIT;
        Model older = trainer.train(items, ANSWERS.select(row -> row < 2000));
        Model newer = Opbn.trainer().from(older).train(items, ANSWERS);
        Embedding updated = newer.embedding();

        assertThat(newer.movement().orElseThrow()).isLessThan(0.35);
        assertThat(updated.mean(0)).isNotEqualTo(older.embedding().mean(0));
        assertThat(accuracy(updated, TEST))
                .isGreaterThan(accuracy(trainer.train(items, ANSWERS).embedding(), TEST) - 0.015);
    }

    @Test
    void newItemsFollowTheOlderOnesAndAreLearned() {
        Judgments all = ANSWERS.over(TOY.items().ids());
        Model older = ONE_FIT.train(
                Items.ofIds(TOY.items().ids().subList(2, 60)), all.select(row -> !namesNewItem(all, row)));
        Embedding updated = Opbn.trainer().from(older).train(ANSWERS).embedding();

        Judgments test = TEST.over(TOY.items().ids());
        assertThat(updated.ids())
                .startsWith(older.embedding().ids().toArray(String[]::new))
                .hasSize(60);
        assertThat(accuracy(updated, test.select(row -> namesNewItem(test, row))))
                .isGreaterThan(0.85);
    }

    @Test
    void whatWouldSpoilTheCoordinatesIsRefusedOrWarnedOf() {
        Trainer update = Opbn.trainer().from(ONE_FIT.with(Setting.STEPS, 10).train(TOY.items(), ANSWERS));

        assertThatThrownBy(() -> update.with(Setting.DIMENSIONS, 3).train(TOY.items(), ANSWERS))
                .hasMessageContainingAll("dimensions", "train afresh");
        assertThatThrownBy(() -> update.train(ANSWERS)).hasMessageContaining("Give the items");
        assertThat(update.train(TOY.items(), ANSWERS.select(row -> row < 100))
                        .summary()
                        .warnings())
                .anyMatch(warning -> warning.contains("give the old ones"));
    }

    private static boolean namesNewItem(Judgments judgments, int row) {
        return IntStream.range(0, 3).anyMatch(position -> judgments.item(row, position) < 2);
    }

    private static double accuracy(Embedding embedding, Judgments test) {
        return embedding.evaluate(test).overall().accuracy().value();
    }
}
