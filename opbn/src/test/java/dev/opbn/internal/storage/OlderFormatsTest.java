package dev.opbn.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.Model;
import dev.opbn.Toy;
import dev.opbn.Trainer;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.NetworkFeatures;
import dev.opbn.datasets.NetworkId;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.GroupMask;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that users may have stored. They are never written again: a new format gets new files beside them. */
class OlderFormatsTest {
    private static final Path FORMATS = Path.of("src/test/resources/formats");
    static final Toy TOY = Toy.of(24, 1);

    /** What wrote the files; the checkpoint is from its 31st step. */
    static final Trainer TRAINER = Toy.trainer()
            .preset(Preset.PAPER)
            .with(Setting.STEPS, 40)
            .with(Setting.VALIDATION, 0.2)
            .with(Setting.RELIABILITY, true)
            .with(Setting.MASK_BY, "annotator")
            .with(Setting.CORRECTION_SD, 0.3);

    static Judgments judgments() {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int i = 0; i < 120; i++) {
            TOY.answer(builder, Toy.QUESTIONS.get(i % 2), i % 2, 0, "oracle-" + i % 3, random);
        }
        return builder.build();
    }

    @Test
    void version1ModelOpensWhole() {
        Model model = Model.load(FORMATS.resolve("version-1.opbn"));
        assertThat(model.questions()).isEqualTo(Toy.QUESTIONS);
        assertThat(model.embedding().ids()).isEqualTo(TOY.items().ids());
        assertThat(model.settings().get(Setting.MASK_BY)).isEqualTo("annotator");
        assertThat(model.annotators()).extracting(Annotator::answers).containsExactly(40L, 40L, 40L);
        assertThat(model.groupMasks()).extracting(GroupMask::answers).hasSize(6).containsOnly(20L);
        assertThat(model.summary().curve()).hasSize(40);
        assertThat(model.summary().heldOut()).hasSize(2);
        assertThat(model.embedding().probabilities(judgments())[0]).isCloseTo(0.993097, within(1e-5));
        assertThat(model.embed("new", new float[] {1, 2, 3, 4, 5, 6}).mean(0)[0])
                .isCloseTo(0.475189f, within(1e-5f));
        assertThat(model.decode(new float[][] {{1, -1, 1, -1}}).row(0)[0]).isCloseTo(0.291029f, within(1e-5f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"version-1.checkpoint", "version-2.checkpoint"})
    void anotherReleasesCheckpointStartsAfreshAndSaysSo(String name, @TempDir Path folder) throws IOException {
        Path checkpoint = Files.copy(FORMATS.resolve(name), folder.resolve("checkpoint"));
        Model model = TRAINER.seed(5).checkpoint(checkpoint, true).train(TOY.items(), judgments());
        assertThat(model.summary().warnings()).anyMatch(warning -> warning.contains("started afresh"));
        assertThat(model.embedding().mean(0))
                .isEqualTo(TRAINER.seed(5)
                        .train(TOY.items(), judgments())
                        .embedding()
                        .mean(0));
    }

    static Items withNetwork(Items items) {
        float[][] rows = IntStream.range(0, items.size())
                .mapToObj(item -> Arrays.copyOf(items.row(item), 3))
                .toArray(float[][]::new);
        return items.withNetworkFeatures(NetworkFeatures.of(new NetworkId("tiny", "abc"), rows));
    }

    static Judgments withRatings() {
        Judgments.Builder builder = Judgments.builder();
        List<String> ids = TOY.items().ids();
        for (int item = 1; item < ids.size(); item++) {
            builder.add(Judgment.dissimilarity(
                            ids.get(0), ids.get(item), Math.abs(TOY.attributes()[0][0] - TOY.attributes()[item][0]))
                    .question("size")
                    .annotator("oracle-0"));
        }
        return judgments().plus(builder.build());
    }

    @Test
    void version2ModelOpensWhole() {
        Model model = Model.load(FORMATS.resolve("version-2.opbn"));

        assertThat(model.network()).contains(new NetworkId("tiny", "abc"));
        assertThat(model.groupMasks()).hasSize(6);
        assertThat(model.summary()
                        .heldOut()
                        .get(0)
                        .model()
                        .overall()
                        .correlation()
                        .value())
                .isPositive();
        double[] predicted = model.embedding().predict(withRatings());
        assertThat(predicted[0]).isCloseTo(0.972416, within(1e-4));
        assertThat(predicted[130]).isCloseTo(2.356893, within(1e-4));
        assertThat(model.embed(withNetwork(Toy.of(1, 7).items())).mean(0)[0]).isCloseTo(1.187519f, within(1e-3f));
        assertThat(model.embed(withNetwork(Items.of(new float[][] {{9, -9, 9, -9, 9, -9}})))
                        .unfamiliar())
                .hasSize(1);
    }

    /** It has draws of a kernel, groups' masks, people's views and rating curves. */
    @Test
    void version3ModelOpensWhole() {
        Model model = Model.load(FORMATS.resolve("version-3.opbn"));
        Judgments asked = Judgments.builder()
                .add(Judgment.triplet("b", "a", "d").annotator("p1"))
                .add(Judgment.triplet("b", "a", "new"))
                .add(Judgment.dissimilarity("a", "c", 0).annotator("p0"))
                .build();

        assertThat(model.embedding()
                        .plus(model.embed("new", new float[] {2.5f, 0.5f}))
                        .predict(asked))
                .containsExactly(new double[] {0.836421, 0.444599, 1.650059}, within(1e-4));
        assertThat(model.embedding().drawCount()).isEqualTo(256);
        assertThat(model.embeddingOf("p0").mean("a")[0]).isCloseTo(0.66929f, within(1e-4f));
    }
}
