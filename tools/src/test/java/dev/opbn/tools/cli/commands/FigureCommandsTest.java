package dev.opbn.tools.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.tools.Workspace;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Twelve items in three families, which two groups of people sort and compare. The late group puts c3 with the b's. */
class FigureCommandsTest {
    private static final List<String> PILES = List.of("Sweet; <fruit>", "sour", "G3");

    private static Workspace work;

    @BeforeAll
    static void train(@TempDir Path folder) throws IOException {
        work = new Workspace(folder).withTable();
        List<String> sorts = new ArrayList<>(List.of("annotator,group,item,pile"));
        List<String> triplets = new ArrayList<>(List.of("annotator,group,anchor,closer,farther"));
        Random random = new Random(1);
        for (int person = 0; person < 10; person++) {
            String who = "s" + person + (person < 7 ? ",early," : ",late,");
            for (int item = 0; item < 12; item++) {
                sorts.add(who + id(item) + "," + PILES.get(family(person, item)));
            }
            for (int trial = 0; trial < 300; trial++) {
                int[] shown = random.ints(0, 12).distinct().limit(3).toArray();
                int anchor = family(person, shown[0]);
                if (anchor == family(person, shown[1]) || anchor != family(person, shown[2])) {
                    triplets.add(who + id(shown[0]) + "," + id(shown[1]) + "," + id(shown[2]));
                }
            }
        }
        Files.write(work.path("sorts.csv"), sorts);
        Files.write(work.path("triplets.csv"), triplets);
        work.succeed(
                "train --judgments ~/triplets.csv --where group=early --out ~/families.opbn --steps 200 --dimensions 4");
        work.succeed("train --judgments ~/answers.csv --out ~/line.opbn --steps 200 --dimensions 4");
    }

    private static int family(int person, int item) {
        return item == 11 && person >= 7 ? 1 : item / 4;
    }

    private static String id(int item) {
        return "abc".charAt(item / 4) + "" + item % 4;
    }

    @Test
    void theFirstDimensionOfALineHasItsEndsAndFollowsItsAttribute() throws IOException {
        JsonNode first = work.succeed(
                        "dimensions --model ~/line.opbn --labels ~/table.csv --json --out ~/d.svg --out ~/d.csv")
                .json()
                .at("/dimensions/0");
        double correlation = first.at("/attributes/0/correlation").asDouble();
        assertThat(Math.abs(correlation)).isGreaterThan(0.9);
        assertThat(first.get(correlation > 0 ? "highest" : "lowest").toString()).contains("p19", "p18");
        assertThat(first.get(correlation > 0 ? "lowest" : "highest").toString()).contains("p0");
        assertThat(first.at("/attributes/1/clear").asBoolean()).isFalse();
        assertThat(work.read("d.csv").get(0)).isEqualTo("dimension,share,stability,lowest,highest,r x,r y");
        assertThat(texts("d.svg")).contains("Dimension 1").anyMatch(text -> text.contains("Follows x ("));
    }

    @Test
    void aMapShowsTheDimensionsThatDimensionsNumbers() throws IOException {
        work.succeed("dimensions --model ~/families.opbn --count 2 --scores ~/scores.csv");
        work.succeed("map --model ~/families.opbn --out ~/usual.csv");
        work.succeed("map --model ~/families.opbn --axes 2,1 --out ~/turned.csv --out ~/turned.svg");
        assertThat(column("turned.csv", 1)).containsExactly(column("scores.csv", 2), within(1e-4));
        assertThat(column("turned.csv", 2)).containsExactly(column("scores.csv", 1), within(1e-4));
        assertThat(DoubleStream.of(column("usual.csv", 1)).map(Math::signum).toArray())
                .isEqualTo(DoubleStream.of(column("scores.csv", 1))
                        .map(Math::signum)
                        .toArray());
        assertThat(texts("turned.svg")).containsSubsequence("Dimension 2", "Dimension 1");
    }

    @Test
    void onlyAnAttributeThatTheMapPredictsGetsAnArrow() throws IOException {
        String notes = work.succeed("map --model ~/line.opbn --labels ~/table.csv --out ~/arrows.svg")
                .err();
        assertThat(texts("arrows.svg"))
                .anyMatch(text -> text.matches("x \\((0\\.9\\d|1\\.00)\\)"))
                .noneMatch(text -> text.startsWith("y ("));
        assertThat(notes).contains("too little of \"y\"");
    }

    @Test
    void theTreeHasTheFamiliesUnderTheirPilesNames() throws IOException {
        work.succeed("map --model ~/families.opbn --judgments ~/sorts.csv --as tree --out ~/tree.csv --out ~/tree.svg");
        List<String> families = work.read("tree.csv").stream()
                .filter(row -> row.startsWith("4,"))
                .toList();
        assertThat(families)
                .hasSize(3)
                .anyMatch(row -> row.matches(".*,\"?<fruit>; sweet\"?,\"?(a\\d(; )?){4}\"?"))
                .anyMatch(row -> row.matches(".*,,\"?(c\\d(; )?){4}\"?"));
        assertThat(texts("tree.svg"))
                .contains("sweet (10)", "&lt;fruit&gt; (10)", "a0")
                .noneMatch(text -> text.contains("g3"));
    }

    @Test
    void theMatrixCountsSortsAndElseAsksTheModel() throws IOException {
        JsonNode counted = work.succeed(
                        "map --model ~/families.opbn --judgments ~/sorts.csv --as matrix --json --out ~/matrix.svg")
                .json();
        assertThat(counted.get("sorts").asInt()).isEqualTo(10);
        assertThat(share(counted, "c3", "b0")).isCloseTo(0.3, within(1e-6));
        assertThat(share(counted, "c0", "c3")).isCloseTo(0.7, within(1e-6));
        assertThat(share(counted, "a0", "b0")).isZero();

        JsonNode modelled =
                work.succeed("map --model ~/line.opbn --as matrix --json").json();
        assertThat(share(modelled, "p2", "p3")).isGreaterThan(0.7);
        assertThat(share(modelled, "p0", "p19")).isLessThan(0.1);
    }

    @Test
    void panelsLieOnEachOtherButForTheItemThatMoves() throws IOException {
        JsonNode panels = work.succeed(
                        "map --model ~/families.opbn --judgments ~/triplets.csv --by group --json --out ~/by.svg")
                .json();
        double[] shifts = IntStream.range(0, 12)
                .mapToDouble(item ->
                        place(panels.at("/early/points/" + item)).distance(place(panels.at("/late/points/" + item))))
                .toArray();
        assertThat(panels.at("/late/points/11/id").asText()).isEqualTo("c3");
        assertThat(Arrays.stream(shifts).limit(11)).allMatch(shift -> shift < shifts[11] / 3);
        assertThat(texts("by.svg")).contains("early", "late");
    }

    @Test
    void drawsKeepTheFamiliesAndTheLineButNotWhatTheAnswersLeaveOpen() throws IOException {
        JsonNode tree =
                work.succeed("map --model ~/families.opbn --as tree --json").json();
        Map<Integer, List<Double>> bySize = new HashMap<>();
        for (JsonNode branch : tree.get("branches")) {
            bySize.computeIfAbsent(
                            branch.get("end").asInt() - branch.get("first").asInt(), size -> new ArrayList<>())
                    .add(branch.get("share").asDouble());
        }
        assertThat(bySize.get(4)).hasSize(3).allMatch(share -> share > 0.8);
        assertThat(bySize.get(2)).isNotEmpty().allMatch(share -> share < 0.8).anyMatch(share -> share < 0.5);

        JsonNode axes =
                work.succeed("dimensions --model ~/line.opbn --count 4 --json").json();
        assertThat(axes.at("/dimensions/0/stability").asDouble()).isGreaterThan(0.95);
        assertThat(axes.at("/dimensions/3/stability").asDouble()).isBetween(0.1, 0.8);
    }

    @Test
    void aModelWithoutAPosteriorClaimsNoShares() throws IOException {
        work.succeed("train --judgments ~/answers.csv --variant metric --out ~/metric.opbn" + Workspace.QUICK);
        JsonNode tree =
                work.succeed("map --model ~/metric.opbn --as tree --json").json();
        assertThat(tree.at("/branches/0/share").isNull()).isTrue();
    }

    @Test
    void eachPersonGetsAPanel() throws IOException {
        work.succeed("map --model ~/families.opbn --by annotator --out ~/people.csv --out ~/people.svg");
        assertThat(work.read("people.csv")).hasSize(1 + 7 * 12).startsWith("panel,id,x,y,sd_x,sd_y,correlation");
        assertThat(texts("people.svg")).contains("s0", "s6");
    }

    @Test
    void photosKeepTheirShapeAndAnItemWithoutOneGetsItsName() throws IOException {
        Path photos = Files.createDirectory(work.path("photos"));
        ImageIO.write(
                new BufferedImage(90, 30, BufferedImage.TYPE_INT_RGB),
                "png",
                photos.resolve("a0.png").toFile());
        work.succeed("map --model ~/families.opbn --items ~/photos --width 50.8 --out ~/photo.svg --out ~/photo.PNG");
        assertThat(Pattern.compile("<image[^>]* height=\"([\\d.]+)\" width=\"([\\d.]+)\"")
                        .matcher(Files.readString(work.path("photo.svg")))
                        .results()
                        .map(image -> Double.parseDouble(image.group(2)) / Double.parseDouble(image.group(1))))
                .singleElement()
                .matches(proportion -> Math.abs(proportion - 3) < 0.01);
        assertThat(texts("photo.svg")).contains("a1").doesNotContain("a0");
        assertThat(ImageIO.read(work.path("photo.PNG").toFile()).getWidth()).isCloseTo(2 * 600, within(1));
    }

    @Test
    void whatCannotBeDrawnIsNamedAndLeavesNoFile() {
        String map = "map --model ~/families.opbn --out ~/no.svg ";
        assertThat(work.refuse(map + "--colour-by kind")).contains("no label \"kind\"");
        assertThat(work.refuse(map + "--axes 1,99")).contains("no dimension 99");
        assertThat(work.refuse(map + "--axes 0,1")).contains("such as 1,3");
        assertThat(work.refuse(map + "--as tree --axes 1,3")).contains("not for a tree");
        assertThat(work.refuse(map + "--by group")).contains("needs the --judgments");
        assertThat(work.refuse(map + "--marks pictures")).contains("no pictures");
        assertThat(work.path("no.svg")).doesNotExist();
    }

    private static Point2D place(JsonNode point) {
        return new Point2D.Double(point.get("x").asDouble(), point.get("y").asDouble());
    }

    private static double share(JsonNode matrix, String one, String other) {
        List<String> ids = new ArrayList<>();
        matrix.at("/tree/ids").forEach(id -> ids.add(id.asText()));
        return matrix.get("shares")
                .get(ids.indexOf(one))
                .get(ids.indexOf(other))
                .asDouble();
    }

    private static double[] column(String file, int column) throws IOException {
        return work.read(file).stream()
                .skip(1)
                .mapToDouble(row -> Double.parseDouble(row.split(",", -1)[column]))
                .toArray();
    }

    private static List<String> texts(String svg) throws IOException {
        return Pattern.compile("<tspan[^>]*>([^<]*)")
                .matcher(Files.readString(work.path(svg)))
                .results()
                .map(text -> text.group(1))
                .toList();
    }
}
