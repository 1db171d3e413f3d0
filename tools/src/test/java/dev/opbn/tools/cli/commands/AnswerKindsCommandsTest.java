package dev.opbn.tools.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.tools.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One model of answers of every kind, simulated from the column x of a table. */
class AnswerKindsCommandsTest {
    private static final String SHORT = " --steps 150 --dimensions 3 --triplet-batch 128 --threads 1 --validation 0";
    private static final String FILES =
            " --judgments ~/triplet.csv ~/odd-one-out.csv ~/quadruplet.csv ~/ranking.csv ~/rating.csv ~/sort.csv";
    private static Workspace workspace;

    @BeforeAll
    static void train(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder).withTable();
        for (String kind : List.of("triplet", "odd-one-out", "quadruplet", "ranking", "rating", "sort")) {
            int count = kind.equals("sort") ? 5 : 100;
            workspace.succeed("simulate --attributes ~/table.csv --question x --kind %s --count %d --out ~/%1$s.csv"
                    .formatted(kind, count));
        }
        workspace.succeed("train --out ~/m.opbn" + FILES + SHORT);
    }

    @ParameterizedTest
    @CsvSource({
        "odd-one-out, accuracy, accuracy (95%)",
        "quadruplet, accuracy, accuracy (95%)",
        "ranking, accuracy, pairs in the right order",
        "rating, correlation, Spearman (95%)",
        "sort, correlation, shares a pile"
    })
    void evaluateGivesTheFieldsMeasure(String kind, String measure, String text) throws IOException {
        String evaluate = "evaluate --model ~/m.opbn --judgments ~/" + kind + ".csv";
        assertThat(workspace.succeed(evaluate).out()).contains(text).doesNotContain("NaN", "error: \n");
        assertThat(workspace
                        .succeed(evaluate + " --json")
                        .json()
                        .at("/overall/" + measure + "/value")
                        .asDouble())
                .isGreaterThan(0.5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            odd-one-out | 200 | anchor,closer,farther,question,probability
            quadruplet  | 100 | closer1,closer2,farther1,farther2,question,probability
            ranking     | 100 | anchor,rank1,rank2,.*,question,probability
            rating      | 100 | a,b,(dis)?similarity,question,predicted,distance
            sort        | 950 | sort,annotator,a,b,same_pile,question,predicted,distance
            """)
    void predictKeepsEachKindsLayout(String kind, int rows, String header) {
        List<String> lines = workspace
                .succeed("predict --model ~/m.opbn --judgments ~/" + kind + ".csv")
                .lines();
        assertThat(lines.get(0)).matches(header);
        assertThat(lines.subList(1, lines.size()))
                .hasSize(rows)
                .allMatch(line -> line.matches(".*,x(,[-\\d.E]+){1,2}"));
    }

    @Test
    void predictNamesTheKindsOfAMixture() {
        List<String> lines =
                workspace.succeed("predict --model ~/m.opbn" + FILES).lines();
        assertThat(lines.get(0)).startsWith("kind,anchor,").endsWith(",question,probability,predicted,distance");
        assertThat(lines.stream().skip(1).map(line -> line.split(",", -1)[0]).distinct())
                .containsExactly("triplet", "quadruplet", "ranking", "rating", "sort");
    }

    @Test
    void aCurveOfRatingsIsOfSpearman() throws IOException {
        String curve = "curve --judgments ~/rating.csv --out ~/c.csv" + Workspace.QUICK;
        assertThat(workspace.succeed(curve).out()).contains("held-out Spearman").doesNotContain("accuracy");
        assertThat(workspace.read("c.csv").get(0)).isEqualTo("curve,answers,dimensions,spearman,low,high");
    }

    @Test
    void trainScoresTheRawFeaturesOnRatingsToo() throws IOException {
        String train = "train --items ~/table.csv --judgments ~/rating.csv --out ~/r.opbn" + Workspace.QUICK;
        assertThat(workspace.succeed(train).out())
                .contains("raw features' Spearman")
                .doesNotContain("accuracy");
    }
}
