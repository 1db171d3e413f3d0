package dev.opbn.tools.cli.commands;

import dev.opbn.Audit;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.DataInput;
import dev.opbn.tools.cli.output.AuditText;
import dev.opbn.tools.cli.output.JsonOption;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** {@code opbn check}. */
@Command(name = "check", description = "Read the inputs and say what they hold, without training.")
public final class CheckCommand extends Task {
    @Mixin
    DataInput input = new DataInput();

    @Mixin
    JsonOption json = new JsonOption();

    @Override
    public Integer call() throws IOException {
        DataInput.Data data = input.read(List.of());
        Audit audit = Audit.of(data.items(), data.judgments());
        json.print(out(), audit, () -> {
            AuditText.printInFull(out(), data.items(), audit);
            if (audit.warnings().isEmpty()) {
                out().println("No problem was found.");
            }
        });
        return ExitCode.OK;
    }
}
