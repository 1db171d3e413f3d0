package dev.opbn.tools.cli.commands;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.analysis.Dimensions;
import dev.opbn.analysis.ItemMap;
import dev.opbn.analysis.ItemTree;
import dev.opbn.analysis.Togetherness;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.FigureOptions;
import dev.opbn.tools.cli.options.ItemInput;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.MapOptions;
import dev.opbn.tools.cli.options.Questions;
import dev.opbn.tools.cli.options.SeedOption;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.MapTables;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.ProgressDisplay;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.maps.MapCaption;
import dev.opbn.tools.figures.maps.MapFigure;
import dev.opbn.tools.figures.maps.MapStyle;
import dev.opbn.tools.figures.maps.Panels;
import dev.opbn.tools.figures.trees.MatrixFigure;
import dev.opbn.tools.figures.trees.TreeFigure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn map}. */
@Command(name = "map", description = "Draw the items as a map, a tree or a matrix, as a figure for a paper.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class MapCommand extends Task {
    enum View {
        MAP,
        TREE,
        MATRIX
    }

    @Mixin
    JudgmentInput answers;

    @Option(names = "--model", paramLabel = "MODEL", description = "Draw this model, and train none.")
    @Nullable
    Path modelFile;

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

    @Option(
            names = "--as",
            paramLabel = "map|tree|matrix",
            description = "A plane, a dendrogram, or how often each two items go together. Default: map.")
    View view = View.MAP;

    @Option(
            names = "--by",
            paramLabel = "COLUMN",
            description = "Draw a panel for each value of this column: a group, or 'annotator' for each person.")
    @Nullable
    String by;

    @Mixin
    MapOptions options;

    @Mixin
    FigureOptions figure;

    @Mixin
    SeedOption seed;

    @Mixin
    JsonOption json;

    /** The items lend their pictures and labels, and the answers their piles and groups. */
    private record Space(Model model, Embedding places, String question, Optional<Items> items, Judgments answers) {}

    @Override
    public Integer call() throws IOException {
        checkUsage();
        if (files.isEmpty() && !json.isOn) {
            files.add(Path.of("map.svg"));
        }
        figure.check(files);
        checkOutputs(files.toArray(Path[]::new));
        if (view != View.MAP) {
            drawClusters(space());
        } else if (by != null) {
            drawPanels(space(), by);
        } else {
            drawMap();
        }
        files.forEach(file -> err().println("Wrote " + file + "."));
        return ExitCode.OK;
    }

    private void checkUsage() {
        boolean hasUseForBoth = view != View.MAP || by != null;
        if (answers.isGiven() ? modelFile != null && !hasUseForBoth : modelFile == null) {
            throw badUsage("Give either --judgments FILE or --model MODEL.");
        }
        if (view != View.MAP && (by != null || options.needsPlane())) {
            throw badUsage("--by, --axes, --ellipses and --arrows are for a map, and not for a tree or a matrix.");
        }
        if (by != null && !OwnSpaces.arePeople(by) && !answers.isGiven()) {
            throw badUsage("--by " + by + " needs the --judgments that have this column.");
        }
        options.axes();
    }

    private void drawMap() throws IOException {
        boolean isLeading = options.axes().equals(List.of(1, 2));

        Space space = space();
        drawMap(
                isLeading
                        ? ItemMap.of(space.model, space.places, space.question)
                        : plane(Dimensions.of(space.model, space.places, space.question), space.places),
                space.items);
    }

    private void drawMap(ItemMap map, Optional<Items> given) throws IOException {
        note(map.notes());
        Cast cast = cast(map.points().stream().map(ItemMap.Point::id).toList(), given);
        MapStyle style = options.style(map, cast, figure, this::note);
        figure.write(files, () -> MapFigure.of(map, cast, style), csv -> MapTables.map(csv, map), this::note);
        print(map, MapCaption.of(map, style, 0));
    }

    private void drawPanels(Space space, String column) throws IOException {
        Dimensions dimensions = Dimensions.of(space.model, space.places, space.question);
        ItemMap common = plane(dimensions, space.places);
        Map<String, ItemMap> panels = new LinkedHashMap<>();
        Judgments asked = answers.isGiven() ? Questions.only(space.answers, space.question) : space.answers;
        Map<String, Supplier<Embedding>> spaces = OwnSpaces.arePeople(column)
                ? OwnSpaces.ofPeople(space.model, asked)
                : OwnSpaces.ofGroups(asked, column, this::train);
        if (spaces.size() < 2) {
            throw new InputException("--by needs a column with two values or more, and " + Words.quote(column) + " has "
                    + spaces.size() + ".");
        }
        boolean needsAll = json.isOn || files.stream().anyMatch(FigureOptions::isTable);
        spaces.entrySet().stream()
                .limit(needsAll ? spaces.size() : Panels.MOST)
                .forEach(own -> panels.put(
                        own.getKey(), plane(dimensions, own.getValue().get())));
        Cast cast = cast(dimensions.ids(), space.items);
        Figure drawn =
                Panels.of(common, column, spaces.size(), panels, cast, options.style(common, cast, figure, this::note));
        figure.write(files, () -> drawn, csv -> MapTables.panels(csv, panels), this::note);
        print(panels, drawn.caption());
    }

    private void drawClusters(Space space) throws IOException {
        ItemTree tree = ItemTree.of(space.model, space.places, space.question).namedBy(space.answers);
        if (tree.draws() == 0) {
            note(List.of("The variant metric has no posterior, so the branches have no shares."));
        }
        Cast cast = cast(tree.ids(), space.items);
        if (view == View.TREE) {
            Figure drawn = TreeFigure.of(tree, cast, figure.width());
            figure.write(files, () -> drawn, csv -> MapTables.tree(csv, tree), this::note);
            print(tree, drawn.caption());
        } else {
            Togetherness matrix = Togetherness.of(tree, space.places, space.answers);
            Figure drawn = MatrixFigure.of(matrix, cast, figure.width());
            figure.write(files, () -> drawn, csv -> MapTables.matrix(csv, matrix), this::note);
            print(matrix, drawn.caption());
        }
    }

    private ItemMap plane(Dimensions dimensions, Embedding places) {
        return dimensions.map(places, options.axes().get(0), options.axes().get(1));
    }

    private Cast cast(List<String> ids, Optional<Items> given) {
        Cast cast = figure.cast(Ids.of(ids), given.orElse(null), items.path, this::note);
        return options.coloured(cast, figure.attributes(cast));
    }

    private void print(Object result, String caption) throws IOException {
        json.print(out(), result, () -> out().println(Numbers.printable(caption)));
    }

    private Space space() {
        if (modelFile != null) {
            LoadedModel loaded = LoadedModel.load(modelFile, items, this::note);
            String chosen = loaded.question(question);
            Judgments judgments = answers.isGiven() ? loaded.judgments(answers, groupColumn()) : Judgments.none();
            return new Space(loaded.model(), loaded.shown(), chosen, loaded.lenders(), judgments);
        }
        Optional<Items> given = readItems();
        Judgments judgments = readAnswers(given);
        String chosen = Questions.chosen(judgments.questions(), question);
        Model model = train(judgments);
        return new Space(
                model,
                model.embedding().select(Questions.only(judgments, chosen).idsInUse()),
                chosen,
                given,
                judgments);
    }

    private Optional<Items> readItems() {
        Optional<Items> given = items.read(ItemOptions.defaults());
        given.map(Items::notes).ifPresent(this::note);
        return given;
    }

    private Judgments readAnswers(Optional<Items> given) {
        JudgmentOptions needs = JudgmentOptions.defaults().keepColumns(groupColumn());
        Judgments judgments = answers.read(
                items.ids, given.map(Items::ids).map(needs::knownIds).orElse(needs));
        note(judgments.notes());
        return judgments;
    }

    private List<String> groupColumn() {
        return by == null || OwnSpaces.arePeople(by) ? List.of() : List.of(by);
    }

    /** On the items that these answers name. */
    private Model train(Judgments judgments) {

        try (ProgressDisplay progress = new ProgressDisplay(err())) {
            return Opbn.trainer()
                    .seed(seed.value)
                    .onProgress(progress)
                    .train(Items.ofIds(judgments.idsInUse()), judgments);
        }
    }

    @Override
    protected List<Path> ownInputs() {
        return Stream.ofNullable(modelFile).toList();
    }
}
