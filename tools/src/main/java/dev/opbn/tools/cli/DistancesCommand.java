package dev.opbn.tools.cli;

import dev.opbn.Embedding;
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
    TableOutput output;

    @Override
    public Integer call() {
        checkOutputs(output.file);
        LoadedModel loaded = input.load(this::note);
        String asked = loaded.question(question);
        Embedding embedding = loaded.subjects();
        output.writeMatrix(
                out(),
                embedding.ids(),
                rows -> embedding.ids().forEach(id -> rows.add(id, embedding.distances(id, asked))));
        return ExitCode.OK;
    }
}
