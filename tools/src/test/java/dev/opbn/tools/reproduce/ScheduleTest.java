package dev.opbn.tools.reproduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.datasets.InputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScheduleTest {
    @TempDir
    Path folder;

    private final List<String> done = new ArrayList<>();
    private final StringWriter out = new StringWriter();
    private String stopAt = "";

    private Experiment experiment(String condition) {
        return new Experiment("same name", Map.of("condition", condition), seed -> {
            if (stopAt.equals(condition + seed)) {
                throw new CancellationException();
            }
            done.add(condition + seed);
            return Map.of("error", 2.0 * seed);
        });
    }

    private TableDesign table(String name, String... conditions) {
        return table(
                name,
                Stream.of(conditions)
                        .map(c -> new TableDesign.Row(List.of(c), experiment(c), 1.25))
                        .toList());
    }

    private static TableDesign table(String name, List<TableDesign.Row> rows) {
        return new TableDesign(
                name, "Title", List.of("model"), List.of(new TableDesign.Column("error", "error %", 1)), rows, "Note.");
    }

    private void run(int seeds, TableDesign... tables) {
        new Schedule(
                        new Runs(folder),
                        seeds,
                        folder::resolve,
                        new PrintWriter(out),
                        new PrintWriter(Writer.nullWriter()))
                .run(List.of(tables), () -> done.add("figures"));
    }

    @Test
    void everyRowGetsOneSeedBeforeAnyGetsTwoAndSharedRowsRunOnce() {
        run(2, table("1", "a", "b"), table("2", "b", "c"));

        assertThat(done).containsExactly("a1", "b1", "c1", "figures", "a2", "b2", "c2");
    }

    @Test
    void aStoppedRunLeavesItsTableSoFarAndGoesOnWhereItStopped() {
        stopAt = "b2";
        assertThatThrownBy(() -> run(2, table("1", "a", "b"))).isInstanceOf(CancellationException.class);
        assertThat(folder.resolve("1.md")).content().contains("One seed.");
        assertThat(out.toString()).isEmpty();

        stopAt = "";
        done.clear();
        run(2, table("1", "a", "b"));

        assertThat(done).containsExactly("figures", "b2");
        assertThat(out.toString()).containsOnlyOnce("Title").contains("2 seeds");
    }

    @Test
    void aTableGivesTheMeanAndSpreadBesideThePapersFigure() throws IOException {
        run(3, table("1", "a"));

        String markdown = """
                ### Title

                | model |   error % | paper |
                | ----- | --------: | ----: |
                | a     | 4.0 ± 2.0 |  1.25 |

                Note.
                Mean ± standard deviation of 3 seeds.
                """;
        assertThat(Files.readString(folder.resolve("1.md"))).isEqualTo(markdown);
        assertThat(out.toString()).startsWith(markdown);
        assertThat(Files.readAllLines(folder.resolve("1.csv")))
                .containsExactly("model,measure,mean,sd,seeds,diverged,paper", "a,error,4.0,2.0,3,0,1.25");
    }

    @Test
    void aDivergedRunIsMarked() {
        Experiment diverging = new Experiment("a", Map.of(), seed -> Map.of("error", 50.0, Experiment.DIVERGED, 1.0));

        run(1, table("1", List.of(new TableDesign.Row(List.of("a"), diverging))));

        assertThat(out.toString()).contains("a (1 run diverged)");
    }

    @Test
    void aDamagedRunIsNamed() throws IOException {
        run(1, table("1", "a"));
        Path saved;
        try (Stream<Path> files = Files.list(folder)) {
            saved = files.filter(file -> file.toString().endsWith(".json"))
                    .findFirst()
                    .orElseThrow();
        }
        Files.writeString(saved, "{\"measures\": {");

        assertThatThrownBy(() -> run(1, table("1", "a")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(saved.toString(), "Delete it");
    }
}
