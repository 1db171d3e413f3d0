package dev.opbn.tools.reproduce;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.Opbn;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.Items;
import dev.opbn.settings.Link;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MnistStudyTest {
    private static final int COUNT = 500;
    private static final Settings TINY = Settings.none()
            .with(Setting.PRESET, Preset.PAPER)
            .with(Setting.HIDDEN, List.of(16))
            .with(Setting.DIMENSIONS, 6)
            .with(Setting.LINK, Link.ROOT)
            .with(Setting.LEARNING_RATE, 0.01)
            .with(Setting.STEPS, 200);

    /** Three pixels, which give away the angle, the label and the source. */
    private static AnnotatedItems digits() {
        float[][] pixels = IntStream.range(0, COUNT)
                .mapToObj(i -> new float[] {i % 5 / 4f, i % 10 < 5 ? 0 : 1, (i - i % 5) / 500f})
                .toArray(float[][]::new);
        Attributes attributes = Attributes.of(texts(i -> i))
                .withClasses("source", texts(i -> i / 5))
                .withNumbers(
                        "angle",
                        IntStream.range(0, COUNT)
                                .mapToDouble(i -> 15 + i % 5 * 15)
                                .toArray())
                .withClasses("label", texts(i -> i / 5 % 2));
        return new AnnotatedItems(Items.ofImages(attributes.ids(), pixels, new ImageShape(1, 3, 1)), attributes);
    }

    private static List<String> texts(IntUnaryOperator value) {
        return IntStream.range(0, COUNT).map(value).mapToObj(Integer::toString).toList();
    }

    @Test
    void aRunScoresHeldOutDigitsAndKeepsItsModelForTheFigures(@TempDir Path folder) {
        AtomicInteger trainings = new AtomicInteger();
        Variation variation = new Variation(new Variation.Recipe("tiny", TINY), false, false);
        Harness harness =
                new Harness(variation, new Runs(folder), Opbn.trainer().threads(1), trainings::incrementAndGet);
        Study study = new MnistStudy(harness, digits());
        TableDesign table = study.tables(List.of("recipe")).get(0);

        Map<String, Double> errors = harness.runs().run(table.rows().get(0).experiment(), 1);

        assertThat(table.note()).contains("450 images", "50 test images");
        assertThat(errors.get("label")).isZero();
        assertThat(errors.get("angle")).isLessThan(5);
        assertThat(errors.get("triplet")).isLessThan(15);
        assertThat(study.figures()).containsOnlyKeys("masks", "trajectory");
        study.figures()
                .values()
                .forEach(figure -> assertThat(figure.draw().width()).isGreaterThan(150));
        assertThat(trainings).hasValue(1);
    }
}
