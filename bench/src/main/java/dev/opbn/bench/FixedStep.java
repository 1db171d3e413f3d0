package dev.opbn.bench;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.internal.elbo.Batch;
import dev.opbn.internal.elbo.Elbo;
import dev.opbn.internal.elbo.Objective;
import dev.opbn.internal.training.Fit;
import dev.opbn.settings.Decoder;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.FMatrixRMaj;

/** One step's batch, weights and noise, with our loss and gradients, for {@code agree.py} to put through PyTorch. */
public final class FixedStep {
    /** Small enough for PyTorch's answer to be kept as a test. */
    static final Workload TINY = new Workload(9, List.of(7), 3, 5, Decoder.GAUSSIAN);

    private FixedStep() {}

    /** Takes a shape and a file. Writes each matrix as its name, its rows, its columns and its floats, big-endian. */
    public static void main(String[] arguments) throws IOException {
        Workload workload = arguments[0].equals("tiny") ? TINY : Workload.named(arguments[0]);
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[1]))))) {
            for (Map.Entry<String, FMatrixRMaj> entry : matrices(workload).entrySet()) {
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

    static Map<String, FMatrixRMaj> matrices(Workload workload) {
        Map<String, FMatrixRMaj> all = new LinkedHashMap<>();
        try (Tape tape = new Tape()) {
            Fit fit = workload.fit(tape);
            Batch batch = fit.batch(0);
            all.put("x", batch.features().value().copy());
            FMatrixRMaj questions = new FMatrixRMaj(1, workload.batch());
            for (int i = 0; i < workload.batch(); i++) {
                questions.set(i, (float) batch.triplets().questions()[i]);
            }
            all.put("question", questions);
            Noise noise = fit.noise(0);
            all.put(
                    "latent_noise",
                    tape.normal(
                                    workload.batch(),
                                    workload.dimensions(),
                                    noise.at(Objective.ITEM_NOISE).at(0))
                            .value()
                            .copy());
            all.put(
                    "mask_noise",
                    tape.normal(Workload.QUESTIONS, workload.dimensions(), noise.at(Objective.MASK_NOISE))
                            .value()
                            .copy());

            Elbo elbo = fit.forward(0);
            fit.backward(elbo);
            all.put("loss", elbo.total().negated().value().copy());
            fit.weights().parameters().forEach((name, parameter) -> {
                all.put(name, parameter.value());
                all.put("gradient." + name, parameter.gradient());
            });
        }
        return all;
    }
}
