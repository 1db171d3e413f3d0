package dev.opbn.tools.cli.commands;

import static dev.opbn.tools.Workspace.QUICK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.Model;
import dev.opbn.tools.Workspace;
import dev.opbn.tools.cli.options.SettingOptions;
import dev.opbn.tools.cli.output.Numbers;
import dev.opbn.tools.cli.output.TableOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainCommandTest {
    private static final String TRAIN = "train --items ~/table.csv --judgments ~/answers.csv --out ~/m.opbn" + QUICK;
    private static final String SAMPLE = "train --judgments ~/answers.csv --dimensions 4 --threads 1";
    private Workspace workspace;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder).withTable();
    }

    @Test
    void auditsTrainsAndSummarises() {
        Workspace.Result result = workspace.succeed(TRAIN);
        assertThat(result.err()).contains("is more like", "Kernels: ", "step");
        assertThat(result.out()).contains("accuracy (95%)", "log loss (95%)", "raw features", "Dimensions used, of 4");
        assertThat(workspace.path("m.opbn.checkpoint")).doesNotExist();
        assertThat(Model.load(workspace.path("m.opbn")).summary().answers()).isEqualTo(300);
    }

    @Test
    void aSampledModelShowsItsDrawsAndAnUpdateHowFarTheItemsMoved() throws IOException {
        assertThat(workspace.succeed(SAMPLE + " --out ~/m.opbn").out()).doesNotContain("moved");
        Model model = Model.load(workspace.path("m.opbn"));
        assertThat(workspace.succeed("info --model ~/m.opbn").out())
                .contains(
                        model.embedding().drawCount() + " draws",
                        String.format(Locale.ROOT, "R-hat is %.2f", model.rHat().orElseThrow()))
                .doesNotContain("--hidden", "Masks");
        assertThat(workspace
                        .succeed("info --model ~/m.opbn --json")
                        .json()
                        .get("temperature")
                        .isNull())
                .isTrue();

        String printed = workspace
                .succeed(SAMPLE + " --from ~/m.opbn --seed 1 --out ~/newer.opbn")
                .out();
        double movement = Model.load(workspace.path("newer.opbn")).movement().orElseThrow();
        assertThat(movement).isBetween(0.001, 0.2);
        assertThat(printed).contains("the items moved by " + Numbers.percent(movement));
    }

    @Test
    void onlyUselessFeaturesAreSaidNotToPlaceNewItems() throws IOException {
        String train = SAMPLE + " --items ~/table.csv --out ~/m.opbn";
        assertThat(workspace.succeed(train).out())
                .contains("name a held-out item")
                .doesNotContain("not shown to place");

        Random random = new Random(1);
        Files.write(
                workspace.path("table.csv"),
                IntStream.range(-1, 20)
                        .mapToObj(i -> i < 0 ? "id,x,y" : "p" + i + "," + random.nextInt(99) + "," + random.nextInt(99))
                        .toList());
        assertThat(workspace.succeed(train).out()).contains("not shown to place new items");
    }

    @Test
    void testRowsAreScoredAndNotTrainedOn() throws IOException {
        JsonNode facts =
                workspace.succeed(TRAIN + " --test-where split=test --json").json();
        assertThat(facts.get("answers").asInt()).isEqualTo(240);
        assertThat(facts.at("/heldOut/0/kind").asText()).isEqualTo("TEST");
        assertThat(facts.at("/heldOut/0/model/overall/answers").asInt()).isEqualTo(60);
        assertThat(facts.at("/heldOut/0/rawFeatures/overall/logLoss/value").isNull())
                .isTrue();
    }

    @Test
    void laterOptionsOverrideAFileOfOptions() throws IOException {
        workspace.write("recipe.args", "# a comment", "--dimensions 3", "--link identity");
        JsonNode settings = workspace
                .succeed(TRAIN + " @~/recipe.args --dimensions 2 --json")
                .json()
                .get("settings");
        assertThat(settings.get("dimensions").asText()).isEqualTo("2");
        assertThat(settings.get("link").asText()).isEqualTo("identity");
        assertThat(SettingOptions.readRecipe(workspace.path("recipe.args")).asText())
                .isEqualTo(Map.of("dimensions", "3", "link", "identity"));
    }

    @Test
    void idsAloneTrainAndAFileCanNameItsQuestion() {
        workspace.succeed("train --judgments size=~/answers.csv --out ~/m.opbn" + QUICK);
        Model model = Model.load(workspace.path("m.opbn"));
        assertThat(model.questions()).containsExactly("size");
        assertThat(model.embedding().size()).isEqualTo(20);
    }

    @Test
    void aPlainVaeNeedsNoJudgments() {
        assertThat(workspace.refuse("train --items ~/table.csv --out ~/m.opbn")).contains("--judgments");
        workspace.succeed("train --items ~/table.csv --out ~/m.opbn --variant vae" + QUICK);
        assertThat(workspace.succeed("embed --model ~/m.opbn").lines()).hasSize(21);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            answers.csv | anchor,closer,farther/p1,p2,p3/p1,p2,p200 | line 3
            answers.csv | anchor,closer,farther                     | no judgments
            answers.csv | anchor,closer,farther/p1,p2,p3/p1,p2      | line 3
            table.csv   | id,x/p1,1/p1,2                            | "p1"
            table.csv   | id,x/p1,1/p2,1e400/p3,2                   | 1e400
            """)
    void badInputLeavesAnOlderModel(String file, String lines, String place) throws IOException {
        workspace.write("m.opbn", "older");
        workspace.write(file, lines.split("/"));
        assertThat(workspace.refuse(TRAIN)).contains(file, place);
        assertThat(workspace.read("m.opbn")).containsExactly("older");
        assertThat(workspace.folder().toFile().list()).containsOnly("m.opbn", "table.csv", "answers.csv");
    }

    @ParameterizedTest
    @CsvSource({
        "--out ~/answers.csv, would destroy an input",
        "--out ~/./table.csv, would destroy an input",
        "--out ~/none/m.opbn, there is no folder",
        "--steps many, steps",
        "--threads 0, --threads",
        "--test-where split, COLUMN=VALUE",
        "--test-where fold=1, fold",
        "--mask-by lab, lab"
    })
    void badOptionsAreRefusedBeforeTraining(String options, String message) {
        assertThat(workspace.refuse(TRAIN + " " + options)).contains(message);
        assertThat(workspace.run(TRAIN + " " + options).err()).doesNotContain(", step ");
    }

    @Test
    void awkwardDataTrainsToFiniteNumbersWithWarnings() throws IOException {
        Random random = new Random(1);
        List<String> table = new ArrayList<>(List.of("id,constant," + String.join(",", TableOutput.numbered("f", 99))));
        for (int item = 0; item < 9; item++) {
            table.add("p" + item + ",7,"
                    + random.ints(99, 0, 9).mapToObj(Integer::toString).collect(Collectors.joining(",")));
        }
        table.add(table.get(1).replace("p0", "twin"));
        Files.write(workspace.path("table.csv"), table);
        workspace.write(
                "answers.csv",
                "anchor,closer,farther,question",
                "p0,p1,p2,a",
                "p0,p2,p1,a",
                "p1,p0,twin,a",
                "p4,p5,p6,a",
                "p5,p4,p6,b",
                "p5,p5,p6,b");

        assertThat(workspace.succeed(TRAIN).err())
                .contains(
                        "identical",
                        "\"constant\"",
                        "thin: 1 answer",
                        "No judgment names 3",
                        "2 unconnected groups",
                        "twice");
        List<String> rows = workspace.succeed("embed --model ~/m.opbn --sds").lines();
        assertThat(rows).hasSize(11).noneMatch(row -> row.matches(".*(,,|,$|Infinity).*"));
    }

    @Test
    void divergingKeepsTheLastGoodModelAndAnyOlderOne() throws IOException {
        String wild =
                TRAIN + " --preset paper --activation silu --learning-rate 1e9 --mask-learning-rate 1e9 --steps 200";
        Workspace.Result first = workspace.run(wild);
        assertThat(first.code()).as(first.err()).isEqualTo(1);
        assertThat(first.err()).contains("Kept the last good model", "rate").doesNotContain("\tat ");
        assertThat(Model.load(workspace.path("m.opbn")).dimensions()).isEqualTo(4);

        workspace.write("m.opbn", "older");
        assertThat(workspace.run(wild).code()).isEqualTo(1);
        assertThat(workspace.read("m.opbn")).containsExactly("older");
        assertThat(Model.load(workspace.path("m.opbn.last-good")).dimensions()).isEqualTo(4);
    }
}
