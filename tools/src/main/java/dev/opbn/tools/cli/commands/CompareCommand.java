package dev.opbn.tools.cli.commands;

import dev.opbn.analysis.Dissimilarities;
import dev.opbn.analysis.GroupComparison;
import dev.opbn.analysis.SpaceScores;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.ItemInput;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.Questions;
import dev.opbn.tools.cli.options.SeedOption;
import dev.opbn.tools.cli.output.JsonOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn compare}. */
@Command(
        name = "compare",
        description =
                "Test whether groups of people differ, correlate two spaces, or score several on the same answers.",
        footer = {
            "",
            "  opbn compare --judgments answers.csv --by group",
            "  opbn compare --model a.opbn --model b.opbn",
            "  opbn compare --model a.opbn --judgments matrix.csv",
            "  opbn compare --model a.opbn --items features.csv",
            "  opbn compare --judgments ratings.csv --items photos --pretrained facebook/dinov2-small",
            "  opbn compare --judgments answers.csv --items a.npy --items b.npy --items c.npy"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class CompareCommand extends Task {
    @Mixin
    JudgmentInput answers;

    @Option(names = "--by", paramLabel = "COLUMN", description = "The column of the judgments that names the groups.")
    @Nullable
    String by;

    @Option(names = "--model", arity = "1..*", paramLabel = "MODEL", description = "Files written by train.")
    List<Path> models = new ArrayList<>();

    @Mixin
    ItemInput items;

    @Option(
            names = "--distance",
            paramLabel = "NAME",
            description =
                    "Between the features of --items: euclidean, cosine or correlation. Default: cosine for --pretrained, else euclidean.")
    Dissimilarities.@Nullable Measure measure;

    @Option(names = "--question", paramLabel = "NAME", description = "Default: each of them.")
    @Nullable
    String question;

    @Mixin
    SeedOption seed;

    @Mixin
    JsonOption json;

    @Override
    public Integer call() throws IOException {
        if (by != null) {
            compareGroups(by);
        } else if (answers.isGiven() && (models.size() > 1 || items.isRepeated())) {
            scoreSpaces();
        } else {
            compareSpaces();
        }
        return ExitCode.OK;
    }

    private void compareGroups(String column) throws IOException {
        if (!models.isEmpty() || namesFeatures() || measure != null) {
            throw badUsage(
                    "--by compares groups by their answers alone. Leave out --model, --items, --pretrained and --distance.");
        }
        answers.require();
        Judgments all = answers.read(items.ids, List.of(column));
        note(all.notes());
        GroupComparison result =
                GroupComparison.of(question == null ? all : Questions.only(all, question), column, seed.value);
        note(result.notes());
        json.print(out(), result, () -> ComparisonText.print(out(), result));
    }

    record Scores(List<SpaceScores> comparisons) {}

    /** Items that are given once are placed by the models. Given several times, each is a space beside them. */
    private void scoreSpaces() throws IOException {
        Judgments judgments = answers.read(items.ids, List.of());
        note(judgments.notes());
        List<ComparedSpace> spaces = models(items.isRepeated() ? new ItemInput() : items);
        if (items.isRepeated()) {
            spaces.addAll(items.each(() -> features(judgments.ids())));
        }
        List<String> questions = judgments.questions();
        for (ComparedSpace space : spaces) {
            if (space.questions().size() > 1) {
                questions = SpaceComparison.questions(questions, space.questions());
            }
        }
        List<SpaceScores> scores = new ArrayList<>();
        for (String asked : question == null ? questions : List.of(Questions.chosen(questions, question))) {
            Map<String, Dissimilarities> named = new LinkedHashMap<>();
            spaces.forEach(space -> named.put(space.label(), space.on(asked)));
            String answered =
                    judgments.questions().size() == 1 ? judgments.questions().get(0) : asked;
            scores.add(SpaceScores.of(judgments, answered, named, seed.value));
        }
        note(scores.stream().flatMap(score -> score.notes().stream()).distinct().toList());
        json.print(out(), new Scores(scores), () -> ComparisonText.print(out(), scores));
    }

    private void compareSpaces() throws IOException {
        List<ComparedSpace> sides =
                items.isRepeated() && models.isEmpty() ? items.each(() -> features(List.of())) : sides();
        if (sides.size() != 2 || (items.isRepeated() && !models.isEmpty())) {
            throw badUsage(
                    "Name two spaces to correlate, or add the answers (--judgments) on which to score them all.");
        }
        SpaceComparison result = SpaceComparison.of(sides.get(0), sides.get(1), question, seed.value);
        note(result.notes());
        json.print(out(), result, () -> ComparisonText.print(out(), result));
    }

    /** Beside one model or the judgments, the items are the other side. Beside two sides, the models place them. */
    private List<ComparedSpace> sides() {
        boolean twoFiles = models.isEmpty() && !namesFeatures() && answers.files.size() == 2;
        int named = models.size() + (twoFiles ? 2 : answers.isGiven() ? 1 : 0);
        boolean withFeatures = named == 1 && namesFeatures();
        if (named != 2 && !withFeatures) {
            throw badUsage(
                    "Name the groups with --judgments FILE --by COLUMN, or name two things to correlate: models (--model), ratings or a matrix (--judgments), or features (--items).");
        }
        if (measure != null && !withFeatures) {
            throw badUsage("--distance applies only where one side is the features of --items.");
        }
        List<ComparedSpace> sides = models(withFeatures ? new ItemInput() : items);
        for (List<String> files :
                twoFiles ? answers.files.stream().map(List::of).toList() : List.of(answers.files)) {
            if (!files.isEmpty()) {
                Judgments judgments = answers.read(files, items.ids, JudgmentOptions.defaults());
                note(judgments.notes());
                sides.add(ComparedSpace.ofAnswers(String.join(", ", files), judgments, seed.value));
            }
        }
        if (withFeatures) {
            sides.add(features(sides.get(0).ids()));
        }
        return sides;
    }

    private List<ComparedSpace> models(ItemInput placed) {
        return models.stream()
                .map(model -> ComparedSpace.ofModel(model, LoadedModel.load(model, placed, this::note)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private ComparedSpace features(List<String> ids) {
        Items features = items.read(ItemOptions.defaults())
                .orElseGet(() -> ItemInput.ofIds(ids, items.network.extractor().orElse(null)));
        note(features.notes());
        String source = items.path == null ? "the ids" : items.path.toString();
        return ComparedSpace.ofFeatures(
                items.network.name().map(network -> network + " on " + source).orElse(source),
                source,
                features,
                measure);
    }

    /** Without items, a text network reads the other side's ids. */
    private boolean namesFeatures() {
        return items.path != null || items.network.isGiven();
    }

    @Override
    public boolean readsEachValueOf(String option) {
        return option.equals("--items") || option.equals("--pretrained");
    }
}
