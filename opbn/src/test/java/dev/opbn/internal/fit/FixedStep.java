package dev.opbn.internal.fit;

import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.PRESET;
import static dev.opbn.settings.Setting.SCALING;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.search.Training;
import dev.opbn.internal.model.paper.Batch;
import dev.opbn.internal.model.paper.Elbo;
import dev.opbn.internal.model.paper.Objective;
import dev.opbn.internal.model.paper.Weights;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Settings;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;

/** One step's batch, weights and noise, with our loss and gradients, for {@code agree.py} to put through PyTorch. */
public final class FixedStep {
    /** The peers' shapes, and one small enough for PyTorch's answer to be kept as a test. */
    private static final Map<String, Shape> SHAPES = Map.of(
            "yale", new Shape(1024, List.of(200), 50, 128, Decoder.GAUSSIAN),
            "mnist", new Shape(784, List.of(800, 400), 50, 128, Decoder.BERNOULLI),
            "small", new Shape(64, List.of(64), 16, 32, Decoder.GAUSSIAN),
            "tiny", new Shape(9, List.of(7), 3, 5, Decoder.GAUSSIAN));

    private static final int ITEMS = 2114, TRIPLETS = 300_000, QUESTIONS = 3;

    private record Shape(int features, List<Integer> hidden, int dimensions, int batch, Decoder decoder) {
        Fit fit(Tape tape) {
            Settings settings = Settings.none()
                    .with(PRESET, Preset.PAPER)
                    .with(HIDDEN, hidden)
                    .with(DIMENSIONS, dimensions)
                    .with(ITEM_BATCH, batch)
                    .with(TRIPLET_BATCH, batch)
                    .with(DECODER, decoder)
                    .with(SCALING, Scaling.NONE);
            float[][] rows = new float[ITEMS][features];
            for (int i = 0; i < ITEMS * features; i++) {
                rows[i / features][i % features] =
                        (float) Noise.of(1).at(i / features).uniform(i % features);
            }
            Judgments.Builder triplets = Judgments.builder();
            for (int row = 0; row < TRIPLETS; row++) {
                Noise noise = Noise.of(2).at(row);
                int anchor = noise.integer(0, ITEMS);
                int toCloser = 1 + noise.integer(1, ITEMS - 1);
                int toFarther = 1 + (toCloser + noise.integer(2, ITEMS - 2)) % (ITEMS - 1);
                triplets.add(
                        "q" + row % QUESTIONS,
                        "" + anchor,
                        "" + (anchor + toCloser) % ITEMS,
                        "" + (anchor + toFarther) % ITEMS);
            }
            return new Training(settings, Items.of(rows), triplets.build(), Judgments.none())
                    .firstFit(Sampler.Repeats.KEPT, tape);
        }
    }

    private FixedStep() {}

    /** Takes a shape and a file. Writes each matrix as its name, its rows, its columns and its floats, big-endian. */
    public static void main(String[] arguments) throws IOException {

        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[1]))))) {
            for (Map.Entry<String, FMatrixRMaj> entry : matrices(arguments[0]).entrySet()) {
                FMatrixRMaj matrix = entry.getValue();
                out.writeUTF(entry.getKey());
                out.writeInt(matrix.numRows);
                out.writeInt(matrix.numCols);
                for (int i = 0; i < matrix.getNumElements(); i++) {
                    out.writeFloat(matrix.data[i]);
                }
            }
        }
    }

    static Map<String, FMatrixRMaj> matrices(String name) {
        Shape shape = SHAPES.get(name);
        Map<String, FMatrixRMaj> all = new LinkedHashMap<>();
        try (Tape tape = new Tape()) {
            Fit fit = shape.fit(tape);
            Batch batch = fit.batch(tape);
            // The peers take the items, and then all anchors, all closer items and all farther ones.
            ItemPairs pairs = batch.choices().pairs();
            int[] rows = Stream.of(
                            IntStream.of(batch.items()),
                            IntStream.range(0, shape.batch).map(i -> pairs.first()[2 * i]),
                            IntStream.range(0, shape.batch).map(i -> pairs.second()[2 * i]),
                            IntStream.range(0, shape.batch).map(i -> pairs.second()[2 * i + 1]))
                    .flatMapToInt(part -> part)
                    .toArray();
            all.put("x", batch.input().values().rows(rows).value().copy());
            FMatrixRMaj questions = new FMatrixRMaj(1, shape.batch);
            for (int i = 0; i < shape.batch; i++) {
                questions.set(i, (float) pairs.masks()[2 * i]);
            }
            all.put("question", questions);
            Noise noise = fit.stepNoise();
            all.put(
                    "latent_noise",
                    tape.normal(
                                    shape.batch(),
                                    shape.dimensions(),
                                    noise.at(Objective.ITEM_NOISE).at(0))
                            .value()
                            .copy());
            all.put(
                    "mask_noise",
                    tape.normal(QUESTIONS, shape.dimensions(), noise.at(Objective.MASK_NOISE))
                            .value()
                            .copy());

            Elbo elbo = fit.estimate(tape);
            tape.backward(elbo.total().negated());
            all.put("loss", elbo.total().negated().value().copy());
            for (Weights.Entry entry : fit.weights().entries()) {
                all.put(entry.name(), entry.parameter().value());
                all.put("gradient." + entry.name(), entry.parameter().gradient());
            }
        }
        return all;
    }
}
