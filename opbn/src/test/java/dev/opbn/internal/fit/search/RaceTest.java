package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.VALIDATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.Toy;
import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.Fit;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RaceTest {
    @Test
    void aCandidateThatDivergesDoesNotEndTheSearch() {
        Toy toy = Toy.of(30, 1);
        Judgments judgments = toy.judgments(300, 2).over(toy.items().ids());
        Settings sound =
                Settings.baseline().with(HIDDEN, List.of(8)).with(STEPS, 30).with(VALIDATION, 0.2);
        SearchPlan plan = new SearchPlan(
                List.of(Candidate.withOneStop(sound.with(LEARNING_RATE, 1e6)), Candidate.withOneStop(sound)), 2);
        TrainingData data = TrainingData.of(toy.items(), judgments, Vocabulary.plain(judgments));
        Runner runner = new Runner(
                new Controls(2, (stage, done, all, elbo) -> {}, () -> false, null, false), new Checkpoint(0, Map.of()));

        assertThat(new Race(plan, data, Fold.of(data, plan.first().settings(), plan.folds()), runner).run())
                .extracting(Contender::candidate)
                .containsExactly(1);
    }

    @Test
    void noStatisticComesFromAHeldOutItem() {
        Items items = Items.of(
                IntStream.range(0, 20).mapToObj(i -> new float[] {1 << i}).toArray(float[][]::new));
        Judgments judgments = Judgments.of(IntStream.range(0, 18)
                        .mapToObj(i -> new int[] {i, i + 1, i + 2})
                        .toArray(int[][]::new))
                .over(items.ids());
        Settings settings = Settings.baseline().with(VALIDATION, 0.1);
        Fold fold = Fold.of(TrainingData.of(items, judgments, Vocabulary.plain(judgments)), settings, 1)
                .get(0);

        try (Tape tape = new Tape(1)) {
            double centre = Fit.of(fold.training(), settings, tape)
                    .data()
                    .scaled()
                    .inputs()
                    .scaler()
                    .centre()[0];
            assertThat(fold.heldOutItems().cardinality()).isEqualTo(2);
            assertThat(centre)
                    .isCloseTo(
                            IntStream.range(0, 20)
                                    .filter(i -> !fold.heldOutItems().get(i))
                                    .map(i -> 1 << i)
                                    .average()
                                    .orElseThrow(),
                            within(1e-6));
        }
    }
}
