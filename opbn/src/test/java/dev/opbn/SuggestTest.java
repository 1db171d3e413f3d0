package dev.opbn;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Candidates;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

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
        Embedding embedding =
                TRAINER.train(Items.ofIds(toy.items().ids()), answered).embedding();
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

    @ParameterizedTest
    @EnumSource(AnswerKind.class)
    void everyKindAsksMostAboutTheItemThatIsKnownLeast(AnswerKind kind) {
        Toy toy = Toy.of(30, 1);
        Judgments all = toy.judgments(1500, 2).over(toy.items().ids());
        Judgments answered = all.select(row ->
                row < 60 || Math.min(all.anchor(row), Math.min(all.closer(row), all.farther(row))) > 0);
        Map<String, Long> uses = TRAINER.train(answered).embedding().suggest(kind, 4, 20, answered, 1).stream()
                .flatMap(trial -> trial.items().stream())
                .collect(groupingBy(id -> id, counting()));
        assertThat(uses.remove(toy.items().ids().get(0))).isGreaterThan(Collections.max(uses.values()));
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

    @ParameterizedTest
    @CsvSource({"TRIPLET,3,30", "ODD_ONE_OUT,3,10", "QUADRUPLET,4,15", "RANKING,4,20", "RATING,2,10", "SORT,3,10"})
    void everyTrialOfEachKindIsOfferedOnceAndNotAgainOnceAnswered(AnswerKind kind, int shown, int possible) {
        Judgments five = FOUR_ITEMS.plus(Judgments.builder().add("e", "a", "b").build());
        Embedding embedding = TRAINER.train(five).embedding();
        List<Trial> all = embedding.suggest(kind, 3, 100, Judgments.none(), 1);
        assertThat(all)
                .allSatisfy(trial -> assertThat(trial.items()).hasSize(shown).doesNotHaveDuplicates());
        assertThat(all.stream().map(SuggestTest::key)).hasSize(possible).doesNotHaveDuplicates();

        Judgments.Builder builder = Judgments.builder();
        all.subList(2, possible).forEach(trial -> builder.add(anAnswer(trial)));
        Judgments answered = builder.build();
        Object[] open = {key(all.get(0)), key(all.get(1))};
        assertThat(embedding.suggest(kind, 3, 100, answered, 2).stream().<Object>map(SuggestTest::key))
                .containsExactlyInAnyOrder(open);
        List<String> questions = List.of(Judgments.DEFAULT_QUESTION);
        assertThat(RandomTrials.covering(kind, 3, embedding.ids(), questions, 100, answered, 2).stream()
                        .<Object>map(SuggestTest::key))
                .containsExactlyInAnyOrder(open);
    }

    @Test
    void aTrialThatCannotBeShownIsRefused() {
        Embedding embedding = TRAINER.train(FOUR_ITEMS).embedding();
        assertThatThrownBy(() -> embedding.suggest(AnswerKind.RANKING, 4, 1, FOUR_ITEMS, 1))
                .hasMessageContainingAll("5 items", "4 items");
        assertThatThrownBy(() -> embedding.suggest(AnswerKind.SORT, 1, 1, FOUR_ITEMS, 1))
                .hasMessageContaining("not 1");
    }

    private static Judgment anAnswer(Trial trial) {
        List<String> items = trial.items();
        return switch (trial.kind()) {
            case TRIPLET -> Judgment.triplet(items.get(0), items.get(2), items.get(1));
            case ODD_ONE_OUT -> Judgment.oddOneOut(items.get(2), items.get(0), items.get(1));
            case QUADRUPLET -> Judgment.quadruplet(items.get(3), items.get(2), items.get(0), items.get(1));
            case RANKING -> Judgment.ranking(items.get(0), items.subList(3, 4), items.subList(1, 3));
            case RATING -> Judgment.similarity(items.get(1), items.get(0), 1);
            case SORT -> Judgment.sort(List.of(items.subList(1, 3), items.subList(0, 1)));
            case ARRANGEMENT -> Judgment.arrangement(items, new double[][] {{0, 0}, {1, 0}, {0, 2}});
        };
    }

    private static Set<?> key(Trial trial) {
        List<String> items = trial.items();
        return switch (trial.kind()) {
            case TRIPLET, RANKING -> Set.of(items.get(0), Set.copyOf(items));
            case QUADRUPLET -> Set.of(Set.copyOf(items.subList(0, 2)), Set.copyOf(items.subList(2, 4)));
            case ODD_ONE_OUT, RATING, SORT, ARRANGEMENT -> Set.copyOf(items);
        };
    }

    private static List<Object> key(Suggestion suggestion) {
        return List.of(suggestion.anchor(), Set.of(suggestion.left(), suggestion.right()), suggestion.question());
    }
}
