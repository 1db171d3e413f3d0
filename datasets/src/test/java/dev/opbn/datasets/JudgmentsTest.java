package dev.opbn.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgmentsTest {
    @TempDir
    Path folder;

    /** Every ordering of every three of twelve items. */
    private static int[][] allTriplets() {
        return IntStream.range(0, 12 * 12 * 12)
                .mapToObj(i -> new int[] {i / 144, i / 12 % 12, i % 12})
                .filter(items -> Arrays.stream(items).distinct().count() == 3)
                .toArray(int[][]::new);
    }

    private Judgments allTrials() {
        String rows = Arrays.stream(allTriplets())
                .map(t -> t[0] + "," + t[1] + "," + t[2])
                .collect(Collectors.joining("\n"));
        return Judgments.read(new Fixtures(folder).text("odd.csv", "a,b,odd\n" + rows));
    }

    @Test
    void splitsKeepBothAnswersToATripletTogether() {
        Judgments all = Judgments.of(allTriplets());
        Judgments.Split split = all.split(0.25, 7);
        List<String> heldOut = Fixtures.rows(split.heldOut());
        assertThat(heldOut.size() + split.training().size()).isEqualTo(all.size());
        assertThat(heldOut.size() / (double) all.size()).isCloseTo(0.25, within(0.05));
        assertThat(heldOut)
                .containsAll(heldOut.stream()
                        .map(row -> row.replaceAll("(\\d+) (\\d+)$", "$2 $1"))
                        .toList());
        assertThat(Fixtures.rows(all.split(0.25, 7).heldOut())).isEqualTo(heldOut);
        assertThat(Fixtures.rows(all.split(0.25, 8).heldOut())).isNotEqualTo(heldOut);
    }

    @Test
    void splitsKeepAllTrialsOfThreeItemsTogether() {
        Judgments heldOut = allTrials().split(0.3, 1).heldOut();
        Map<Set<Integer>, Long> rowsPerSet = IntStream.range(0, heldOut.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> Set.of(heldOut.anchor(row), heldOut.closer(row), heldOut.farther(row)),
                        Collectors.counting()));
        assertThat(rowsPerSet.values()).isNotEmpty().containsOnly(12L);
        assertThat(IntStream.range(0, heldOut.size())).allMatch(row -> heldOut.trial(row) == row - row % 2);
    }

    @Test
    void halfATrialIsAPlainTriplet() {
        Judgments some = allTrials().select(row -> row == 0 || row == 3 || row == 4 || row == 5);
        assertThat(IntStream.range(0, 4).map(some::trial)).containsExactly(-1, -1, 2, 2);
    }

    @Test
    void movesOntoOtherIdsAndMindsOnlyTheNamesInUse() {
        Judgments judgments = Judgments.builder()
                .add("a", "b", "c")
                .add("a", "a.png", "c")
                .add("x", "a", "b")
                .build();
        Ids items = Ids.of(List.of("c.png", "unused.png", "b.png", "a.png"));
        Judgments moved = judgments.select(row -> row < 2).over(items);
        assertThat(moved.ids()).isSameAs(items);
        assertThat(Fixtures.rows(moved)).containsExactly("a.png b.png c.png");
        assertThat(moved.notes()).singleElement().asString().contains("1 row");
    }

    @Test
    void addsRowsByName() {
        Judgments first = Judgments.builder().add("size", "a", "b", "c").build();
        Judgments second = Judgments.builder()
                .add("hue", "c", "d", "a", "ann")
                .add("size", "d", "a", "b", "bob")
                .build();
        Judgments both = Judgments.none().plus(first).plus(second);
        assertThat(Fixtures.rows(both)).containsExactly("a b c", "c d a", "d a b");
        assertThat(IntStream.range(0, 3).map(both::question)).containsExactly(0, 1, 0);
        assertThat(IntStream.range(0, 3).map(both::annotator)).containsExactly(-1, 0, 1);
    }

    @Test
    void writesAFileThatReadsBackAndRunsNoFormula() throws IOException {
        Judgments judgments = Judgments.builder()
                .add("@q", "=1+1", "'=kept", "a, \"b\"", "-ann")
                .add("<script>", "#1", "'tis")
                .build();
        Path file = folder.resolve("out.csv");
        judgments.write(file);
        assertThat(Files.readString(file)).contains("'=1+1,''=kept", "'@q,'-ann");
        Judgments back = Judgments.read(file);
        assertThat(Fixtures.rows(back)).isEqualTo(Fixtures.rows(judgments));
        assertThat(back.questions()).isEqualTo(judgments.questions());
        assertThat(back.annotators()).containsExactly("-ann");
    }

    @Test
    void writesTrialsAndCounts() {
        Path file = folder.resolve("out.csv");
        Judgments.read(new Fixtures(folder).text("in.csv", "odd,a,b,count\nz,x,y,2\n"))
                .write(file);
        assertThat(file).hasContent("a,b,odd,question,count\nx,y,z,similarity,2\n");
    }
}
