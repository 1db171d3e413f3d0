package dev.opbn.tools.cli.commands;

import dev.opbn.Model;
import dev.opbn.datasets.Items;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.output.DecodedOutput;
import dev.opbn.tools.cli.output.TableOutput;
import dev.opbn.tools.figures.ImageSheet;
import dev.opbn.tools.figures.Picture;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn sample}. */
@Command(name = "sample", description = "Draw new items from the prior: images as PNG, tables as CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class SampleCommand extends Task {
    @Option(names = "--model", required = true, paramLabel = "MODEL", description = "A file written by train.")
    Path file;

    @Option(names = "--count", paramLabel = "N", description = "How many items. Default: 32.")
    int count = 32;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 0.")
    long seed;

    @Mixin
    DecodedOutput output;

    @Override
    protected List<Path> ownInputs() {
        return List.of(file);
    }

    @Override
    public Integer call() {
        requirePositive("--count", count);
        checkOutputs(output.table.file);
        Model model = Model.load(file);
        output.check(model, count);
        Items drawn = model.sample(count, seed);
        output.write(out(), model, TableOutput.numbered("sample-", count), drawn, () -> sheet(drawn));
        return ExitCode.OK;
    }

    private static Picture sheet(Items drawn) {
        ImageSheet sheet = new ImageSheet("Draws from the prior");
        int columns = (int) Math.ceil(Math.sqrt(2.0 * drawn.size()));
        for (int first = 0; first < drawn.size(); first += columns) {
            sheet.row(
                    "",
                    drawn.select(IntStream.range(first, Math.min(drawn.size(), first + columns))
                            .toArray()));
        }
        return sheet;
    }
}
