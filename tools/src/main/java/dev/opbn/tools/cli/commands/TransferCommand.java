package dev.opbn.tools.cli.commands;

import dev.opbn.Model;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Variant;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.ModelInput;
import dev.opbn.tools.cli.output.DecodedOutput;
import dev.opbn.tools.figures.Transfers;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn transfer}. */
@Command(name = "transfer", description = "Give items another item's attribute: images as PNG, tables as CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class TransferCommand extends Task {
    @Mixin
    ModelInput input;

    @Option(names = "--base", required = true, arity = "1..*", paramLabel = "ID", description = "The items to change.")
    List<String> bases;

    @Option(
            names = "--donor",
            required = true,
            arity = "1..*",
            paramLabel = "ID",
            description = "The items whose attribute each base takes in turn.")
    List<String> donors;

    @Option(
            names = "--question",
            split = ",",
            paramLabel = "Q",
            description = "The attributes to move. Needed if the model has several.")
    List<String> questions = new ArrayList<>();

    @Mixin
    DecodedOutput output;

    @Override
    public Integer call() {
        checkOutputs(output.table.file);
        LoadedModel loaded = input.load(this::note);
        Model model = loaded.model();
        output.check(model, (long) bases.size() * donors.size());
        if (model.settings().get(Setting.VARIANT) != Variant.MASKED) {
            err().println(
                            "Warning: The model has no masks, so each result is just its donor. Train with --variant masked.");
        }
        List<String> moved = questions.isEmpty() ? List.of(loaded.question(null)) : questions;
        Transfers transfers = new Transfers(model, loaded.everything(), bases, donors, moved);
        output.write(out(), model, transfers.ids(), transfers.decoded(), transfers::sheet);
        return ExitCode.OK;
    }
}
