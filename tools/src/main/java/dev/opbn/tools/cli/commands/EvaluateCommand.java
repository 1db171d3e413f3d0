package dev.opbn.tools.cli.commands;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.ModelInput;
import dev.opbn.tools.cli.options.TestRows;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.ScoreText;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** {@code opbn evaluate}. */
@Command(
        name = "evaluate",
        description = "Score a model on judgments: accuracy and log loss, or Spearman, for each question.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class EvaluateCommand extends Task {
    @Mixin
    ModelInput input;

    @Mixin
    JudgmentInput files;

    @Mixin
    TestRows testRows;

    @Mixin
    JsonOption json;

    record Result(
            List<Score> questions,
            Score overall,
            double calibrationError,
            List<Evaluation.Bin> calibration,
            @Nullable Evaluation rawFeatures,
            List<Annotator> annotators) {}

    @Override
    public Integer call() throws IOException {
        files.require();
        LoadedModel loaded = input.load(this::note);
        Judgments all = loaded.judgments(files, testRows.columns());
        Judgments judgments = testRows.split(all).map(Judgments.Split::heldOut).orElse(all);
        err().println("The first row reads: " + Numbers.printable(judgments.sentence(0)));

        Evaluation scores = loaded.everything().evaluate(judgments);
        Evaluation rawFeatures = loaded.items()
                .filter(items -> (items.width() > 0 || items.networkFeatures().isPresent())
                        && holdsEveryJudgedItem(items.ids(), judgments))
                .map(items -> Evaluation.ofFeatures(items, judgments))
                .orElse(null);
        List<Annotator> annotators = loaded.model().annotators();
        Result result = new Result(
                scores.questions(),
                scores.overall(),
                scores.calibrationError(),
                scores.calibration(),
                rawFeatures,
                annotators);
        json.print(out(), result, () -> {
            ScoreText.print(out(), scores, rawFeatures);
            ScoreText.printLegend(out(), judgments.kinds());
            if (!scores.calibration().isEmpty()) {
                out().println("Expected calibration error: " + Numbers.decimal(scores.calibrationError()));
            }
            ScoreText.printAnnotators(out(), annotators);
        });
        return ExitCode.OK;
    }

    private static boolean holdsEveryJudgedItem(Ids items, Judgments judgments) {
        return IntStream.range(0, judgments.size())
                .flatMap(row ->
                        IntStream.range(0, judgments.itemCount(row)).map(position -> judgments.item(row, position)))
                .distinct()
                .allMatch(id -> items.find(judgments.ids().get(id)) >= 0);
    }
}
