package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every kind of answer, built in memory. */
class BuiltJudgmentsTest {
    static Judgments of(Judgment... answers) {
        Judgments.Builder builder = Judgments.builder();
        Arrays.stream(answers).forEach(builder::add);
        return builder.build();
    }

    static Judgments mixed() {
        return of(
                Judgment.triplet("a", "b", "c").count(3),
                Judgment.oddOneOut("a", "b", "d").annotator("p1"),
                Judgment.quadruplet("a", "b", "a", "e").column("site", "Oslo"),
                Judgment.ranking("e", List.of("d", "c"), List.of("b", "a")).question("size"),
                Judgment.similarity("a", "e", 3.9),
                Judgment.dissimilarity("b", "e", -50),
                Judgment.sort(List.of(List.of("e", "a"), List.of(), List.of("b"), List.of("c", "d"))),
                Judgment.arrangement(List.of("a", "b", "c"), new double[][] {{0, 0}, {-3.125, 0}, {0, 1}}));
    }

    static List<String> sentences(Judgments judgments) {
        return IntStream.range(0, judgments.size())
                .mapToObj(judgments::sentence)
                .toList();
    }

    @Test
    void eachKindSaysWhatItWasGiven() {
        Judgments all = mixed();
        assertThat(sentences(all).stream().map(sentence -> sentence.replace("\"", "")))
                .containsExactly(
                        "a is more like b than like c.",
                        "d is the odd one out beside a and b.",
                        "d is the odd one out beside b and a.",
                        "a and b are more alike than a and e.",
                        "In size, e is most like d, then c, and less like b, a.",
                        "a and e are rated 3.9, where larger means more alike.",
                        "b and e are rated -50, where larger means less alike.",
                        "e shares a pile with a, in a sort of 5 items into 3 piles.",
                        "a lies nearest to c and farthest from b, in an arrangement of 3 items.");
        assertThat(all.kinds()).containsExactly(AnswerKind.values());
        assertThat(IntStream.range(0, 5).map(position -> all.pile(7, position))).containsExactly(0, 0, 1, 2, 2);
        assertThat(IntStream.range(0, 8).map(all.column("site").orElseThrow()::code))
                .containsExactly(-1, -1, -1, 0, -1, -1, -1, -1);
        assertThat(all.votes()).isEqualTo(10);
        assertThatIllegalArgumentException().isThrownBy(() -> all.anchor(4));
        assertThatIllegalArgumentException().isThrownBy(() -> all.rating(0));
    }

    @Test
    void rowsSurviveSelectingJoiningAndRenumbering() {
        Judgments all = mixed();
        Judgments turned = all.select(row -> row >= 4)
                .plus(all.select(row -> row < 4))
                .over(Ids.of(List.of("z", "e", "d", "c", "b", "a")));
        assertThat(sentences(turned)).containsExactlyInAnyOrderElementsOf(sentences(all));
        assertThat(all.select(row -> row == 2).kinds()).containsExactly(AnswerKind.TRIPLET);
        assertRefused(() -> all.select(row -> row == 4).over(Ids.of(List.of("b", "c", "d", "e"))), "\"a\"");
    }

    @Test
    void rowsThatAskedTheSameShareASplitKey() {
        Judgments rows = of(
                Judgment.ranking("a", List.of("b", "c"), List.of("d")),
                Judgment.ranking("a", List.of("d"), List.of("c", "b")),
                Judgment.ranking("b", List.of("a"), List.of("c", "d")),
                Judgment.similarity("a", "b", 1),
                Judgment.dissimilarity("b", "a", 2),
                Judgment.quadruplet("a", "b", "c", "d"),
                Judgment.quadruplet("d", "c", "a", "b"),
                Judgment.quadruplet("a", "c", "b", "d"),
                Judgment.sort(List.of(List.of("a", "b"), List.of("c"))).annotator("p1"),
                Judgment.sort(List.of(List.of("a", "b"), List.of("c"))).annotator("p2"));
        List<Double> keys = IntStream.range(0, rows.size())
                .mapToObj(row -> rows.splitKey(row, 3))
                .toList();
        assertThat(keys.stream().map(keys::indexOf)).containsExactly(0, 0, 2, 3, 3, 5, 5, 7, 8, 9);
    }

    @Test
    void aSymmetricMatrixGivesEachPairOnce() {
        List<String> ids = List.of("a", "b", "c");
        double[][] matrix = {{0, 1, Double.NaN}, {1, 0, 3}, {2, 3, 0}};
        assertThat(Judgments.builder()
                        .addMatrix(ids, matrix, Judgment::dissimilarity)
                        .build()
                        .size())
                .isEqualTo(3);
        matrix[1][0] = 5;
        assertThat(Judgments.builder()
                        .addMatrix(ids, matrix, Judgment::dissimilarity)
                        .build()
                        .size())
                .isEqualTo(5);
    }

    @Test
    void candidatesAreBuiltInMemory() {
        Candidates candidates = Candidates.builder()
                .add("a", "b", "b")
                .add("size", "a", "b", "c")
                .build();
        assertThat(candidates.size()).isOne();
        assertThat(candidates.question(0)).contains("size");
        assertThat(candidates.right(0)).isEqualTo("c");
        assertThat(candidates.notes()).containsExactly("Skipped 1 row naming an item twice, at Candidate 0.");
    }
}
