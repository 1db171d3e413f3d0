package dev.opbn.tools.cli.commands;

import static dev.opbn.tools.Workspace.QUICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.tools.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Twelve items on a grid of 4 x 3. */
class AnalysisCommandsTest {
    private static final int ITEMS = 12;
    private static Workspace workspace;

    /** Group a goes by the grid, and group b swaps its corners 0 and 11. "=1+1" always presses the left key, and fast. */
    @BeforeAll
    static void writeAStudy(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder);
        Random random = new Random(1);
        List<String> rows = new ArrayList<>(List.of("anchor,left,right,choice,annotator,group,rt"));
        for (int person = 0; person < 13; person++) {
            boolean careless = person == 12;
            boolean swaps = person % 2 == 1;
            String who = "," + (careless ? "=1+1" : "p" + person) + (swaps ? ",b," : ",a,") + (careless ? 200 : 1500);
            for (int trial = 0; trial < 80; trial++) {
                int[] p = random.ints(0, ITEMS).distinct().limit(3).toArray();
                double lead = distance(p[0], p[2], swaps) - distance(p[0], p[1], swaps) + 0.4 * random.nextGaussian();
                rows.add(p[0] + "," + p[1] + "," + p[2] + (careless || lead > 0 ? ",left" : ",right") + who);
            }
            rows.add("3,5,3," + (careless ? "left" : "right") + who);
        }
        workspace.write("answers.csv", rows.toArray(String[]::new));
        workspace.write(
                "grid.csv",
                "id,x,y",
                IntStream.range(0, ITEMS)
                        .mapToObj(i -> i + "," + i % 4 + "," + i / 4)
                        .collect(Collectors.joining("\n")));
        writeMatrix("grid-matrix.csv", false);
        writeMatrix("swapped-matrix.csv", true);
        workspace.succeed(
                "train --judgments ~/grid-matrix.csv --out ~/grid.opbn --validation 0 --steps 150 --dimensions 6");
    }

    private static double distance(int one, int other, boolean swaps) {
        int a = swaps && one % 11 == 0 ? 11 - one : one;
        int b = swaps && other % 11 == 0 ? 11 - other : other;
        return Math.hypot(a % 4 - b % 4, Math.floorDiv(a, 4) - Math.floorDiv(b, 4));
    }

    private static void writeMatrix(String name, boolean swaps) throws IOException {
        List<String> rows = new ArrayList<>();
        rows.add(IntStream.range(0, ITEMS).mapToObj(i -> "," + i).collect(Collectors.joining()));
        for (int a = 0; a < ITEMS; a++) {
            int row = a;
            rows.add(a
                    + IntStream.range(0, ITEMS)
                            .mapToObj(b -> "," + (float) distance(row, b, swaps))
                            .collect(Collectors.joining()));
        }
        workspace.write(name, rows.toArray(String[]::new));
    }

    @Test
    void mapWritesAFigureAndATableInTheItemsOrder() throws IOException {
        Workspace.Result result = workspace.succeed("map --judgments ~/answers.csv --out ~/map.svg --out ~/map.csv");
        assertThat(result.out()).contains("13 people", "from the posterior", "Two dimensions are");
        assertThat(String.join("", workspace.read("map.svg"))).contains("<svg", ">11<");
        List<String> table = workspace.read("map.csv");
        assertThat(table.get(0)).isEqualTo("id,x,y,sd_x,sd_y,correlation");
        assertThat(table.stream().skip(1).map(row -> Integer.parseInt(row.split(",", -1)[0])))
                .hasSize(ITEMS)
                .isSorted();
        assertThat(table.stream().skip(1).map(row -> Double.parseDouble(row.split(",", -1)[3])))
                .allMatch(sd -> sd > 0.01 && sd < 1);
    }

    @Test
    void aMapOfAModelKeepsItsPlane() throws IOException {
        workspace.succeed(
                "train --judgments ~/grid-matrix.csv --out ~/plane.opbn --validation 0 --steps 20 --dimensions 2");
        Workspace.Result result = workspace.succeed("map --model ~/plane.opbn --items ~/grid.csv --json");

        assertThat(result.json().at("/loss/kept").asDouble()).isCloseTo(1, within(1e-6));
        assertThat(result.json().get("points")).hasSize(ITEMS);
    }

    @Test
    void aMapOfAnswersIsTrainingAndThenAMapOfTheModel() throws IOException {
        workspace.succeed("train --judgments ~/answers.csv --out ~/all.opbn");

        assertThat(workspace.succeed("map --judgments ~/answers.csv --json").json())
                .isEqualTo(workspace.succeed("map --model ~/all.opbn --json").json());
        assertThat(workspace
                        .succeed("info --model ~/all.opbn --json")
                        .json()
                        .get("annotators")
                        .findValuesAsText("verdict"))
                .contains("careless")
                .isEqualTo(workspace
                        .succeed("people --judgments ~/answers.csv --json")
                        .json()
                        .findValuesAsText("verdict"));

        workspace.succeed("embed --model ~/all.opbn --annotator p0 --out ~/p0.csv");
        workspace.succeed("embed --model ~/all.opbn --annotator p1 --out ~/p1.csv");
        assertThat(apart("p0.csv", 0, 1)).isLessThan(apart("p0.csv", 11, 1));
        assertThat(apart("p1.csv", 0, 1)).isGreaterThan(apart("p1.csv", 11, 1));
        assertThat(workspace.refuse("embed --model ~/all.opbn --annotator nobody"))
                .contains("nobody");
    }

    private static double apart(String embedded, int a, int b) throws IOException {
        String[] one = workspace.read(embedded).get(1 + a).split(",", -1);
        String[] other = workspace.read(embedded).get(1 + b).split(",", -1);
        return IntStream.range(1, one.length)
                .mapToDouble(h -> Math.pow(Double.parseDouble(one[h]) - Double.parseDouble(other[h]), 2))
                .sum();
    }

    @Test
    void mapRefusesWhatItCannotDraw() {
        assertThat(workspace.refuse("map --out ~/m.svg")).contains("--judgments", "--model");
        assertThat(workspace.refuse("map --judgments ~/answers.csv --out ~/m.pdf"))
                .contains(".svg, .png or .csv");
        assertThat(workspace.refuse("map --judgments ~/answers.csv --out ~/answers.csv"))
                .contains("destroy an input");
        assertThat(workspace.refuse("map --judgments a=" + workspace.path("answers.csv") + " b="
                        + workspace.path("grid-matrix.csv") + " --json"))
                .contains("\"a\", \"b\"", "--question");
    }

    @Test
    void compareFindsTheDifferenceAndTheItemsThatMoved() throws IOException {
        JsonNode contrast = workspace
                .succeed("compare --judgments ~/answers.csv --by group --json")
                .json()
                .at("/comparisons/0");
        assertThat(contrast.get("question").asText()).isEqualTo("similarity");
        assertThat(contrast.get("p").asDouble()).isLessThan(0.01);
        assertThat(contrast.get("correlation").asDouble())
                .isLessThan(contrast.get("chanceCorrelation").asDouble() - 0.2);
        assertThat(contrast.get("movers").findValuesAsText("id").subList(0, 2)).containsExactlyInAnyOrder("0", "11");
    }

    @Test
    void compareCorrelatesModelsMatricesAndFeatures() throws IOException {
        assertThat(correlation("--judgments ~/grid-matrix.csv --items ~/grid.csv"))
                .isCloseTo(1, within(1e-9));
        assertThat(correlation("--model ~/grid.opbn --model ~/grid.opbn")).isCloseTo(1, within(1e-9));
        assertThat(correlation("--model ~/grid.opbn --items ~/grid.csv")).isGreaterThan(0.7);
        assertThat(correlation("--model ~/grid.opbn --judgments ~/grid-matrix.csv"))
                .isGreaterThan(0.7);
        assertThat(correlation("--judgments ~/grid-matrix.csv ~/swapped-matrix.csv"))
                .isBetween(0.2, 0.6);
        assertThat(correlation("--judgments ~/answers.csv --where group=a --items ~/grid.csv"))
                .isGreaterThan(0.85);
    }

    @Test
    void compareScoresSeveralSpacesOnTheSameAnswers() throws IOException {
        workspace.write(
                "columns.csv",
                "id,x",
                IntStream.range(0, ITEMS).mapToObj(i -> i + "," + i % 2).collect(Collectors.joining("\n")));
        for (String answers : List.of("answers.csv --where group=a", "grid-matrix.csv")) {
            JsonNode scores = workspace
                    .succeed("compare --json --items ~/grid.csv --items ~/columns.csv --judgments ~/" + answers)
                    .json()
                    .at("/comparisons/0");

            assertThat(scores.get("spaces").findValuesAsText("name"))
                    .containsExactly(
                            workspace.path("grid.csv").toString(),
                            workspace.path("columns.csv").toString());
            assertThat(scores.at("/spaces/0/score/value").asDouble()).isGreaterThan(0.75);
            assertThat(scores.at("/differences/0/lead/low").asDouble()).isPositive();
            assertThat(scores.at("/differences/0/p").asDouble()).isLessThan(0.01);
        }
        assertThat(correlation("--items ~/grid.csv --items ~/columns.csv")).isLessThan(0.3);
        assertThat(workspace.refuse("compare --model ~/grid.opbn --items ~/grid.csv --items ~/columns.csv"))
                .contains("--judgments");
    }

    private static double correlation(String sides) throws IOException {
        JsonNode result = workspace.succeed("compare --json " + sides).json().at("/comparisons/0");
        assertThat(result.get("correlation").asDouble())
                .isBetween(result.get("low").asDouble(), result.get("high").asDouble());
        return result.get("correlation").asDouble();
    }

    @Test
    void compareRefusesWhatItCannotCompare() throws IOException {
        workspace.write("strangers.csv", "id,x", "u,1", "v,2");
        assertThat(workspace.refuse("compare --judgments ~/answers.csv")).contains("--by COLUMN");
        assertThat(workspace.refuse("compare --judgments ~/answers.csv --by site"))
                .contains("site");
        assertThat(workspace.refuse("compare --judgments ~/answers.csv --by group --where group=a"))
                .contains("1 group");
        assertThat(workspace.refuse("compare --judgments ~/answers.csv --by group --question size"))
                .contains("\"size\"");
        assertThat(workspace.refuse("compare --model ~/grid.opbn --items ~/strangers.csv"))
                .contains("share 0 items");
    }

    @Test
    void peopleShowsConductAndHandsItsExclusionsToTrain() throws IOException {
        JsonNode result = workspace
                .succeed("people --judgments ~/answers.csv --out ~/people.csv --json")
                .json();
        assertThat(result.get("excluded")).map(JsonNode::asText).containsExactly("=1+1");
        JsonNode careless = result.at("/people/12");
        assertThat(careless.get("verdict").asText()).isEqualTo("careless");
        assertThat(careless.get("leftShare").asDouble()).isEqualTo(1);
        assertThat(careless.get("medianTime").asDouble()).isEqualTo(200);
        assertThat(result.findValuesAsText("catchPassed")).endsWith("1", "0");
        assertThat(workspace.read("people.csv").get(13)).startsWith("'=1+1,yes,careless,");

        workspace.succeed("train --judgments ~/answers.csv --exclude ~/people.csv --out ~/kept.opbn" + QUICK);
        assertThat(workspace
                        .succeed("info --model ~/kept.opbn --json")
                        .json()
                        .get("annotators")
                        .findValuesAsText("name"))
                .hasSize(12)
                .doesNotContain("=1+1");
    }

    @Test
    void theResearcherHasTheLastWordOnExclusions() throws IOException {
        workspace.write("edited.csv", "id;Exclude", "p1;Yes", "p2;no", "p3;");
        assertThat(workspace
                        .succeed("people --judgments ~/answers.csv --exclude ~/edited.csv")
                        .out())
                .contains("p2 ", "p3 ")
                .doesNotContain("p1 ");
        workspace.write("unsure.csv", "id,exclude", "p1,maybe");
        assertThat(workspace.refuse("people --judgments ~/answers.csv --exclude ~/unsure.csv"))
                .contains("\"maybe\"", "yes or no");
        assertThat(workspace.refuse("people --judgments ~/answers.csv --exclude ~/grid.csv"))
                .contains("no column \"exclude\"");
        assertThat(workspace.refuse("people --judgments ~/grid-matrix.csv")).contains("annotator");
    }
}
