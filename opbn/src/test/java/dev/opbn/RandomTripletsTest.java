package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Judgments;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomTripletsTest {
    @Test
    void coversItemsAndQuestionsEvenly() {
        Ids ids = Ids.of(IntStream.range(0, 30).mapToObj(i -> "item " + i).toList());
        List<Suggestion> chosen = RandomTriplets.covering(ids, List.of("a", "b"), 20, Judgments.none(), 1);
        Map<String, Long> uses = chosen.stream()
                .flatMap(next -> Stream.of(next.anchor(), next.left(), next.right()))
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        assertThat(uses.values()).hasSize(30).containsOnly(2L);
        assertThat(chosen).filteredOn(next -> next.question().equals("a")).hasSize(10);
    }

    @Test
    void givesAllThatIsLeftWhenAskedForMore() {
        Judgments answered = Judgments.builder().add("a", "x", "z", "y").build();
        List<Suggestion> chosen =
                RandomTriplets.covering(Ids.of(List.of("x", "y", "z")), List.of("a", "b"), 99, answered, 1);
        assertThat(chosen)
                .map(next -> next.question() + next.anchor())
                .containsExactlyInAnyOrder("ay", "az", "bx", "by", "bz");
    }
}
