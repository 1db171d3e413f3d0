package dev.opbn.tools.reproduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.tools.Main;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReproduceCommandTest {
    private static final String TINY = "--preset paper --hidden 16 --dimensions 6 --item-batch 16 --triplet-batch 64"
            + " --learning-rate 0.01 --warm-up 0.2 --activation silu --link root --judgment-weight 2000 --steps ";

    @TempDir
    Path folder;

    private Path data;
    private Path results;
    private Path recipe;

    private record Outcome(int code, String out, String err) {}

    @BeforeEach
    void layOut() throws IOException {
        data = Files.createDirectory(folder.resolve("data"));
        results = folder.resolve("results");
        recipe = Files.writeString(folder.resolve("tiny.args"), TINY + 200);
    }

    @Test
    void aRecipeLearnsTheFacesAndASecondRunTrainsNothing() throws IOException {
        writeFaces();

        Outcome first = reproduce("yale");
        Outcome second = reproduce("yale");

        assertThat(first.code()).as(first.err()).isZero();
        assertThat(first.out()).contains("| masked", "13.8", "Trained on 105 images, scored on 15 test images");
        // Guessing gets 83% of the identities and 50% of the triplets wrong.
        assertThat(mean("yale-tiny.args-table-recipe.csv", "masked", "identity"))
                .isLessThan(30);
        assertThat(mean("yale-tiny.args-table-recipe.csv", "masked", "triplet")).isLessThan(25);
        for (String figure : List.of("masks", "maps", "transfer", "lights")) {
            assertThat(ImageIO.read(
                            results.resolve("yale-tiny.args-" + figure + ".png").toFile()))
                    .isNotNull();
        }
        assertThat(first.err()).containsOnlyOnce("seed 1 of 1").contains(", step ");
        assertThat(second.err()).doesNotContain(", step ");
        assertThat(second.out()).isEqualTo(first.out());
    }

    @Test
    void aRunIsRepeatedWhenItsSettingsOrProtocolOrDataChange() throws IOException {
        writeFaces();
        Files.writeString(recipe, TINY + 2);
        assertThat(reproduce("yale", "--table", "5").out()).contains("| metric", "| opbn");
        assertThat(reproduce("yale", "--table", "5").err()).doesNotContain(", step ");

        assertThat(reproduce("yale", "--table", "5", "--validation").err()).contains(", step ");
        Files.writeString(recipe, TINY + 3);
        assertThat(reproduce("yale", "--table", "5").err()).contains(", step ");
        Files.delete(data.resolve("yaleB01_P00A+000E+00.png"));
        assertThat(reproduce("yale", "--table", "5").err()).contains(", step ");
    }

    @Test
    void materialsSetsUsBesideTsteAndThePixels() throws IOException {
        AnnotatedItems shapes = Shapes.generate(30, 1);
        Shapes.write(shapes.items(), Files.createDirectory(data.resolve("ennis")));
        answers(shapes, 600, 1).write(data.resolve("train.csv"));
        answers(shapes, 300, 2).write(data.resolve("test.csv"));

        Outcome outcome = reproduce("materials", "--table", "few,unseen");

        assertThat(outcome.code()).as(outcome.err()).isZero();
        assertThat(outcome.out()).containsSubsequence("500 votes", "t-STE, tuned", "unseen", "pixels");
        assertThat(mean("materials-tiny.args-table-few.csv", "OPBN", "majority"))
                .isGreaterThan(80);
        assertThat(mean("materials-tiny.args-table-few.csv", "\"t-STE", "majority"))
                .isGreaterThan(80);
        assertThat(mean("materials-tiny.args-table-unseen.csv", "OPBN", "majority"))
                .isBetween(0.0, 100.0);
    }

    @Test
    void theBudgetSetsIdsAndPixelsBesideTsteInATableAndAFigure() throws IOException {
        AnnotatedItems shapes = Shapes.generate(12, 1);
        Shapes.write(shapes.items(), Files.createDirectory(data.resolve("ennis")));
        answers(shapes, 120, 1).write(data.resolve("train.csv"));
        answers(shapes, 100, 2).write(data.resolve("test.csv"));

        Outcome outcome = reproduce("materials", "--table", "budget");

        assertThat(outcome.code()).as(outcome.err()).isZero();
        assertThat(outcome.out()).containsSubsequence("t-STE", "ids alone", "pixels", "| 50 ", "| 120 ");
        assertThat(mean("materials-tiny.args-table-budget.csv", "120", "\"OPBN, pixels\""))
                .isGreaterThan(70);
        assertThat(ImageIO.read(
                        results.resolve("materials-tiny.args-budget.png").toFile()))
                .isNotNull();
    }

    @Test
    void musiciansScoresAnArtistWhoIsOnlyInTheTestVotes() throws IOException {
        Files.writeString(data.resolve("train.txt"), "1 2 3\n2 1 4\n3 4 1\n4 3 2\n1 2 4\n3 4 2\n");
        Files.writeString(data.resolve("test.txt"), "2 1 3\n9 1 3\n");

        Outcome outcome = reproduce("musicians");

        assertThat(outcome.code()).as(outcome.err()).isZero();
        assertThat(outcome.out()).contains("| OPBN", "| t-STE");
    }

    @Test
    void anyFileOfAnswersIsScoredOnTrialsAndItemsThatTrainingNeverSaw() throws IOException {
        Path items = Files.writeString(
                data.resolve("items.csv"),
                IntStream.range(0, 20)
                        .mapToObj(i -> "i" + i + "," + i + "\n")
                        .collect(Collectors.joining("", "id,x\n", "")));
        data = Files.writeString(
                data.resolve("ratings.csv"),
                IntStream.range(0, 400)
                        .filter(pair -> pair / 20 > pair % 20)
                        .mapToObj(pair -> "i" + pair / 20 + ",i" + pair % 20 + "," + (pair / 20 - pair % 20) + "\n")
                        .collect(Collectors.joining("", "a,b,dissimilarity\n", "")));

        Outcome outcome = reproduce("answers", "--items", items.toString(), "--table", "all,unseen");

        assertThat(outcome.code()).as(outcome.err()).isZero();
        assertThat(mean("answers-tiny.args-table-unseen.csv", "distance on features", "correlation"))
                .isCloseTo(1, within(1e-6));
        assertThat(mean("answers-tiny.args-table-all.csv", "\"OPBN, features", "correlation"))
                .isGreaterThan(0.7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yale --table 4     | no table "4". Choose from 1a, 1b, 2,
            yale --seeds 0     | --seeds must be at least 1
            faces              | Choose yale, mnist,
            mnist              | Give the folder of MNIST's IDX files
            eggs               | responses.csv
            """)
    void badUsageNamesTheMendAndWritesNothing(String arguments, String message) throws IOException {
        writeFaces();

        Outcome outcome = reproduce(arguments.split(" "));

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
        assertThat(results).doesNotExist();
    }

    private Outcome reproduce(String... arguments) {
        List<String> all = new ArrayList<>(List.of("reproduce", "--seeds", "1", "--threads", "1"));
        all.addAll(List.of("--data", data.toString(), "--out", results.toString(), "--recipe", recipe.toString()));
        all.addAll(List.of(arguments));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(all.toArray(String[]::new), new PrintWriter(out), new PrintWriter(err));
        return new Outcome(code, out.toString(), err.toString());
    }

    private double mean(String csv, String row, String measure) throws IOException {
        return Files.readAllLines(results.resolve(csv)).stream()
                .filter(line -> line.startsWith(row) && line.contains("," + measure + ","))
                .mapToDouble(line -> Double.parseDouble(line.replaceFirst(".*," + measure + ",([^,]*),.*", "$1")))
                .findFirst()
                .orElseThrow();
    }

    private static Judgments answers(AnnotatedItems shapes, int count, long seed) {
        return Oracles.simulate(shapes.attributes(), List.of("light"), count, 0, seed);
    }

    /** Six people, each a pattern of their own, under 20 lights that slope across the image. */
    private void writeFaces() throws IOException {
        for (int person = 1; person <= 6; person++) {
            int[] pattern = new Random(person).ints(64, 100, 160).toArray();
            for (int light = 0; light < 20; light++) {
                int azimuth = 35 * (light % 5 - 2);
                int elevation = 30 * (light / 5 - 1);
                int[] pixels = IntStream.range(0, 64)
                        .map(i -> pattern[i] + (azimuth * (i % 8 - 4) + elevation * (i / 8 - 4)) / 8)
                        .toArray();
                BufferedImage face = new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY);
                face.getRaster().setPixels(0, 0, 8, 8, pixels);
                String name = String.format(Locale.ROOT, "yaleB%02d_P00A%+04dE%+03d.png", person, azimuth, elevation);
                ImageIO.write(face, "png", data.resolve(name).toFile());
            }
        }
    }
}
