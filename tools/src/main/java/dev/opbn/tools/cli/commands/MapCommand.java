package dev.opbn.tools.cli.commands;

import dev.opbn.Model;
import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.ItemInput;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.Questions;
import dev.opbn.tools.cli.options.SeedOption;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.Outputs;
import dev.opbn.tools.cli.output.TableOutput;
import dev.opbn.tools.figures.maps.MapDrawing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn map}. */
@Command(name = "map", description = "Draw the items in a plane, with error ellipses, as a figure for a paper.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class MapCommand extends Task {
    @Mixin
    JudgmentInput answers;

    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "Draw a model instead. Its ellipses are only the model's own sds.")
    @Nullable
    Path model;

    @Mixin
    ItemInput items;

    @Option(names = "--question", paramLabel = "NAME", description = "Needed if there are several.")
    @Nullable
    String question;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "An .svg or .png figure, or a .csv table. May be repeated. Default: map.svg, or none with --json.")
    List<Path> files = new ArrayList<>();

    @Mixin
    MapDrawing drawing;

    @Mixin
    SeedOption seed;

    @Mixin
    JsonOption json;

    /** The items lend their pictures and labels. */
    private record Mapped(ItemMap map, Optional<Items> items) {}

    @Override
    public Integer call() throws IOException {
        if (answers.isGiven() == (model != null)) {
            throw badUsage("Give either --judgments FILE, for ellipses from a bootstrap, or --model MODEL.");
        }
        List<Path> outputs = files.isEmpty() && !json.isOn ? List.of(Path.of("map.svg")) : files;
        outputs.stream().filter(file -> !isTable(file)).forEach(drawing::check);
        checkOutputs(outputs.toArray(Path[]::new));

        Mapped mapped = model == null ? fromAnswers() : fromModel(model);
        ItemMap map = mapped.map();
        note(map.notes());
        for (Path file : outputs) {
            if (isTable(file)) {
                TableOutput.writeCsv(file, false, csv -> write(csv, map));
            } else {
                drawing.write(map, mapped.items().orElse(null), items.path, file, this::note);
            }
            err().println("Wrote " + file + ".");
        }
        json.print(out(), map, () -> out().println(Numbers.printable(MapDrawing.caption(map))));
        return ExitCode.OK;
    }

    private Mapped fromAnswers() {
        Optional<Items> given = items.read(ItemOptions.defaults());
        given.map(Items::notes).ifPresent(this::note);
        JudgmentOptions options = JudgmentOptions.defaults();
        Judgments judgments = answers.read(
                items.ids, given.map(Items::ids).map(options::knownIds).orElse(options));
        note(judgments.notes());
        return new Mapped(ItemMap.of(judgments, Questions.chosen(judgments.questions(), question), seed.value), given);
    }

    /** A model of ids alone places no items, but they still have pictures and labels. */
    private Mapped fromModel(Path file) {
        LoadedModel loaded = LoadedModel.load(file, items, this::note);
        Model trained = loaded.model();
        String chosen = loaded.question(question);
        return trained.hasFeatures()
                ? new Mapped(ItemMap.of(trained, loaded.subjects(), chosen), loaded.items())
                : new Mapped(ItemMap.of(trained, trained.embedding(), chosen), items.read(ItemOptions.defaults()));
    }

    private static boolean isTable(Path file) {
        return Outputs.hasExtension(file, "csv");
    }

    private static void write(CsvOutput csv, ItemMap map) {
        csv.row("id", "x", "y", "sd_x", "sd_y", "correlation");
        for (ItemMap.Point point : map.points()) {
            csv.text(point.id())
                    .number((float) point.x())
                    .number((float) point.y())
                    .number((float) point.sdX())
                    .number((float) point.sdY())
                    .number((float) point.correlation())
                    .endRow();
        }
    }

    @Override
    protected List<Path> ownInputs() {
        return Stream.concat(Stream.ofNullable(model), drawing.paths().stream()).toList();
    }
}
