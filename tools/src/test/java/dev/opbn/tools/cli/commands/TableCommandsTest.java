package dev.opbn.tools.cli.commands;

import static dev.opbn.tools.Workspace.QUICK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.Judgments;
import dev.opbn.tools.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a table of features, with a mask for each annotator. */
class TableCommandsTest {
    private static final String DATA = " --items ~/table.csv --judgments ~/answers.csv";
    private static Workspace workspace;

    @BeforeAll
    static void train(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder).withTable();
        workspace.succeed("train --out ~/m.opbn --mask-by annotator --validation 0" + DATA + QUICK);
    }

    @Test
    void checkNoticesReversedColumns() throws IOException {
        assertThat(workspace.succeed("check" + DATA).out()).contains("300 answers", "3 annotators", "No problem");
        Files.write(
                workspace.path("bare.csv"),
                workspace.read("answers.csv").stream()
                        .skip(1)
                        .map(row -> row.replaceFirst(",w.*", ""))
                        .toList());
        JsonNode audit = workspace
                .succeed("check --items ~/table.csv --judgments ~/bare.csv --columns anchor,farther,closer --json")
                .json();
        assertThat(audit.at("/warnings/0").asText()).contains("reversed");
    }

    @Test
    void annotatorsAndTheirMasksAreListed() throws IOException {
        assertThat(workspace
                        .succeed("evaluate --model ~/m.opbn --judgments ~/answers.csv")
                        .out())
                .contains("reliability", "w0", "w2");
        workspace.succeed("info --model ~/m.opbn --group-masks ~/g.csv --annotators ~/a.csv");
        assertThat(workspace.read("g.csv")).hasSize(4).anyMatch(row -> row.startsWith("similarity,w1,100,"));
        assertThat(workspace.read("a.csv")).hasSize(4).anyMatch(row -> row.startsWith("w1,100,"));
    }

    @Test
    void judgmentsWithoutTheGroupsColumnUseTheQuestionsMask() throws IOException {
        workspace.write("plain.csv", "anchor,closer,farther", "p1,p2,p9");
        assertThat(workspace
                        .succeed("predict --model ~/m.opbn --judgments ~/plain.csv")
                        .lines())
                .hasSize(2);
    }

    @Test
    void evaluateCanScoreTheTestRowsAlone() throws IOException {
        JsonNode scores = workspace
                .succeed("evaluate --model ~/m.opbn --test-where split=test --json" + DATA)
                .json();
        assertThat(scores.at("/overall/answers").asInt()).isEqualTo(60);
    }

    @Test
    void embedStreamsEveryRowInOrder() throws IOException {
        Files.write(
                workspace.path("many.csv"),
                Stream.concat(Stream.of("y,id,x"), IntStream.range(0, 1300).mapToObj(i -> "1,n" + i + "," + i % 20))
                        .toList());
        List<String> rows =
                workspace.succeed("embed --model ~/m.opbn --items ~/many.csv").lines();
        assertThat(rows).hasSize(1301);
        assertThat(rows.get(1300)).isEqualTo(rows.get(20).replace("n19", "n1299"));
    }

    @Test
    void anIdThatLooksLikeAFormulaStaysText() throws IOException {
        workspace.write("odd.csv", "id,x,y", "=1+1,1,2");
        assertThat(workspace
                        .succeed("embed --model ~/m.opbn --items ~/odd.csv")
                        .lines()
                        .get(1))
                .startsWith("'=1+1,");
        assertThat(workspace
                        .succeed("embed --model ~/m.opbn --items ~/odd.csv --raw-ids")
                        .lines()
                        .get(1))
                .startsWith("=1+1,");
    }

    @Test
    void transferAndSampleWriteTheTablesColumns() {
        assertThat(workspace.succeed("sample --model ~/m.opbn --count 3").lines())
                .hasSize(4)
                .startsWith("id,x,y");
        assertThat(workspace
                        .succeed("transfer --model ~/m.opbn --base p1 p2 --donor p9")
                        .lines()
                        .get(2))
                .startsWith("p2 + p9,");
        assertThat(workspace.refuse("sample --model ~/m.opbn --out ~/s.png")).contains("not images");
    }

    @Test
    void simulateAnswersFromAColumn() {
        workspace.succeed("simulate --attributes ~/table.csv --question x --count 50 --out ~/made.csv");
        Judgments made = Judgments.read(workspace.path("made.csv"));
        IntFunction<Integer> x = id -> Integer.parseInt(made.ids().get(id).substring(1));
        assertThat(IntStream.range(0, made.size())).hasSize(50).allMatch(row -> {
            int anchor = x.apply(made.anchor(row));
            return Math.abs(anchor - x.apply(made.closer(row))) < Math.abs(anchor - x.apply(made.farther(row)));
        });
    }

    @Test
    void curveWritesATableAndAPlot() throws IOException {
        String text = workspace
                .succeed("curve --out ~/c.csv --test-where split=test" + DATA + QUICK)
                .out();
        assertThat(text).contains("enough answers", "How many dimensions");
        assertThat(workspace.read("c.csv")).hasSize(10).anyMatch(row -> row.startsWith("dimensions,240,1,"));
        assertThat(ImageIO.read(workspace.path("c.png").toFile())).isNotNull();
    }

    @Test
    void theDemoSparesFilesThatAreNotItsOwn() throws IOException {
        Files.createDirectory(workspace.path("mine"));
        workspace.write("mine/judgments.csv", "precious");
        assertThat(workspace.refuse("demo --out ~/mine")).contains("judgments.csv");
        assertThat(workspace.read("mine/judgments.csv")).containsExactly("precious");
    }
}
