package dev.opbn.tools.reproduce;

import dev.opbn.settings.Decoder;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.reproduce.TableDesign.Column;
import dev.opbn.tools.reproduce.TableDesign.Row;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The paper's experiment on rotated digits. A row's numbers here are the paper's, in the order of the columns. */
final class MnistStudy implements Study {
    private static final int PER_CLASS = 1_000;
    /** Every run has the same digits; its own seed only splits them. */
    private static final long DIGITS_SEED = 0;

    private static final double TEST_SHARE = 0.1;
    private static final int QUICK_STEPS = 500;
    private static final double[] PAPER_MASKED = {10.68, 14.28, 16.45};
    private static final List<Column> COLUMNS = List.of(
            new Column("label", "class %", 1),
            new Column("angle", "angle", 1),
            new Column(OracleProtocol.TRIPLET, "triplet %", 2),
            TableDesign.SECONDS);
    private static final Variation.Recipe PAPER = new Variation.Recipe(
            "the paper preset with layers of 800 and 400 and a Bernoulli decoder",
            Settings.none()
                    .with(Setting.PRESET, Preset.PAPER)
                    .with(Setting.HIDDEN, List.of(800, 400))
                    .with(Setting.DECODER, Decoder.BERNOULLI)
                    .with(Setting.SCALING, Scaling.NONE)
                    .with(Setting.STEPS, 4_000)
                    .with(Setting.ITEM_BATCH, 128)
                    .with(Setting.TRIPLET_BATCH, 256));

    private final Variation variation;
    private final OracleProtocol protocol;
    private final Configuration masked;

    MnistStudy(Harness harness, Path folder) {
        this(harness, RotatedDigits.read(folder, PER_CLASS, DIGITS_SEED));
    }

    MnistStudy(Harness harness, AnnotatedItems digits) {
        int[] sources = digits.attributes().classes("source");
        variation = harness.variation();
        protocol = new OracleProtocol(
                harness,
                new OracleProtocol.Subject(
                        "mnist", digits, List.of("label", "angle"), sources, TEST_SHARE, QUICK_STEPS));
        masked = Configuration.masked(variation.recipeOr(PAPER).settings(), protocol.questions());
    }

    @Override
    public List<TableDesign> tables() {
        return List.of(
                table(
                        "4",
                        "Rotated MNIST, table 4: the number of triplets",
                        row(masked.as(Variant.VAE), 24.19, 18.87, 36.51),
                        row(masked.withTriplets(100), 23.05, 18.4, 34.35),
                        row(masked.withTriplets(1_000), 22.61, 18.7, 34.32),
                        row(masked, PAPER_MASKED)),
                table("recipe", "Rotated MNIST: a recipe beside the paper's masked model", row(masked, PAPER_MASKED)));
    }

    @Override
    public List<String> usual() {
        return List.of(variation.hasRecipe() ? "recipe" : "4", FIGURES);
    }

    @Override
    public Map<String, Picture> figures() {
        return Map.of(
                "masks", () -> SubspaceFigures.masks(protocol.pictured(masked)).draw(),
                "trajectory", () -> new DigitFigure(protocol.pictured(masked)).draw());
    }

    private TableDesign table(String name, String title, Row... rows) {
        return new TableDesign(
                name, title, Configuration.HEADINGS, COLUMNS, List.of(rows), protocol.note(variation.recipeOr(PAPER)));
    }

    private Row row(Configuration configuration, double... published) {
        return new Row(configuration.labels(), protocol.experiment(configuration), published);
    }
}
