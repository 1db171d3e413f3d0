package dev.opbn.tools.cli.commands;

import dev.opbn.Audit;
import dev.opbn.DivergedException;
import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import dev.opbn.tools.cli.StopSignal;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.DataInput;
import dev.opbn.tools.cli.options.TrainingOptions;
import dev.opbn.tools.cli.output.AuditText;
import dev.opbn.tools.cli.output.JsonOption;
import dev.opbn.tools.cli.output.ModelFacts;
import dev.opbn.tools.cli.output.ProgressDisplay;
import dev.opbn.tools.cli.output.ScoreText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn train}. */
@Command(
        name = "train",
        description = "Train a model, and say how well it predicts held-out answers.",
        footer = {"", "@FILE reads options from a file. An option after it replaces one of that name in it."})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class TrainCommand extends Task {
    @Mixin
    DataInput input = new DataInput();

    @Option(names = "--out", required = true, paramLabel = "MODEL", description = "Where to write the model.")
    Path file;

    @Option(
            names = "--from",
            paramLabel = "MODEL",
            description =
                    "Go on from this model, and keep its coordinates. Give all the answers and items, old and new.")
    @Nullable
    Path olderFile;

    @Option(names = "--resume", description = "Go on from MODEL.checkpoint, which a stopped run leaves.")
    boolean resume;

    @Mixin
    JsonOption json = new JsonOption();

    @Mixin
    TrainingOptions training = new TrainingOptions();

    @Override
    protected List<Path> ownInputs() {
        return olderFile == null ? List.of() : List.of(olderFile);
    }

    @Override
    public Integer call() throws IOException {
        Trainer trainer = training.trainer();
        Settings given = training.settings.settings();
        Model older = olderFile == null ? null : Model.load(olderFile);
        if (older != null) {
            trainer = trainer.from(older);
            given = older.settings().with(given);
        }
        if (!given.has(Setting.VARIANT) || given.get(Setting.VARIANT) != Variant.VAE) {
            input.judgments.require();
        }
        checkModelOutput(file);
        Path checkpoint = beside(".checkpoint");
        if (!AtomicFile.isStream(file)) {
            checkModelOutput(checkpoint);
            trainer = trainer.checkpoint(checkpoint, resume);
        }

        DataInput.Data data =
                older == null ? input.read(training.columns()) : input.readLike(older, training.columns(given));
        Optional<Judgments.Split> split = training.testRows.split(data.judgments());
        AuditText.print(err(), data.items(), Audit.of(data.items(), data.judgments()));
        err().println("Kernels: " + Opbn.kernels());
        explainCheckpoint(checkpoint);

        try (StopSignal stop = new StopSignal()) {
            try {
                Model model = train(trainer.cancelWhen(stop::isRaised), data, split);
                model.save(file);
                Files.deleteIfExists(checkpoint);
                ModelFacts facts = ModelFacts.of(model);
                json.print(out(), facts, () -> {
                    facts.printResults(out());
                    if (!facts.heldOut().isEmpty()) {
                        ScoreText.printLegend(out(), data.judgments().kinds());
                    }
                });
                err().println("Wrote " + file + ". " + ModelFacts.contents(model));
                return ExitCode.OK;
            } catch (CancellationException stopped) {
                err().println("Stopped. To go on from " + checkpoint + ", run the same command with --resume.");
                return ExitCode.SOFTWARE;
            } catch (DivergedException diverged) {
                keep(diverged.lastGoodModel());
                Files.deleteIfExists(checkpoint);
                throw diverged;
            }
        }
    }

    private Model train(Trainer trainer, DataInput.Data data, Optional<Judgments.Split> split) {
        try (ProgressDisplay progress = new ProgressDisplay(err())) {
            Trainer shown = trainer.onProgress(progress);
            return split.map(rows -> shown.train(data.items(), rows.training(), rows.heldOut()))
                    .orElseGet(() -> shown.train(data.items(), data.judgments()));
        }
    }

    private void explainCheckpoint(Path checkpoint) {
        if (Files.exists(checkpoint)) {
            err().println(
                            resume
                                    ? "Resuming from " + checkpoint + "."
                                    : "Note: Starting afresh, which replaces " + checkpoint
                                            + ". --resume would go on from it.");
        } else if (resume) {
            err().println("Note: There is no " + checkpoint + " to resume from, so training starts afresh.");
        }
    }

    /** A finished model is never replaced by one from a failed run. */
    private void keep(Model lastGood) {
        Path place = Files.exists(file) && !AtomicFile.isStream(file) ? beside(".last-good") : file;
        checkModelOutput(place);
        lastGood.save(place);
        err().println("Kept the last good model as " + place + ".");
    }

    private Path beside(String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
