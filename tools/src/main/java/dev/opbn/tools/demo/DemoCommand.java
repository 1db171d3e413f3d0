package dev.opbn.tools.demo;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.datasets.InputException;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.ProgressDisplay;
import dev.opbn.tools.cli.output.TextTable;
import dev.opbn.tools.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code opbn demo}. */
@Command(name = "demo", description = "Train on generated images, compare with a plain VAE, and write example files.")
public final class DemoCommand extends Task {
    private static final List<String> FILES = List.of(
            "judgments.csv",
            "held-out.csv",
            "attributes.csv",
            "model.opbn",
            "reconstructions.png",
            "masks.png",
            "transfer.png",
            "report.html");

    /** Fixed, where train would spend minutes on validation fits. */
    private static final Settings RECIPE = Settings.none()
            .with(Setting.DIMENSIONS, 16)
            .with(Setting.HIDDEN, List.of(128))
            .with(Setting.DECODER, Decoder.BERNOULLI)
            .with(Setting.ITEM_WEIGHT, 10.0)
            .with(Setting.JUDGMENT_WEIGHT, 300.0)
            .with(Setting.ITEM_BATCH, 64)
            .with(Setting.TRIPLET_BATCH, 128)
            .with(Setting.DROPOUT, 0.0)
            .with(Setting.LEARNING_RATE, 0.004)
            .with(Setting.STEPS, 1500)
            .with(Setting.VALIDATION, 0.0);

    @Option(names = "--out", paramLabel = "DIR", description = "The folder to write. Default: opbn-demo.")
    Path folder = Path.of("opbn-demo");

    @Option(names = "--seed", paramLabel = "N", description = "For the images, the answers and training. Default: 0.")
    long seed;

    @Override
    public Integer call() {
        prepareFolder();
        DemoData data = DemoData.generate(seed);
        data.write(folder);
        err().println("Generated " + counted(data.all().items().size(), "image") + " and "
                + counted(data.answers().size(), "answer") + ", such as:");
        err().println("  " + data.answers().sentence(0));
        err().println("Kernels: " + Opbn.kernels());

        Model masked = train(Variant.MASKED, "the masked model", data);
        Model vae = train(Variant.VAE, "a plain VAE, which sees no answers", data);
        masked.save(folder.resolve("model.opbn"));
        printErrors(masked, vae, data);
        DemoPictures.write(masked, data, folder);
        Report.write(masked, data.all().items(), data.testAnswers(), folder.resolve("report.html"));
        printNextSteps(data);
        return ExitCode.OK;
    }

    /** An earlier demo's files may be replaced, but nobody's own judgments.csv or model.opbn. */
    private void prepareFolder() {
        boolean holdsADemo = Files.exists(folder.resolve("items/item-0000.png"));
        Optional<Path> inTheWay = Stream.concat(FILES.stream(), Stream.of("items"))
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst();
        if (!holdsADemo && inTheWay.isPresent()) {
            throw new InputException(
                    inTheWay.get() + " is not from a demo, and would be changed. Choose another folder with --out.");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InputException("Cannot make the folder " + folder + ". Choose another with --out.", e);
        }
        FILES.forEach(name -> checkModelOutput(folder.resolve(name)));
    }

    private Model train(Variant variant, String name, DemoData data) {
        err().println("Training " + name + ".");
        try (ProgressDisplay progress = new ProgressDisplay(err())) {
            return Opbn.trainer()
                    .with(RECIPE)
                    .with(Setting.VARIANT, variant)
                    .seed(seed)
                    .onProgress(progress)
                    .train(data.training(), data.answers());
        }
    }

    private void printErrors(Model masked, Model vae, DemoData data) {
        Evaluation ours = masked.embed(data.heldOut()).evaluate(data.testAnswers());
        Evaluation plain = vae.embed(data.heldOut()).evaluate(data.testAnswers());
        out().println();
        out().println("Triplet error on " + counted(data.heldOut().size(), "held-out image") + " (chance is 50%):");
        TextTable table = new TextTable("question", "masked model", "plain VAE");
        for (int i = 0; i < ours.questions().size(); i++) {
            Score score = ours.questions().get(i);
            table.row(score.question(), error(score), error(plain.questions().get(i)));
        }
        table.row("(all)", error(ours.overall()), error(plain.overall()));
        table.print(out());
    }

    private static String error(Score score) {
        return Numbers.percent(1 - score.accuracy().value());
    }

    private void printNextSteps(DemoData data) {
        Path model = folder.resolve("model.opbn");
        Path items = folder.resolve("items");
        String launcher = System.getProperty("opbn.launcher", "tools/opbn");
        out().println();
        out().println("Wrote " + folder + ": items/, " + String.join(", ", FILES) + ".");
        out().println("Open " + folder.resolve("report.html") + " in a browser, or try:");
        out().println("  " + launcher + " neighbors --model " + model + " --items " + items + " --question shape --id "
                + data.training().ids().get(0));
        out().println("  " + launcher + " train --items " + items + " --judgments " + folder.resolve("judgments.csv")
                + " --out my.opbn");
    }
}
