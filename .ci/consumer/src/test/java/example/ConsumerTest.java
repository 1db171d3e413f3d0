package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Optimizer;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import java.nio.file.Path;
import java.util.Random;
import org.ejml.data.FMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsumerTest {
    @Test
    void trainsOnTheScalarKernels(@TempDir Path folder) {
        Random random = new Random(1);
        float[][] features = new float[60][];
        for (int i = 0; i < features.length; i++) {
            features[i] = new float[] {i / 60f, random.nextFloat(), random.nextFloat(), random.nextFloat()};
        }
        Model model = Opbn.trainer()
                .with(Setting.STEPS, 300)
                .with(Setting.VALIDATION, 0.0)
                .train(Items.of(features), byRowNumber(1500, random));
        model.save(folder.resolve("model.opbn"));

        double accuracy = Model.load(folder.resolve("model.opbn"))
                .embedding()
                .evaluate(byRowNumber(500, random))
                .overall()
                .accuracy()
                .value();
        assertEquals("scalar", Opbn.kernels());
        assertTrue(accuracy > 0.85, "accuracy " + accuracy);
    }

    /** Answers in which only the first feature matters. */
    private static Judgments byRowNumber(int count, Random random) {
        int[][] triplets = new int[count][];
        for (int i = 0; i < count; i++) {
            int[] rows = random.ints(0, 60).distinct().limit(3).toArray();
            boolean inOrder = Math.abs(rows[0] - rows[1]) < Math.abs(rows[0] - rows[2]);
            triplets[i] = inOrder ? rows : new int[] {rows[0], rows[2], rows[1]};
        }
        return Judgments.of(triplets);
    }

    @Test
    void fitsALineWithAutogradAlone() {
        FMatrixRMaj x = new FMatrixRMaj(new float[][] {{0}, {1}, {2}, {3}});
        FMatrixRMaj y = new FMatrixRMaj(new float[][] {{1}, {3}, {5}, {7}});
        Dense line = new Dense(1, 1, Noise.of(1));
        Optimizer adam = Optimizer.adam(line.parameters(), 0);
        try (Tape tape = new Tape()) {
            for (int step = 0; step < 1000; step++) {
                tape.reset();
                Tensor error = line.apply(tape.constant(x)).minus(tape.constant(y));
                tape.backward(error.square().mean());
                adam.step(tape, 0.05);
            }
        }
        assertEquals(2, line.parameters().get(0).value().get(0), 0.01);
        assertEquals(1, line.parameters().get(1).value().get(0), 0.01);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dev.opbn.tools.Main",
                "picocli.CommandLine",
                "io.javalin.Javalin",
                "org.sqlite.JDBC",
                "me.tongfei.progressbar.ProgressBar"
            })
    void bringsNothingOfTheCommandLine(String className) {
        assertThrows(ClassNotFoundException.class, () -> Class.forName(className));
    }
}
