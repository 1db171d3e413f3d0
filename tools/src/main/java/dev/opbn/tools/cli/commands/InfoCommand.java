package dev.opbn.tools.cli.commands;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.Model;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.GroupMask;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Variant;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.output.AuditText;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.ModelFacts;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.ScoreText;
import dev.opbn.tools.cli.output.TableOutput;
import dev.opbn.tools.cli.output.TextTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn info}. */
@Command(name = "info", description = "Say what a model file holds, and export its masks and annotators.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class InfoCommand extends Task {
    private static final int MASK_COLUMNS = 12;

    /** A sampled model has no use for these, and whoever copied them into a command would get a perceptron. */
    private static final Set<String> OF_PERCEPTRON =
            Set.of("hidden", "activation", "decoder", "dropout", "item-weight", "item-batch");

    @Option(names = "--model", required = true, paramLabel = "MODEL", description = "A file written by train.")
    Path file;

    @Option(names = "--masks", paramLabel = "FILE", description = "Write each question's mask as CSV.")
    @Nullable
    Path masks;

    @Option(names = "--group-masks", paramLabel = "FILE", description = "Write the masks of --mask-by as CSV.")
    @Nullable
    Path groupMasks;

    @Option(names = "--annotators", paramLabel = "FILE", description = "Write each annotator's reliability as CSV.")
    @Nullable
    Path annotators;

    @Option(names = "--raw-ids", description = "Put no ' before a name that a spreadsheet would run as a formula.")
    boolean raw;

    @Mixin
    JsonOption json = new JsonOption();

    @Override
    protected List<Path> ownInputs() {
        return List.of(file);
    }

    @Override
    public Integer call() throws IOException {
        checkOutputs(masks, groupMasks, annotators);
        Model model = Model.load(file);
        if (groupMasks != null && model.groupMasks().isEmpty()) {
            throw new InputException(file + " has no group masks. Train with --mask-by COLUMN.");
        }
        if (annotators != null && model.annotators().isEmpty()) {
            throw new InputException(file + " has no annotators. Train on judgments with an annotator column.");
        }
        export(masks, csv -> writeMasks(model, csv));
        export(groupMasks, csv -> writeGroupMasks(model, csv));
        export(annotators, csv -> writeAnnotators(model, csv));
        ModelFacts facts = ModelFacts.of(model);
        json.print(out(), facts, () -> print(model, facts));
        return ExitCode.OK;
    }

    private void print(Model model, ModelFacts facts) {
        String kind = model.imageShape().isPresent() || !model.hasOwnFeatures()
                ? AuditText.kind(model.imageShape(), 0)
                : "with features";
        out().println("Trained on " + counted(facts.items(), "item") + " (" + kind + ") and "
                + counted(facts.answers(), "answer") + ".");
        model.network().ifPresent(network -> out().println(AuditText.network(network, model.imageShape())));
        facts.printSampling(out());
        out().println("Kernels in training: " + facts.kernels());
        out().println();
        facts.printResults(out());
        if (facts.reconstruction() > 0) {
            out().println("Its decoder redraws " + Numbers.percent(facts.reconstruction())
                    + " of the variance in held-out items' features.");
        }
        if (model.settings().get(Setting.VARIANT) == Variant.MASKED
                && facts.questions().stream().anyMatch(ModelFacts.Question::weighsDimensions)) {
            printMasks(facts);
        }
        if (!facts.groupMasks().isEmpty()) {
            out().println("It also holds " + counted(facts.groupMasks().size(), "group mask")
                    + ": --group-masks FILE writes them.");
        }
        ScoreText.printAnnotators(out(), facts.annotators());
        out().println();
        out().println("Settings:");
        facts.settings().forEach((name, value) -> {
            if (!value.isEmpty() && !(facts.draws() > 0 && OF_PERCEPTRON.contains(name))) {
                out().println("  --" + name + " " + Numbers.printable(value));
            }
        });
    }

    private void printMasks(ModelFacts facts) {
        out().println();
        out().println("Masks, from 0 (the question ignores the dimension) to 1:");
        List<String> names = TableOutput.numbered("z", facts.dimensions());
        for (int from = 0; from < names.size(); from += MASK_COLUMNS) {
            int to = Math.min(names.size(), from + MASK_COLUMNS);
            TextTable table = new TextTable(labelled("question", names.subList(from, to).stream()));
            for (ModelFacts.Question question : facts.questions()) {
                table.row(labelled(
                        question.name(),
                        IntStream.range(from, to)
                                .mapToObj(i -> String.format(Locale.ROOT, "%.2f", question.mask()[i]))));
            }
            table.print(out());
        }
    }

    private static String[] labelled(String label, Stream<String> cells) {
        return Stream.concat(Stream.of(label), cells).toArray(String[]::new);
    }

    private void export(@Nullable Path path, Consumer<CsvOutput> rows) {
        if (path != null) {
            TableOutput.writeCsv(path, raw, rows);
            err().println("Wrote " + path + ".");
        }
    }

    private static void writeMasks(Model model, CsvOutput csv) {
        csv.text("question").row(TableOutput.numbered("z", model.dimensions()));
        model.questions()
                .forEach(question ->
                        csv.text(question).numbers(model.mask(question)).endRow());
    }

    private static void writeGroupMasks(Model model, CsvOutput csv) {
        csv.text("question").text("group").text("answers").row(TableOutput.numbered("z", model.dimensions()));
        for (GroupMask group : model.groupMasks()) {
            csv.text(group.question())
                    .text(group.group())
                    .number(group.answers())
                    .numbers(group.mask())
                    .endRow();
        }
    }

    private static void writeAnnotators(Model model, CsvOutput csv) {
        csv.row("annotator", "answers", "reliability", "sd", "unreliable", "sees_differently", "verdict");
        for (Annotator annotator : model.annotators()) {
            csv.text(annotator.name())
                    .number(annotator.answers())
                    .number((float) annotator.reliability())
                    .number((float) annotator.sd())
                    .text(Boolean.toString(annotator.isUnreliable()))
                    .text(Boolean.toString(annotator.seesDifferently()))
                    .text(annotator.verdict().toString())
                    .endRow();
        }
    }
}
