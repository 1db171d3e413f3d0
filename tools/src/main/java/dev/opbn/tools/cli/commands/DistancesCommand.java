package dev.opbn.tools.cli.commands;

import dev.opbn.Embedding;
import dev.opbn.datasets.Ids;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.ModelInput;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn distances}. */
@Command(name = "distances", description = "Write the matrix of distances under a question, as CSV or .npy.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class DistancesCommand extends Task {
    @Mixin
    ModelInput input;

    @Option(names = "--question", paramLabel = "Q", description = "Needed if the model has several.")
    @Nullable
    String question;

    @Mixin
    MatrixOutput output;

    @Override
    public Integer call() {
        output.check(this);
        LoadedModel loaded = input.load(this::note);
        String asked = loaded.question(question);
        Embedding embedding = loaded.subjects();
        Ids order = loaded.inOutputOrder(embedding.ids());
        int[] columns = order.stream().mapToInt(embedding.ids()::indexOf).toArray();
        output.write(
                this,
                order,
                rows -> order.forEach(id -> rows.add(id, select(embedding.distances(id, asked), columns))));
        return ExitCode.OK;
    }

    private static float[] select(float[] values, int[] positions) {
        float[] selected = new float[positions.length];
        for (int i = 0; i < positions.length; i++) {
            selected[i] = values[positions[i]];
        }
        return selected;
    }
}
