package dev.opbn.tools.report;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.ModelInput;
import dev.opbn.tools.clips.Clips;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code opbn report}. */
@Command(name = "report", description = "Show what a model learned, in one HTML page that opens offline.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ReportCommand extends Task {
    private static final String GROUP = "group";

    @Spec
    CommandSpec command;

    @Mixin
    ModelInput input;

    @Mixin
    JudgmentInput files;

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "A table with an id column, whose other columns colour the maps.")
    @Nullable
    Path labels;

    @Option(
            names = "--by",
            paramLabel = "COLUMN",
            description = "A column of the judgments that names groups to compare. Default: 'group', if there is one.")
    @Nullable
    String by;

    @Option(
            names = "--quick",
            description = "Leave out what is fitted to the judgments afresh: bootstrap ellipses, people and groups.")
    boolean quick;

    @Option(names = "--show-ids", description = "Show people by their own ids, and not as P1, P2 and so on.")
    boolean showsIds;

    @Option(
            names = "--show-column",
            paramLabel = "COLUMN",
            description = "A column of free text in --items or --labels that the page may hold. May be repeated.")
    List<String> shownColumns = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE.html", description = "The page to write.")
    Path page;

    /** The judgments may be read twice, and their notes are said once. */
    private final Set<String> noted = new HashSet<>();

    @Override
    public Integer call() {
        if (by != null && (quick || files.paths().isEmpty())) {
            throw badUsage("--by compares groups by their answers. It needs --judgments, and cannot go with --quick.");
        }
        checkOutputs(page);
        LoadedModel loaded =
                input.load(notes -> note(notes.stream().filter(noted::add).toList()));
        Path itemsPath = command.findOption("--items").getValue();
        Items items = itemsPath != null && Clips.areAt(itemsPath)
                ? null
                : loaded.items().orElse(null);
        Judgments answers = files.paths().isEmpty() ? null : readWithGroups(loaded);
        Sources sources = new Sources(
                loaded.model(),
                items,
                answers,
                labels == null ? null : readAttributes(labels),
                itemsPath,
                loaded.known(),
                new Disclosure(showsIds, shownColumns));
        note(sources.notes());
        Analyses analyses = answers == null || quick ? Analyses.NONE : analyse(answers);
        Report.write(sources, analyses, page);
        err().println("Wrote " + page + ". Open it in a browser.");
        return ExitCode.OK;
    }

    private Judgments readWithGroups(LoadedModel loaded) {
        JudgmentOptions needs = JudgmentOptions.defaults().keepConduct(!quick);
        Judgments answers = loaded.judgments(files, Stream.ofNullable(by).toList(), needs);
        boolean passedOverGroups = answers.files().stream()
                .flatMap(file -> file.ignored().stream())
                .anyMatch(GROUP::equalsIgnoreCase);
        boolean canReadAgain = files.paths().stream().allMatch(Files::isRegularFile);
        return by == null && !quick && passedOverGroups && canReadAgain && Analyses.canAfford(answers)
                ? loaded.judgments(files, List.of(GROUP), needs)
                : answers;
    }

    private Analyses analyse(Judgments answers) {
        if (Analyses.canAfford(answers)) {
            err().println("Fitting error ellipses and looking at the people. --quick leaves that out.");
        }
        String groups = by == null && answers.column(GROUP).isPresent() ? GROUP : by;
        Analyses analyses = Analyses.of(answers, groups);
        note(analyses.omissions());
        return analyses;
    }

    @Override
    protected List<Path> ownInputs() {
        return labels == null ? List.of() : List.of(labels);
    }
}
