package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.internal.table.Dialect;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.TableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The three rules of reading, over every folder of samples. A folder has files as people bring them, and a clean file
 * with the same answers unless they cannot be read.
 */
class SamplesTest {
    private static final Path SAMPLES = Path.of("src/test/resources/samples");

    /** The samples whose header or shape settles them. Every other one is in doubt, or contradicts its plain reading. */
    private static final Set<String> PLAIN = Set.of(
            "napping",
            "napping-two-header-rows",
            "napping-person-by-item",
            "numbers-above-only",
            "row-numbers-beside",
            "triangle-ragged-bare",
            "phylip-square",
            "tsv-plain-quotes",
            "bipolar-scale",
            "matrix-in-rows");

    @TempDir
    Path folder;

    static List<String> readable() throws IOException {
        try (Stream<Path> samples = Files.list(SAMPLES)) {
            return samples.filter(sample -> Files.exists(sample.resolve("clean.csv")))
                    .map(sample -> sample.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    private static List<Path> inputs(String sample) throws IOException {
        try (Stream<Path> files = Files.list(SAMPLES.resolve(sample))) {
            return files.filter(file -> !file.endsWith("clean.csv")).sorted().toList();
        }
    }

    private static Judgments clean(String sample) {
        return Judgments.read(SAMPLES.resolve(sample).resolve("clean.csv"));
    }

    @ParameterizedTest
    @MethodSource("readable")
    void withNoOptionsNothingIsDroppedOrMisread(String sample) throws IOException {
        Path[] files = inputs(sample).toArray(Path[]::new);
        if (PLAIN.contains(sample)) {
            assertThat(Follower.meaning(Judgments.read(files))).isEqualTo(Follower.meaning(clean(sample)));
        } else {
            assertRefused(() -> Judgments.read(files), "input");
        }
    }

    @ParameterizedTest
    @MethodSource("readable")
    void theFirstRefusalsAdviceReadsTheFileRightly(String sample) throws IOException {
        assertAdviceWorks(inputs(sample), clean(sample));
    }

    @ParameterizedTest
    @MethodSource("readable")
    void soDoesItForTheSameCellsInAWorkbook(String sample) throws IOException {
        List<Path> books = new ArrayList<>();
        for (Path file : inputs(sample)) {
            books.add(
                    file.toString().endsWith(".npy")
                            ? file
                            : new Fixtures(folder).workbook(books.size() + ".xlsx", Map.of("Data", cells(file))));
        }
        assertAdviceWorks(books, clean(sample));
    }

    @Test
    void aMarkdownFenceIsNoItem() throws IOException {
        String sample = "sort-column-per-pile";
        String fenced = "```csv\n" + Files.readString(inputs(sample).get(0)).strip() + "\n```\n";
        assertAdviceWorks(List.of(Files.writeString(folder.resolve("input.csv"), fenced)), clean(sample));
    }

    private static List<List<String>> cells(Path file) throws IOException {
        String text = Files.readString(file);
        char separator = text.contains("\t") ? '\t' : text.contains(",") || !text.contains(" ") ? ',' : ' ';
        return Dialect.of(TableFile.of(file, null), separator).rowsWhile((count, row) -> true).stream()
                .map(Row::cells)
                .toList();
    }

    private static void assertAdviceWorks(List<Path> files, Judgments clean) {
        Follower user = new Follower(clean.kind(0) != AnswerKind.RATING || clean.largerIsCloser(0));
        Optional<Judgments> read = user.read(files);
        assertThat(read.map(Follower::meaning)).as("after %s", user.refusals).contains(Follower.meaning(clean));
        assertThat(user.refusals).hasSizeLessThan(2);
    }

    @ParameterizedTest
    @CsvSource({"best-worst,best-worst trials", "jspsych-likert-json,holds JSON", "mturk-lists-in-cells,hold lists"})
    void whatCannotBeReadGetsItsCauseAndNoAdvice(String sample, String cause) throws IOException {
        Follower user = new Follower(true);
        assertThat(user.read(inputs(sample))).isEmpty();
        assertThat(user.refusals).singleElement().asString().contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            odd-one-out-by-name | anchor=stim1_name,closer=stim2_name,farther=stim3_name | "choice" looks like the person's choice
            sort-item-by-person | item=@1,pile=J1                                        | pile=J1..J5
            column-per-rater    | similarity=r2                                          | similarity=r1..r4
            raters-by-name      | similarity=Bob                                         | similarity=Ann..Di
            column-per-rater    | similarity=r1..r3                                      | leave out "r4"
            qualtrics-wide      | similarity=1_Q1..9_Q1                                  | leave out "10_Q1"
            napping             | item=@1,x=X1,y=Y1                                      | x=X3
            bare-integer-ratings| anchor,closer,farther                                  | 25 rows naming an item twice
            """)
    void optionsThatWouldDropAnswersAreRefusedToo(String sample, String columns, String cause) throws IOException {
        List<Judgments.Source> sources =
                List.of(new Judgments.Source(inputs(sample).get(0), null));
        assertRefused(
                () -> Judgments.read(sources, JudgmentOptions.defaults().columns(List.of(columns.split(",")))), cause);
    }

    @ParameterizedTest
    @CsvSource({"minus-one-no-answer,CODES,84", "zeros-for-missing,CODES,28", "export-beside-earlier,DUPLICATES,129"})
    void aDoubtCanBeAccepted(String sample, Doubt doubt, int answers) throws IOException {
        List<Judgments.Source> sources = inputs(sample).stream()
                .map(file -> new Judgments.Source(file, null))
                .toList();
        assertThat(Judgments.read(sources, JudgmentOptions.defaults().accept(doubt))
                        .size())
                .isEqualTo(answers);
    }

    @Test
    void oneOfSeveralLikeColumnsIsReadIfTheOthersAreSetAside() throws IOException {
        List<Judgments.Source> sources =
                List.of(new Judgments.Source(inputs("column-per-rater").get(0), null));
        JudgmentOptions one = JudgmentOptions.defaults().columns(List.of("similarity=r1", "ignore=r2.."));
        assertThat(Judgments.read(sources, one).size()).isEqualTo(28);
    }

    @Test
    void aStrayWordDoesNotTakeARaterOutOfTheAdvice() throws IOException {
        String text = Files.readString(inputs("column-per-rater").get(0)).replaceFirst("plum\t2", "plum\tunsure");
        Follower user = new Follower(true);
        assertThat(user.read(List.of(new Fixtures(folder).text("stray.txt", text))))
                .isEmpty();
        assertThat(user.refusals).last().asString().contains("line 2", "unsure");
    }

    @ParameterizedTest
    @ValueSource(strings = {"column-per-rater", "sort-item-by-person", "napping"})
    void aRowThatGroupsTheColumnsAndAColumnOfRemarksChangeNothing(String sample) throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Details", "", "Values")));
        for (List<String> row : cells(inputs(sample).get(0))) {
            rows.add(Stream.concat(row.stream(), Stream.of(rows.size() == 1 ? "Remarks" : "fine"))
                    .toList());
        }
        assertAdviceWorks(List.of(new Fixtures(folder).workbook("grouped.xlsx", Map.of("Data", rows))), clean(sample));
    }

    @Test
    void aSortWithAGapIsNoMatrix() throws IOException {
        String text = Files.readString(inputs("sort-item-by-person").get(0)).replaceFirst("fig,1", "fig,NA");
        assertRefused(() -> Judgments.read(new Fixtures(folder).text("gap.csv", text)), "pile=J1..J5");
    }
}
