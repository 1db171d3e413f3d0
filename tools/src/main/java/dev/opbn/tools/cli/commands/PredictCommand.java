package dev.opbn.tools.cli.commands;

import dev.opbn.Embedding;
import dev.opbn.datasets.Judgments;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.ModelInput;
import dev.opbn.tools.cli.output.PredictionTable;
import dev.opbn.tools.cli.output.TableOutput;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** {@code opbn predict}. */
@Command(name = "predict", description = "Write each answer's probability, or the expected rating, as CSV.")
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
        PredictionTable table = new PredictionTable(embedding, usable.size() == asWritten.size() ? asWritten : usable);
        output.writeCsv(out(), table::write);
        return ExitCode.OK;
    }
}
