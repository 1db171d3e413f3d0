package dev.opbn.tools.cli.commands;

import dev.opbn.Embedding;
import dev.opbn.Neighbor;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.ModelInput;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.TableOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn neighbors}. */
@Command(name = "neighbors", description = "List the nearest items under a question, as CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class NeighborsCommand extends Task {
    enum Among {
        ALL,
        TRAINING,
        ITEMS
    }

    @Mixin
    ModelInput input;

    @Option(
            names = "--id",
            arity = "1..*",
            paramLabel = "ID",
            description = "Whose neighbours to list. Default: each of --items, or else each training item.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--question", paramLabel = "Q", description = "Needed if the model has several.")
    @Nullable
    String question;

    @Option(
            names = {"-k", "--count"},
            paramLabel = "N",
            description = "Neighbours for each item. Default: 10.")
    int count = 10;

    @Option(names = "--among", paramLabel = "all|training|items", description = "Where to look. Default: all.")
    Among among = Among.ALL;

    @Mixin
    TableOutput output;

    @Mixin
    JsonOption json;

    record Row(String id, int rank, String neighbor, double distance) {}

    @Override
    public Integer call() throws IOException {
        requirePositive("--count", count);
        if (json.isOn && output.file != null) {
            throw badUsage("--json prints to standard output. Leave out --out, or --json for a CSV file.");
        }
        checkOutputs(output.file);
        LoadedModel loaded = input.load(this::note);
        String asked = loaded.question(question);
        loaded.placeNewTexts(ids);
        Embedding everything = loaded.everything();
        Ids known = everything.ids();
        Function<String, List<Neighbor>> nearest = id -> switch (among) {
            case ALL -> everything.nearest(id, asked, count);
            case TRAINING -> everything.nearestIn(loaded.model().embedding(), id, asked, count);
            case ITEMS -> everything.nearestIn(loaded.subjects(), id, asked, count);
        };
        List<String> queries = ids.isEmpty()
                ? loaded.subjects().ids()
                : ids.stream().map(id -> known.get(known.require(id))).toList();
        Iterator<Row> rows =
                queries.stream().flatMap(id -> ranked(id, nearest.apply(id))).iterator();
        json.print(out(), rows, () -> output.writeCsv(out(), csv -> write(rows, csv)));
        return ExitCode.OK;
    }

    private static Stream<Row> ranked(String id, List<Neighbor> found) {
        return IntStream.range(0, found.size())
                .mapToObj(
                        i -> new Row(id, i + 1, found.get(i).id(), found.get(i).distance()));
    }

    private static void write(Iterator<Row> rows, CsvOutput csv) {
        csv.row("id", "rank", "neighbor", "distance");
        rows.forEachRemaining(row -> csv.text(row.id())
                .number(row.rank())
                .text(row.neighbor())
                .number((float) row.distance())
                .endRow());
    }
}
