package dev.opbn.tools.cli;

import dev.opbn.Embedding;
import dev.opbn.datasets.Judgments;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** {@code opbn predict}. */
@Command(name = "predict", description = "Write the probability that the model gives each judgment, as CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class PredictCommand extends Task {
    @Mixin
    ModelInput input;

    @Mixin
    JudgmentInput files;

    @Mixin
    TableOutput output;

    @Override
    public Integer call() {
        files.require();
        checkOutputs(output.file);
        LoadedModel loaded = input.load(this::note);
        Judgments asWritten = loaded.judgments(files, List.of());
        Embedding embedding = loaded.everything();
        Judgments usable = asWritten.over(embedding.ids());
        note(usable.notes().stream()
                .filter(note -> !asWritten.notes().contains(note))
                .toList());
        double[] probabilities = embedding.probabilities(usable);

        // The user's own spelling of the ids lets the result be joined to the input.
        Judgments shown = usable.size() == asWritten.size() ? asWritten : usable;
        output.writeCsv(out(), csv -> {
            csv.row("anchor", "closer", "farther", "question", "probability");
            for (int row = 0; row < shown.size(); row++) {
                csv.text(shown.ids().get(shown.anchor(row)))
                        .text(shown.ids().get(shown.closer(row)))
                        .text(shown.ids().get(shown.farther(row)))
                        .text(shown.questions().get(shown.question(row)))
                        .number(probabilities[row])
                        .endRow();
            }
        });
        return ExitCode.OK;
    }
}
