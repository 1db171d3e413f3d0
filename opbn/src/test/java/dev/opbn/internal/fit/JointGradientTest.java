package dev.opbn.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.Toy;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Link;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The hierarchical model with every part: a kernel, masks, groups, people, rankings and ratings. */
class JointGradientTest {
    private static final Toy TOY = Toy.of(6, 1);

    private static Joint joint(boolean rankings) {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        List<String> ids = TOY.items().ids();
        for (int i = 0; i < 60; i++) {
            TOY.answer(builder, Toy.QUESTIONS.get(i % 2), i % 2, 0.1, "p" + i % 3, random);
            builder.add(Judgment.dissimilarity(ids.get(i % 5), ids.get(5), random.nextDouble())
                    .question("size")
                    .annotator("p" + i % 3));
        }
        if (rankings) {
            builder.add(Judgment.ranking(ids.get(0), ids.subList(1, 4), ids.subList(4, 6))
                    .question("size")
                    .annotator("p0"));
        }
        Judgments judgments = builder.build().over(TOY.items().ids());
        Settings settings = Settings.baseline()
                .with(Setting.ENCODER, Encoding.KERNEL)
                .with(Setting.DIMENSIONS, 3)
                .with(Setting.LINK, Link.LEARNED)
                .with(Setting.RELIABILITY, true)
                .with(Setting.MASK_BY, "annotator");
        for (Setting<?> setting : Setting.all()) {
            settings = settings.leavingOpen(setting);
        }
        Hyperparameters hyperparameters = Hyperparameters.of(settings);
        try (Tape tape = new Tape(1)) {
            return new Joint(
                    TrainingData.of(TOY.items(), judgments, Vocabulary.of(judgments, hyperparameters.distinctions()))
                            .prepare(hyperparameters, tape),
                    settings);
        }
    }

    @Property(seed = "1", tries = 4)
    void everySlopeIsThatOfTheLogLikelihood(@ForAll long seed, @ForAll boolean rankings) {
        Joint joint = joint(rankings);
        assertThat(joint.seats().size()).isPositive();
        Parameter x = Parameter.normal(1, joint.hierarchy().size(), 0.5f, Noise.of(seed));
        try (Tape tape = new Tape(1)) {
            tape.backward(joint.likelihood().of(tape.use(x)));
            float[] values = x.value().data;
            for (int i = 0; i < x.value().getNumElements(); i++) {
                float at = values[i];
                double[] sides = new double[2];
                for (int side = 0; side < 2; side++) {
                    values[i] = at + (side == 0 ? -0.005f : 0.005f);
                    tape.reset();
                    sides[side] =
                            joint.likelihood().of(tape.constant(x.value())).scalar();
                }
                values[i] = at;
                double slope = (sides[1] - sides[0]) / 0.01;
                assertThat((double) x.gradient().get(i))
                        .as("parameter %d", i)
                        .isCloseTo(slope, within(0.02 * Math.abs(slope) + 1e-4 * Math.abs(sides[0])));
            }
        }
    }

    @Test
    void miniBatchesAreUnbiased() {
        Joint joint = joint(true);
        try (Tape tape = new Tape(1)) {
            Tensor x = tape.normal(1, joint.hierarchy().size(), Noise.of(2)).times(0.5f);
            double mean = IntStream.range(0, 400)
                    .mapToDouble(batch ->
                            joint.likelihood(40, 0, Noise.of(batch)).of(x).scalar())
                    .average()
                    .orElseThrow();
            assertThat(mean / joint.likelihood().of(x).scalar()).isCloseTo(1, within(0.03));
        }
    }
}
