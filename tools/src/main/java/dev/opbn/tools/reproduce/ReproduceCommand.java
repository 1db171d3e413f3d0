package dev.opbn.tools.reproduce;

import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.pretrained.FeatureExtractor;
import dev.opbn.pretrained.PretrainedNetwork;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.SettingOptions;
import dev.opbn.tools.cli.output.ProgressDisplay;
import dev.opbn.tools.figures.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a data set's experiments, and prints and saves their tables and figures. */
@Command(
        name = "reproduce",
        description = "Run the published experiments, and print our figures beside the published ones.",
        footer = "%nA stopped run goes on from its finished rows when it is started again with the same --out.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ReproduceCommand extends Task {
    private static final int USUAL_SEEDS = 3;

    @Parameters(
            paramLabel = "SET",
            description = "yale, mnist, materials, musicians or eggs; or answers, for any file of them.")
    private String set;

    @Option(
            names = "--data",
            required = true,
            paramLabel = "PATH",
            description = "The data set's folder; for yale, its zip will do.")
    private Path data;

    @Option(
            names = "--items",
            paramLabel = "PATH",
            description = "The items of the set answers, or features to take the place of the materials' images.")
    private @Nullable Path items;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "results",
            description = "Where tables, figures and finished runs go (default: ${DEFAULT-VALUE}).")
    private Path folder;

    @Option(
            names = "--table",
            split = ",",
            paramLabel = "NAME",
            description = {
                "Run only these, in this order.",
                "yale: 1, 2, 3, 5 to 9, variants, recipe, default, few, figures.",
                "mnist: 4, recipe, figures.",
                "materials: all, few, unseen, budget.",
                "answers: all, few, unseen."
            })
    private List<String> tableNames = new ArrayList<>();

    @Option(
            names = "--recipe",
            paramLabel = "FILE",
            description =
                    "A file of train's options, used in place of the preset in every table that is run. Without --table, yale and mnist run the table named recipe.")
    private @Nullable Path recipe;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Run each row with seeds 1 to N (default: 3, or 1 with --quick).")
    private @Nullable Integer seeds;

    @Option(
            names = "--pretrained",
            paramLabel = "NETWORK",
            description =
                    "Add this network, such as facebook/dinov2-small, to the set answers, or to the materials' table named budget.")
    private @Nullable String network;

    @Option(names = "--quick", description = "A first look in about two minutes, from short training.")
    private boolean quick;

    @Option(
            names = "--validation",
            description =
                    "Score a held-out part of the training data and leave the test data alone, for tuning a recipe.")
    private boolean validation;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to train with (default: all cores).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public Integer call() {
        int seedCount = seeds != null ? seeds : quick ? 1 : USUAL_SEEDS;
        requirePositive("--seeds", seedCount);
        requirePositive("--threads", threads);
        if (items != null && !List.of("answers", "materials").contains(plain(set))) {
            throw badUsage("Only the sets answers and materials use --items.");
        }
        if (network != null
                && !plain(set).equals("answers")
                && tableNames.stream().noneMatch(name -> plain(name).equals(BudgetStudy.NAME))) {
            throw badUsage("Only the set answers and the materials' --table budget use --pretrained.");
        }
        ProgressDisplay progress = new ProgressDisplay(err());
        Trainer trainer = Opbn.trainer().threads(threads).onProgress(progress);
        Harness harness = new Harness(variation(), new Runs(folder.resolve("runs")), trainer, progress::close);
        Study study = study(harness);
        List<String> names = tableNames.isEmpty()
                ? study.usual()
                : tableNames.stream().map(ReproduceCommand::plain).toList();
        List<TableDesign> tables = study.tables(names);
        Map<String, Picture> figures = names.contains(Study.FIGURES) ? study.figures() : Map.of();
        createFolder(harness.runs().folder());

        String prefix = plain(set) + harness.variation().fileTag() + "-";
        Schedule schedule =
                new Schedule(harness.runs(), seedCount, name -> folder.resolve(prefix + "table-" + name), out(), err());
        schedule.run(
                tables,
                () -> new TreeMap<>(figures).forEach((name, figure) -> {
                    Path file = folder.resolve(prefix + name + ".png");
                    err().println("Drawing " + file);
                    figure.write(file);
                }));
        for (TableDesign table : tables) {
            study.chart(FilledTable.of(table, harness.runs(), seedCount))
                    .ifPresent(chart -> chart.write(folder.resolve(prefix + table.name() + ".png")));
        }
        err().println("The results are in " + folder.resolve(prefix + "*"));
        return ExitCode.OK;
    }

    private Variation variation() {
        Variation.Recipe read = recipe == null
                ? null
                : new Variation.Recipe(String.valueOf(recipe.getFileName()), SettingOptions.readRecipe(recipe));
        return new Variation(read, quick, validation);
    }

    private Study study(Harness harness) {
        FeatureExtractor extractor = network == null
                ? null
                : PretrainedNetwork.load(network).extractor().cached().threads(threads);
        return switch (plain(set)) {
            case "yale" -> new YaleStudy(harness, data);
            case "mnist" -> new MnistStudy(harness, data);
            case "materials" -> VoteStudies.materials(harness, data, items, extractor);
            case "answers" -> new AnswersStudy(harness, data, items, extractor);
            case "musicians" -> VoteStudies.musicians(harness, data);
            case "eggs" -> VoteStudies.eggs(harness, data);
            default ->
                throw new InputException("There is no data set " + Words.quote(set)
                        + ". Choose yale, mnist, materials, musicians, eggs or answers.");
        };
    }

    private static String plain(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    private static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InputException(
                    "Cannot make the folder " + folder + ". Give --out a folder that you may write to.", e);
        }
    }
}
