package dev.opbn.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's examples as they are written, except that training is cut short. */
@DisabledOnOs(OS.WINDOWS)
class DocsIT {
    private static final String PROGRAM = """
            import dev.opbn.*;
            import dev.opbn.autograd.*;
            import dev.opbn.datasets.*;
            import dev.opbn.pretrained.*;
            import dev.opbn.settings.*;
            import java.awt.image.BufferedImage;
            import java.nio.file.Files;
            import java.nio.file.Path;
            import java.util.List;
            import java.util.concurrent.atomic.AtomicBoolean;
            import java.util.stream.IntStream;
            import org.ejml.data.FMatrixRMaj;

            class Examples {
                public static void main(String[] args) throws Exception {
                    %s
                    System.out.println(nearest.size() + " neighbours, slope " + Math.round(line.parameters().get(0).value().get(0)));
                }
            }
            """;

    private Workspace workspace;

    @BeforeEach
    void writeTheFilesThatThePagesAssume(@TempDir Path folder) throws IOException {
        // A folder comes before a name on Hugging Face, so tiny networks stand in for the published ones.
        workspace = new Workspace(folder)
                .withNetwork("dinov2", "facebook/dinov2-small")
                .withNetwork("bert", "sentence-transformers/all-MiniLM-L6-v2");
        AnnotatedItems shapes = Shapes.generate(45, 1);
        List<String> ids =
                IntStream.range(0, 45).mapToObj(i -> "chair-" + i + ".png").toList();
        float[][] pixels = IntStream.range(0, 45).mapToObj(shapes.items()::row).toArray(float[][]::new);
        Items chairs = Items.ofImages(ids, pixels, shapes.items().imageShape().orElseThrow());
        int[] known = IntStream.range(0, 42).toArray();
        Shapes.write(chairs.select(known), workspace.path("photos"));
        Shapes.write(chairs.select(new int[] {42, 43, 44}), workspace.path("new-photos"));

        Attributes attributes = Attributes.of(ids)
                .withClasses("style", shapes.attributes().text("shape"))
                .withClasses("colour", shapes.attributes().text("colour"))
                .select(known);
        Files.write(
                workspace.path("chairs.csv"),
                IntStream.rangeClosed(-1, 41)
                        .mapToObj(i -> i < 0 ? "id,price" : ids.get(i) + "," + i)
                        .toList());
        Oracles.simulate(attributes, attributes.names(), 200, 0, 0).write(workspace.path("answers.csv"));
        for (int round = 1; round <= 2; round++) {
            writeRound(Oracles.simulate(attributes, attributes.names(), 100, 0.1, round), "round-" + round + ".csv");
        }
    }

    private void writeRound(Judgments answers, String name) throws IOException {
        List<String> rows = new ArrayList<>(List.of("anchor,left,right,question,choice,annotator"));
        Ids ids = answers.ids();
        for (int row = 0; row < answers.size(); row++) {
            String question = answers.questions().get(answers.question(row));
            rows.add(String.join(
                    ",",
                    ids.get(answers.anchor(row)),
                    ids.get(answers.farther(row)),
                    ids.get(answers.closer(row)),
                    question,
                    "right",
                    "p0" + row % 4));
        }
        Files.write(workspace.path(name), rows);
    }

    @Test
    void commandsRunOnADemoWhoseMaskedModelHalvesTheVaesError() throws Exception {
        Matcher errors = Pattern.compile("\\(all\\) +([\\d.]+)% +([\\d.]+)%").matcher(runShellBlocks("commands.md"));
        assertThat(errors.find()).isTrue();
        assertThat(Double.parseDouble(errors.group(1))).isLessThan(Double.parseDouble(errors.group(2)) / 2);
        assertThat(workspace.path("opbn-demo").toFile().list())
                .contains("report.html", "reconstructions.png", "masks.png", "transfer.png");
    }

    @Test
    void theWorkedExampleEndsAtAFigure() throws Exception {
        List<String> sorts = new ArrayList<>(List.of("annotator,group,question,item,pile"));
        for (int person = 0; person < 8; person++) {
            for (int item = 0; item < 9; item++) {
                String group = person < 4 ? "sighted" : "blind";
                sorts.add("p" + person + "," + group + ",colour,animal" + item + "," + (item + person) / 4);
            }
        }
        Files.write(workspace.path("sorts.csv"), sorts);
        assertThat(runShellBlocks("analysis.md")).contains("sighted (4), blind (4)");
        assertThat(workspace.path("groups.svg")).isNotEmptyFile();
    }

    @Test
    void theGuideEndsAtNeighbours() throws Exception {
        Files.copy(workspace.path("round-1.csv"), workspace.path("more-answers.csv"));
        assertThat(runShellBlocks("guide.md")).contains("chair-17.png,5,", "chair-44.png,5,");
    }

    @Test
    void networksReadPhotosDescriptionsAndWords() throws Exception {
        Files.write(
                workspace.path("products.csv"),
                IntStream.rangeClosed(-1, 41)
                        .mapToObj(i -> i < 0 ? "id,description" : "chair-" + i + ".png,a chair with " + i + " legs")
                        .toList());
        workspace.write("words.csv", "anchor,closer,farther", "cat,dog,oak", "oak,elm,dog", "elm,oak,cat");
        assertThat(runShellBlocks("pretrained.md")).contains("rocking chair,3,");
        assertThat(workspace.read("new.csv")).hasSize(4);
        assertThat(workspace.read("features.csv")).hasSize(43);
    }

    @Test
    void theStudyEndsAtAReport() throws Exception {
        runShellBlocks("study.md");
        assertThat(workspace.read("ask-2.csv")).hasSize(201);
        assertThat(workspace.path("study.html")).isNotEmptyFile();
    }

    @Test
    void theLibrarysExamplesRun() throws Exception {
        String examples =
                blocks("library.md", "java").replace("Opbn.trainer()", "Opbn.trainer().with(Setting.STEPS, 10)");
        workspace.write("Examples.java", PROGRAM.formatted(examples));
        List<String> command = List.of(BuiltJar.JAVA, "-XX:TieredStopAtLevel=1", "-cp", BuiltJar.JAR, "Examples.java");
        assertThat(BuiltJar.finish(
                        workspace, BuiltJar.process(workspace, command).start(), 0))
                .contains("10 neighbours, slope 2");
    }

    private String runShellBlocks(String page) throws IOException, InterruptedException {
        ProcessBuilder shell = BuiltJar.process(workspace, List.of("sh", "-ec", Batch.of(blocks(page, "sh"))));
        shell.environment()
                .putAll(Map.of(
                        "JAVA",
                        BuiltJar.JAVA,
                        "BATCH_PATH",
                        BuiltJar.JAR
                                + File.pathSeparator
                                + Path.of("target", "test-classes").toAbsolutePath(),
                        "QUEUE",
                        workspace.path("queue").toString()));
        return BuiltJar.finish(workspace, shell.start(), 0);
    }

    private static String blocks(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("..", "docs", page)))
                .results()
                .map(block -> block.group(1))
                .filter(code -> !code.contains("org.apache.spark")) // .ci/spark runs that one
                .collect(Collectors.joining());
    }
}
