package dev.opbn.tools.cli.commands;

import dev.opbn.Audit;
import dev.opbn.BudgetForecast;
import dev.opbn.LearningCurve;
import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.DataInput;
import dev.opbn.tools.cli.options.TrainingOptions;
import dev.opbn.tools.cli.output.AuditText;
import dev.opbn.tools.cli.output.CurveMeasure;
import dev.opbn.tools.cli.output.CurveViews;
import dev.opbn.tools.cli.output.ForecastViews;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.Outputs;
import dev.opbn.tools.cli.output.ProgressDisplay;
import dev.opbn.tools.cli.output.TableOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn curve}. */
@Command(
        name = "curve",
        description = "Measure held-out accuracy, or Spearman, against the number of answers, and of dimensions.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class CurveCommand extends Task {
    @Mixin
    DataInput input;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write the table here as CSV, or the plot if the name ends in .png.")
    @Nullable
    Path file;

    @Option(
            names = "--plot",
            paramLabel = "FILE.png",
            description = "Default: --out with the extension .png, or curve.png.")
    @Nullable
    Path plot;

    @Option(
            names = "--forecast",
            arity = "0..1",
            fallbackValue = "2,4",
            split = ",",
            paramLabel = "TIMES",
            description =
                    "Instead, forecast what so many times the people, or the trials for each, would give. Default: 2,4.")
    List<Integer> multiples = new ArrayList<>();

    @Mixin
    JsonOption json;

    @Mixin
    TrainingOptions training;

    record Result(
            List<LearningCurve.Point> byAnswers,
            List<LearningCurve.Point> byDimensions,
            double lastGain,
            int enoughDimensions,
            Map<String, Integer> dimensionsNeeded,
            double noiseCeiling,
            String measure) {}

    record Budget(List<BudgetForecast.Plan> plans, String measure) {}

    @Override
    public Integer call() throws IOException {
        input.judgments.require();
        Path table = file == null || Outputs.hasExtension(file, "png") ? null : file;
        Path picture = plot != null
                ? plot
                : Path.of((file == null ? "curve" : file.toString()).replaceFirst("\\.\\w+$", "") + ".png");
        checkOutputs(table, picture);

        if (multiples.isEmpty()) {
            drawCurve(table, picture);
        } else {
            drawForecast(table, picture);
        }
        err().println("Wrote " + (table == null ? "" : table + " and ") + picture + ".");
        return ExitCode.OK;
    }

    private void drawForecast(@Nullable Path table, Path picture) throws IOException {
        DataInput.Data data = input.read(training.columns());
        Judgments pilot = training.testRows
                .split(data.judgments())
                .map(Judgments.Split::training)
                .orElse(data.judgments());
        AuditText.print(err(), data.items(), Audit.of(data.items(), pilot));
        err().println("Training on the pilot, and then on five simulations of each larger study.");
        ForecastViews views;
        try (ProgressDisplay progress = new ProgressDisplay(err())) {
            views = new ForecastViews(
                    BudgetForecast.of(
                            training.trainer().onProgress(progress),
                            data.items(),
                            pilot,
                            multiples.stream().sorted().distinct().toList()),
                    CurveMeasure.of(pilot.kinds()));
        }
        json.print(out(), new Budget(views.forecast().plans(), views.measure().key()), () -> views.print(out()));
        if (table != null) {
            TableOutput.writeCsv(table, false, views::write);
        }
        views.plot().write(picture);
    }

    private void drawCurve(@Nullable Path table, Path picture) throws IOException {
        CurveViews views = measure();
        LearningCurve curve = views.curve();
        Result result = new Result(
                curve.byAnswers(),
                curve.byDimensions(),
                curve.lastGain(),
                curve.enoughDimensions(),
                curve.dimensionsNeeded(),
                curve.noiseCeiling(),
                views.measure().key());
        json.print(out(), result, () -> views.print(out()));
        if (table != null) {
            TableOutput.writeCsv(table, false, views::write);
        }
        views.plot().write(picture);
    }

    private CurveViews measure() {
        Trainer trainer = training.trainer();
        Settings given = training.settings.settings();
        long seed = given.has(Setting.SEED) ? given.get(Setting.SEED) : 0;
        DataInput.Data data = input.read(training.columns());
        Optional<Judgments.Split> split = training.testRows.split(data.judgments());
        AuditText.print(err(), data.items(), Audit.of(data.items(), data.judgments()));
        err().println("Kernels: " + Opbn.kernels());
        err().println("Training in full, and then on each smaller share of the answers.");
        try (ProgressDisplay progress = new ProgressDisplay(err())) {
            Trainer shown = trainer.onProgress(progress);
            LearningCurve curve = split.map(
                            rows -> LearningCurve.measure(shown, data.items(), rows.training(), rows.heldOut()))
                    .orElseGet(() -> LearningCurve.measure(shown, data.items(), data.judgments(), seed));
            Judgments scored = split.map(Judgments.Split::heldOut).orElse(data.judgments());
            return new CurveViews(curve, CurveMeasure.of(scored.kinds()));
        }
    }
}
