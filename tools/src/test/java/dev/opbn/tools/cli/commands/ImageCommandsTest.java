package dev.opbn.tools.cli.commands;

import static dev.opbn.tools.Workspace.QUICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.Model;
import dev.opbn.datasets.Items;
import dev.opbn.tools.Workspace;
import dev.opbn.tools.demo.shapes.Shapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that use a model, on one with images and two questions. */
class ImageCommandsTest {
    private static final String FIRST = "item-0000.png";
    private static Workspace workspace;
    private static Model model;

    @BeforeAll
    static void train(@TempDir Path folder) {
        workspace = new Workspace(folder).withImages();
        workspace.succeed("train --items ~/items --judgments ~/judgments.csv --out ~/m.opbn --validation 0" + QUICK);
        model = Model.load(workspace.path("m.opbn"));
        Items others = Shapes.generate(33, 9).items().select(new int[] {30, 31, 32});
        Shapes.write(others, workspace.path("new"));
    }

    @Test
    void embedWritesTheModelsMeansAndSds() {
        workspace.succeed("embed --model ~/m.opbn --sds --out ~/z.csv");
        Items written = Items.read(workspace.path("z.csv"));
        assertThat(written.featureNames()).containsExactly("z0", "z1", "z2", "z3", "sd0", "sd1", "sd2", "sd3");
        assertThat(written.ids()).isEqualTo(model.embedding().ids());
        assertThat(written.row(7))
                .startsWith(model.embedding().mean(7))
                .endsWith(model.embedding().sd(7));
    }

    @Test
    void embedScalesNewItemsByAQuestion() {
        workspace.succeed("embed --model ~/m.opbn --items ~/new --question shape --out ~/z.npy");
        Items written = Items.read(workspace.path("z.npy"));
        assertThat(written.size()).isEqualTo(3);
        assertThat(written.row(2))
                .isEqualTo(model.embed(Items.read(workspace.path("new"))).coordinates(2, "shape"));
    }

    @Test
    void predictKeepsTheRowsOrderAndSpellingOverBothKindsOfItem() throws IOException {
        workspace.write(
                "ask.csv",
                "anchor,closer,farther,question",
                "item-0031,item-0001,item-0002,shape",
                "item-0001,item-0001,item-0002,shape",
                "item-0031,item-0002,item-0001,shape");
        Workspace.Result result = workspace.succeed("predict --model ~/m.opbn --items ~/new --judgments ~/ask.csv");
        List<String> rows = result.lines();
        assertThat(rows).hasSize(3).startsWith("anchor,closer,farther,question,probability");
        assertThat(rows.get(1)).startsWith("item-0031,item-0001,item-0002,shape,");
        assertThat(lastNumber(rows.get(1)) + lastNumber(rows.get(2))).isCloseTo(1, within(1e-6));
        assertThat(result.err()).contains("twice");
    }

    @Test
    void evaluateAgreesWithPredict() throws IOException {
        String inputs = " --model ~/m.opbn --items ~/items --judgments ~/judgments.csv";
        double logLoss = workspace.succeed("predict" + inputs).lines().stream()
                .skip(1)
                .mapToDouble(row -> -Math.log(lastNumber(row)))
                .average()
                .orElseThrow();
        assertThat(workspace
                        .succeed("evaluate --json" + inputs)
                        .json()
                        .at("/overall/logLoss/value")
                        .asDouble())
                .isCloseTo(logLoss, within(1e-5));
        assertThat(workspace.succeed("evaluate" + inputs).out()).contains("shape", "colour", "(all)", "raw features");
    }

    @Test
    void theNearestNeighbourHasTheLeastDistance() throws IOException {
        JsonNode found = workspace
                .succeed("neighbors --model ~/m.opbn --question colour --id item-0000 -k 3 --json")
                .json();
        workspace.succeed("distances --model ~/m.opbn --question colour --out ~/d.csv");
        Items matrix = Items.read(workspace.path("d.csv"));
        float[] row = matrix.row(0);
        int nearest = IntStream.range(1, 30)
                .boxed()
                .min(Comparator.comparingDouble(i -> row[i]))
                .orElseThrow();
        assertThat(matrix.featureNames()).isEqualTo(matrix.ids());
        assertThat(found).hasSize(3);
        assertThat(found.at("/0/id").asText()).isEqualTo(FIRST);
        assertThat(found.at("/0/neighbor").asText()).isEqualTo(matrix.ids().get(nearest));
    }

    @ParameterizedTest
    @CsvSource({"all, 32", "training, 30", "items, 2"})
    void neighborsLookWhereTheyAreTold(String among, int each) {
        assertThat(workspace
                        .succeed("neighbors --model ~/m.opbn --items ~/new --question shape -k 99 --among " + among)
                        .lines())
                .hasSize(1 + 3 * each);
    }

    @Test
    void transferAndSampleDrawSheets() throws IOException {
        workspace.succeed(
                "transfer --model ~/m.opbn --question shape --base item-0001 --donor item-0002 item-0003 --out ~/t.png");
        workspace.succeed("sample --model ~/m.opbn --count 5 --out ~/s.png");
        assertThat(ImageIO.read(workspace.path("t.png").toFile()).getWidth()).isGreaterThan(3 * 96);
        assertThat(ImageIO.read(workspace.path("s.png").toFile()).getHeight()).isGreaterThan(2 * 96);
    }

    @Test
    void suggestGivesDistinctTripletsWithOrWithoutAModel() {
        for (String source : List.of("--model ~/m.opbn", "--items ~/items")) {
            List<String> rows = workspace
                    .succeed("suggest --count 20 --judgments ~/judgments.csv " + source)
                    .lines();
            assertThat(rows).hasSize(21).doesNotHaveDuplicates().startsWith("anchor,left,right,question");
            assertThat(rows).anyMatch(row -> row.endsWith(",shape")).anyMatch(row -> row.endsWith(",colour"));
        }
    }

    @Test
    void suggestGivesOtherKindsOfTrial() {
        for (String source : List.of("--model ~/m.opbn", "--items ~/items")) {
            assertThat(workspace
                            .succeed("suggest --count 4 --kind ranking --options 3 " + source)
                            .lines())
                    .hasSize(5)
                    .startsWith("anchor,option1,option2,option3,question")
                    .allMatch(row -> row.split(",", -1).length == 5);
            assertThat(workspace
                            .succeed("suggest --count 4 --kind odd-one-out " + source)
                            .lines())
                    .startsWith("a,b,c,question");
        }
    }

    @Test
    void suggestWarnsWhenTheCandidatesRunOut() throws IOException {
        workspace.write("some.csv", "anchor,left,right,question", "item-0001,item-0002,item-0003,shape");
        Workspace.Result result = workspace.succeed("suggest --model ~/m.opbn --count 5 --candidates ~/some.csv");
        assertThat(result.lines()).hasSize(2);
        assertThat(result.err()).contains("Only 1 triplet");
    }

    @Test
    void infoShowsAndExportsTheMasks() throws IOException {
        assertThat(workspace
                        .succeed("info --model ~/m.opbn --masks ~/masks.csv")
                        .out())
                .contains("30 items", "16 x 16", "z3", "--dimensions 4");
        assertThat(workspace.read("masks.csv")).hasSize(3).startsWith("question,z0,z1,z2,z3");
        assertThat((float) lastNumber(workspace.read("masks.csv").get(1))).isEqualTo(model.mask("shape")[3]);
    }

    @ParameterizedTest
    @CsvSource({
        "neighbors --id item-0000, --question",
        "neighbors --question shape --id itme-0000.png, item-0000.png",
        "embed --question shap, shape",
        "embed --out ~/m.opbn, would destroy an input",
        "sample, --out FILE.png",
        "sample --count 0, at least 1",
        "predict --judgments ~/judgments.csv --out ~/p.npy, .csv",
        "info --group-masks ~/g.csv, --mask-by",
        "info --masks ~/g.csv --annotators ~/g.csv, Two outputs",
        "transfer --items ~/items --question shape --base item-0001 --donor item-0002 --out ~/items/item-0001.png, would destroy"
    })
    void mistakesAreRefusedWithTheMend(String command, String message) {
        assertThat(workspace.refuse(command + " --model ~/m.opbn")).contains(message);
    }

    @Test
    void aDamagedModelOrImageLeavesAnOlderOutput() throws IOException {
        byte[] bytes = Files.readAllBytes(workspace.path("m.opbn"));
        bytes[bytes.length / 2] ^= 1;
        Files.write(workspace.path("damaged.opbn"), bytes);
        Files.createDirectory(workspace.path("cut"));
        Files.write(
                workspace.path("cut/half.png"),
                Arrays.copyOf(Files.readAllBytes(workspace.path("items/" + FIRST)), 100));
        workspace.write("old.csv", "older");

        assertThat(workspace.refuse("embed --model ~/damaged.opbn --out ~/old.csv"))
                .contains("damaged.opbn");
        assertThat(workspace.refuse("embed --model ~/m.opbn --items ~/cut --out ~/old.csv"))
                .contains("half.png");
        assertThat(workspace.read("old.csv")).containsExactly("older");
    }

    private static double lastNumber(String row) {
        return Double.parseDouble(row.substring(row.lastIndexOf(',') + 1));
    }
}
