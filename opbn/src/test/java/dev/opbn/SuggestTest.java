package dev.opbn;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.datasets.Candidates;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuggestTest {
    private static final Trainer TRAINER = Toy.trainer().with(Setting.VALIDATION, 0.0);
    private static final Judgments FOUR_ITEMS =
            Judgments.builder().add("a", "b", "c").add("d", "c", "a").build();

    @Test
    void aBatchIsDistinctSpreadOverQuestionsAndCoversUnjudgedItems() {
        Toy toy = Toy.of(60, 1);
        Judgments all = toy.judgments(600, 2).over(toy.items().ids());
        Judgments answered =
                all.select(row -> Math.min(all.anchor(row), Math.min(all.closer(row), all.farther(row))) >= 10);
        Embedding embedding = TRAINER.train(toy.items(), answered).embedding();
        List<Suggestion> batch = embedding.suggest(40, answered, 1);
        assertThat(batch.stream().map(SuggestTest::key)).hasSize(40).doesNotHaveDuplicates();
        assertThat(batch.stream()
                        .collect(groupingBy(Suggestion::question, counting()))
                        .values())
                .containsExactly(20L, 20L);
        assertThat(batch.stream().flatMap(s -> Stream.of(s.anchor(), s.left(), s.right())))
                .containsAll(toy.items().ids().subList(0, 10));
        assertThat(embedding.suggest(40, answered, 1)).isEqualTo(batch);
    }

    @Test
    void whenFewTripletsAreOpenAllOfThemAreGiven() {
        List<Suggestion> batch = TRAINER.train(FOUR_ITEMS).embedding().suggest(100, FOUR_ITEMS, 1);
        assertThat(batch.stream().map(SuggestTest::key))
                .hasSize(12 - 2)
                .doesNotHaveDuplicates()
                .doesNotContain(List.of("a", Set.of("b", "c"), Judgments.DEFAULT_QUESTION));
    }

    @Test
    void candidatesLimitTheChoice(@TempDir Path folder) throws IOException {
        Embedding embedding = TRAINER.train(FOUR_ITEMS).embedding();
        Path file = Files.writeString(folder.resolve("candidates.csv"), "anchor,left,right\na,c,b\nb,a,d\nb,d,a\n");
        assertThat(embedding.suggest(5, FOUR_ITEMS, Candidates.read(file), 1).stream()
                        .map(SuggestTest::key))
                .containsExactly(List.of("b", Set.of("a", "d"), Judgments.DEFAULT_QUESTION));
        Files.writeString(file, "anchor,left,right\na,b,zebra\n");
        assertThatThrownBy(() -> embedding.suggest(1, FOUR_ITEMS, Candidates.read(file), 1))
                .hasMessageContainingAll("candidates.csv", "zebra");
    }

    private static List<Object> key(Suggestion suggestion) {
        return List.of(suggestion.anchor(), Set.of(suggestion.left(), suggestion.right()), suggestion.question());
    }
}
