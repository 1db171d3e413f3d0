package dev.opbn.tools.reproduce;

import static dev.opbn.settings.Variant.METRIC;
import static dev.opbn.settings.Variant.OPBN;
import static dev.opbn.settings.Variant.VAE;
import static dev.opbn.tools.reproduce.OracleProtocol.TRIPLET;
import static dev.opbn.tools.reproduce.OracleProtocol.triplet;

import dev.opbn.settings.Divergence;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Optimization;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.reproduce.TableDesign.Column;
import dev.opbn.tools.reproduce.TableDesign.Row;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The paper's experiments on the Yale faces. A row's numbers here are the paper's, in the order of the columns. */
final class YaleStudy implements Study {
    private static final int SIDE = 32;
    private static final double TEST_SHARE = 300 / 2414.0;
    private static final int QUICK_STEPS = 1_000;
    private static final int FEW = 2_000;
    private static final double[] PAPER_MASKED = {9.0, 13.8, 6.5, 5.2};
    private static final double[] PAPER_VAE = {18.2, 20.4, 10.5, 34.0};
    private static final Variation.Recipe PAPER =
            new Variation.Recipe("the paper preset", Settings.none().with(Setting.PRESET, Preset.PAPER));

    private final Variation variation;
    private final OracleProtocol protocol;
    private final Configuration masked;

    YaleStudy(Harness harness, Path zipOrFolder) {
        AnnotatedItems faces = YaleFaces.read(zipOrFolder, SIDE);
        int[] eachAlone = IntStream.range(0, faces.items().size()).toArray();
        List<String> questions = faces.attributes().names();
        variation = harness.variation();
        protocol = new OracleProtocol(
                harness, new OracleProtocol.Subject("yale", faces, questions, eachAlone, TEST_SHARE, QUICK_STEPS));
        masked = Configuration.masked(variation.recipeOr(PAPER).settings(), questions);
    }

    @Override
    public List<TableDesign> tables() {
        return List.of(
                table1a(),
                table1b(),
                table2(),
                table3(),
                table5(),
                table6(),
                table7(),
                table8(),
                table9(),
                variants(),
                beside("recipe", "a recipe", variation.recipeOr(PAPER)),
                beside("default", "the default preset", Variation.DEFAULT),
                fewByDefault());
    }

    @Override
    public List<String> usual() {
        if (variation.hasRecipe()) {
            return List.of("recipe", FIGURES);
        }
        return variation.quick()
                ? List.of("2", FIGURES)
                : List.of("2", "1", "3", "5", "6", "7", "8", "9", "variants", FIGURES);
    }

    @Override
    public Map<String, Picture> figures() {
        // The paper draws its relit faces with a wider network.
        Configuration wide =
                variation.hasRecipe() || variation.quick() ? masked : masked.with(Setting.HIDDEN, List.of(400));
        return Map.of(
                "masks", () -> SubspaceFigures.masks(protocol.pictured(masked)).draw(),
                "maps", () -> SubspaceFigures.maps(protocol.pictured(masked)).draw(),
                "transfer",
                        () -> new FaceFigures(protocol.pictured(masked))
                                .transfer()
                                .draw(),
                "lights",
                        () -> new FaceFigures(protocol.pictured(wide)).lights().draw());
    }

    private TableDesign table1a() {
        Configuration identity = masked.asking("identity");
        return table(
                "1a",
                "the identity oracle alone",
                triplet("identity"),
                row(identity.as(VAE), PAPER_VAE),
                row(identity.as(METRIC), 9.0, 36.3, 20.0, 1.25),
                row(identity.as(OPBN), 9.0, 20.6, 10.4, 6.42));
    }

    private TableDesign table1b() {
        Configuration azimuth = masked.asking("azimuth");
        return table(
                "1b",
                "the azimuth oracle alone",
                triplet("azimuth"),
                row(azimuth.as(VAE), PAPER_VAE),
                row(azimuth.as(METRIC), 70.0, 13.5, 18.0, 3.4),
                row(azimuth.as(OPBN), 18.7, 16.4, 10.2, 6.60));
    }

    private TableDesign table2() {
        return table(
                "2",
                "all three oracles",
                TRIPLET,
                row(masked.as(VAE), PAPER_VAE),
                row(masked.as(METRIC), 10.2, 27.1, 9.1, 27.1),
                row(masked.as(OPBN), 9.7, 19.8, 10.0, 5.7),
                row(masked, PAPER_MASKED),
                row(masked.withTriplets(500_000), 7.3, 14.1, 6.0, 4.2));
    }

    private TableDesign table3() {
        return table(
                "3",
                "the number of triplets",
                TRIPLET,
                row(masked.withTriplets(100), 19.00, 19.59, 9.59, 35.95),
                row(masked.withTriplets(1_000), 15.66, 18.73, 10.99, 28.88),
                row(masked.withTriplets(10_000), 12.66, 17.02, 7.75, 22.95),
                row(masked, 8.66, 15.50, 6.37, 5.56));
    }

    private TableDesign table5() {
        Configuration identity = masked.withTriplets(FEW).asking("identity");
        return table(
                "5",
                "few triplets from the identity oracle",
                triplet("identity"),
                row(identity.as(METRIC), 14, 57, 24.3, 5.0),
                row(identity.as(OPBN), 7.2, 20.99, 10.13, 5.3));
    }

    private TableDesign table6() {
        Configuration azimuth = masked.withTriplets(FEW).asking("azimuth");
        return table(
                "6",
                "few triplets from the azimuth oracle",
                triplet("azimuth"),
                row(azimuth.as(METRIC), 40.7, 18, 18.59, 10.8),
                row(azimuth.as(OPBN), 7.9, 19.8, 11.7, 18.1));
    }

    private TableDesign table7() {
        Configuration few = masked.withTriplets(FEW);
        return table(
                "7",
                "few triplets from all three oracles",
                TRIPLET,
                row(few.as(VAE), 17, 21.18, 11.57, 38.7),
                row(few.as(METRIC), 25, 40.42, 14.75, 33),
                row(few.as(OPBN), 12.6, 21.77, 10.23, 18.4),
                row(few, 13.6, 16.37, 7.14, 9.7));
    }

    private TableDesign table8() {
        Configuration metric = masked.withTriplets(FEW).as(METRIC);
        return table(
                "8",
                "metric learning from noisy oracles",
                TRIPLET,
                row(metric.withNoise(0.2), 29, 35.32, 18.62, 40.1),
                row(metric.withNoise(0.4), 29, 41.42, 21.6, 48));
    }

    private TableDesign table9() {
        Configuration opbn = masked.withTriplets(FEW).as(OPBN);
        return table(
                "9",
                "OPBN with noisy oracles",
                TRIPLET,
                row(opbn.withNoise(0.2), 10.7, 22.9, 10.89, 37.6),
                row(opbn.withNoise(0.4), 10.9, 23.75, 10.72, 46.2));
    }

    private TableDesign variants() {
        // Jensen-Shannon is at most ln 2 a dimension. Momentum of 0.9 makes RMSProp's steps ten times its rate.
        Configuration jensenShannon =
                masked.with(Setting.DIVERGENCE, Divergence.JENSEN_SHANNON).with(Setting.SCALE, 4.0);
        Configuration rmsProp = masked.with(Setting.OPTIMIZER, Optimization.RMSPROP);
        Configuration slowRmsProp = rmsProp.with(Setting.LEARNING_RATE, 1e-4).with(Setting.MASK_LEARNING_RATE, 1e-3);
        List<Row> rows = List.of(
                change(variation.hasRecipe() ? "none" : "none: symmetric KL, BER, Adam", masked),
                change("sampled divergence", masked.with(Setting.DIVERGENCE, Divergence.SAMPLED)),
                change("Euclidean divergence", masked.with(Setting.DIVERGENCE, Divergence.EUCLIDEAN)),
                change("one-way KL", masked.with(Setting.DIVERGENCE, Divergence.ONE_WAY_KL)),
                change("Jensen-Shannon, scale 4", jensenShannon),
                change("TBER", masked.with(Setting.LIKELIHOOD, Likelihood.TBER)),
                change("RMSProp at Adam's rates", rmsProp),
                change("RMSProp at 0.0001, masks 0.001", slowRmsProp));
        String title = "Yale faces: variants of the masked model, with 100,000 triplets a question";
        return new TableDesign(
                "variants", title, List.of("change"), columns(TRIPLET), rows, protocol.note(variation.recipeOr(PAPER)));
    }

    private TableDesign fewByDefault() {
        Row row = row(
                Configuration.masked(Variation.DEFAULT.settings(), protocol.questions())
                        .withTriplets(FEW),
                13.6,
                16.37,
                7.14,
                9.7);
        return new TableDesign(
                "few",
                "Yale faces: the default preset with few triplets, beside the paper's masked model",
                Configuration.HEADINGS,
                columns(TRIPLET),
                List.of(row),
                protocol.note(Variation.DEFAULT));
    }

    private TableDesign beside(String name, String subject, Variation.Recipe recipe) {
        Row row = row(Configuration.masked(recipe.settings(), protocol.questions()), PAPER_MASKED);
        String title = "Yale faces: " + subject + " beside the paper's masked model";
        return new TableDesign(
                name, title, Configuration.HEADINGS, columns(TRIPLET), List.of(row), protocol.note(recipe));
    }

    private TableDesign table(String number, String subject, String tripletMeasure, Row... rows) {
        String title = "Yale faces, table " + number + ": " + subject;
        String note = protocol.note(variation.recipeOr(PAPER));
        return new TableDesign(number, title, Configuration.HEADINGS, columns(tripletMeasure), List.of(rows), note);
    }

    private Row row(Configuration configuration, double... published) {
        return new Row(configuration.labels(), protocol.experiment(configuration), published);
    }

    private Row change(String label, Configuration configuration) {
        return new Row(List.of(label), protocol.experiment(configuration));
    }

    private static List<Column> columns(String tripletMeasure) {
        return List.of(
                new Column("identity", "identity %", 1),
                new Column("azimuth", "azimuth", 1),
                new Column("elevation", "elevation", 1),
                new Column(tripletMeasure, "triplet %", 2),
                TableDesign.SECONDS);
    }
}
