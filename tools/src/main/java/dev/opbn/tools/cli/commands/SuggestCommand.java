package dev.opbn.tools.cli.commands;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.Embedding;
import dev.opbn.RandomTrials;
import dev.opbn.Trial;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Candidates;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.ItemInput;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.output.TableOutput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code opbn suggest}. */
@Command(name = "suggest", description = "Choose the trials to ask about next, as CSV.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class SuggestCommand extends Task {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "A file written by train. Without one, the trials are random and cover --items evenly.")
    @Nullable
    Path model;

    @Mixin
    ItemInput items;

    @Option(names = "--count", required = true, paramLabel = "N", description = "How many trials.")
    int count;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            converter = KindName.class,
            description = "triplet (the default), odd-one-out, quadruplet, ranking, rating or sort.")
    AnswerKind kind = AnswerKind.TRIPLET;

    @Option(
            names = "--options",
            paramLabel = "N",
            description = "For a ranking or a sort: how many items are ranked or sorted.")
    @Nullable
    Integer options;

    @Option(
            names = "--question",
            split = ",",
            paramLabel = "Q",
            description = "Without a model: the questions to ask. Default: those of --judgments, or similarity.")
    List<String> questions = new ArrayList<>();

    @Option(
            names = "--candidates",
            paramLabel = "FILE",
            description = "Choose triplets only from this table of anchor,left,right and, if wanted, question.")
    @Nullable
    Path candidates;

    @Mixin
    JudgmentInput answered;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 0.")
    long seed;

    @Mixin
    TableOutput output;

    @Override
    protected List<Path> ownInputs() {
        return Stream.of(model, candidates).filter(Objects::nonNull).toList();
    }

    @Override
    public Integer call() {
        requirePositive("--count", count);
        int shown = optionCount();
        if (candidates != null && kind != AnswerKind.TRIPLET) {
            throw badUsage("--candidates lists triplets. Leave it out to choose trials of another --kind.");
        }
        checkOutputs(output.file);
        Judgments answers = answered.read(items.ids, List.of());
        note(answers.notes());
        List<Trial> trials = model == null ? atRandom(shown, answers) : fromModel(model, shown, answers);
        if (trials.size() < count) {
            err().println("Warning: Only " + counted(trials.size(), kind == AnswerKind.TRIPLET ? "triplet" : "trial")
                    + " could be found that nobody has answered.");
        }
        output.writeCsv(out(), csv -> {
            csv.row(cells(itemColumns(shown), "question"));
            trials.forEach(trial -> csv.row(cells(trial.items(), trial.question())));
        });
        return ExitCode.OK;
    }

    private int optionCount() {
        boolean needed = kind == AnswerKind.RANKING || kind == AnswerKind.SORT || kind == AnswerKind.ARRANGEMENT;
        if (needed != (options != null)) {
            throw badUsage(
                    needed
                            ? "Say how many items each " + KindName.of(kind) + " has, as in --options 8."
                            : "--options is for --kind ranking, sort or arrangement. Leave it out.");
        }
        return options == null ? 0 : options;
    }

    private List<String> itemColumns(int shown) {
        Stream<String> numbered = IntStream.rangeClosed(1, shown).mapToObj(position -> "option" + position);
        return switch (kind) {
            case TRIPLET -> List.of("anchor", "left", "right");
            case ODD_ONE_OUT -> List.of("a", "b", "c");
            case QUADRUPLET -> List.of("left1", "left2", "right1", "right2");
            case RANKING -> Stream.concat(Stream.of("anchor"), numbered).toList();
            case RATING -> List.of("a", "b");
            case SORT, ARRANGEMENT -> numbered.toList();
        };
    }

    private static String[] cells(List<String> items, String last) {
        return Stream.concat(items.stream(), Stream.of(last)).toArray(String[]::new);
    }

    private List<Trial> fromModel(Path file, int shown, Judgments answers) {
        if (!questions.isEmpty()) {
            throw badUsage(
                    "A model asks its own questions. Leave out --question, or limit the choice with --candidates.");
        }
        LoadedModel loaded = LoadedModel.load(file, items, this::note);
        Embedding embedding = loaded.everything();
        if (!loaded.model().hasUncertainty()) {
            note(List.of("The variant metric has no uncertainty of its own, so only --judgments says what is known."));
        }
        if (candidates == null) {
            return embedding.suggest(kind, shown, count, answers, seed);
        }
        Candidates choice = Candidates.read(candidates);
        note(choice.notes());
        return embedding.suggest(count, answers, choice, seed).stream()
                .map(next -> new Trial(kind, next.question(), List.of(next.anchor(), next.left(), next.right())))
                .toList();
    }

    private List<Trial> atRandom(int shown, Judgments answers) {
        if (candidates != null) {
            throw badUsage("Choosing among --candidates needs a --model.");
        }
        Items all = items.read(ItemOptions.defaults())
                .orElseThrow(() -> badUsage("Give --model, or --items to start a study that has no answers yet."));
        note(all.notes());
        List<String> asked = answers.size() == 0 ? List.of(Judgments.DEFAULT_QUESTION) : answers.questions();
        return RandomTrials.covering(
                kind, shown, all.ids(), questions.isEmpty() ? asked : questions, count, answers, seed);
    }

    /** Kinds are written with hyphens, as options are. */
    static final class KindName implements ITypeConverter<AnswerKind> {
        static String of(AnswerKind kind) {
            return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public AnswerKind convert(String text) {
            return Arrays.stream(AnswerKind.values())
                    .filter(kind -> of(kind).equalsIgnoreCase(text.replace('_', '-')))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("use one of "
                            + String.join(
                                    ", ",
                                    Arrays.stream(AnswerKind.values())
                                            .map(KindName::of)
                                            .toList())));
        }
    }
}
