package dev.opbn.tools.cli.commands;

import dev.opbn.analysis.Dimension;
import dev.opbn.analysis.Dimensions;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.FigureOptions;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.ModelInput;
import dev.opbn.tools.cli.output.DimensionsTable;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.TableOutput;
import dev.opbn.tools.figures.dimensions.DimensionsFigure;
import dev.opbn.tools.figures.dimensions.Reading;
import dev.opbn.tools.figures.draw.Cast;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn dimensions}. */
@Command(
        name = "dimensions",
        description = "Say what a model's dimensions are: their items, and the attributes they follow.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class DimensionsCommand extends Task {
    @Mixin
    ModelInput input;

    @Option(names = "--question", paramLabel = "NAME", description = "Needed if there are several.")
    @Nullable
    String question;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "An .svg or .png figure, or a .csv table. May be repeated.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--scores", paramLabel = "FILE.csv", description = "Write each item's place along each dimension.")
    @Nullable
    Path scores;

    @Option(
            names = "--count",
            paramLabel = "N",
            description =
                    "How many dimensions. Default: those that hold 90%% of the variance, and at most 8; of a sparse model, all.")
    @Nullable
    Integer count;

    @Mixin
    FigureOptions figure;

    @Mixin
    JsonOption json;

    @Override
    public Integer call() throws IOException {
        requirePositive("--count", Objects.requireNonNullElse(count, 1));
        figure.check(files);
        List<Path> outputs =
                Stream.concat(files.stream(), Stream.ofNullable(scores)).toList();
        checkOutputs(outputs.toArray(Path[]::new));
        LoadedModel loaded = input.load(this::note);
        Dimensions space = Dimensions.of(loaded.model(), loaded.shown(), loaded.question(question));
        List<Dimension> dimensions = count == null
                ? space.leading()
                : space.all().stream().limit(count).toList();
        Cast cast = figure.cast(space.ids(), loaded.lenders().orElse(null), input.items.path, this::note);
        Reading reading = Reading.of(space.question(), dimensions, figure.attributes(cast));
        DimensionsTable table = DimensionsTable.of(reading, cast.names());
        figure.write(files, () -> DimensionsFigure.of(reading, cast, figure.width()), table::write, this::note);
        if (scores != null) {
            TableOutput.writeCsv(scores, false, csv -> DimensionsTable.writeScores(csv, space.ids(), dimensions));
        }
        json.print(out(), table, () -> DimensionsTable.print(out(), reading, cast.names()));
        outputs.forEach(file -> err().println("Wrote " + file + "."));
        return ExitCode.OK;
    }
}
