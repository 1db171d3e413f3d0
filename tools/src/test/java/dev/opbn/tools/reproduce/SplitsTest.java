package dev.opbn.tools.reproduce;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitsTest {
    private static final int[] FIVES = IntStream.range(0, 500).map(i -> i / 5).toArray();

    private static Votes votes() {
        AnnotatedItems shapes = Shapes.generate(20, 1);
        return Votes.of(
                shapes.items(),
                Oracles.simulate(shapes.attributes(), List.of("light"), 400, 0, 1),
                Oracles.simulate(shapes.attributes(), List.of("light"), 200, 0, 2));
    }

    private static List<String> sentences(Judgments judgments) {
        return IntStream.range(0, judgments.size())
                .mapToObj(judgments::sentence)
                .toList();
    }

    @Test
    void eachSeedHoldsOutOtherWholeGroups() {
        ItemSplit split = ItemSplit.draw(FIVES, 0.1, false, 1);

        assertThat(split.heldOut())
                .hasSize(50)
                .isNotEqualTo(ItemSplit.draw(FIVES, 0.1, false, 2).heldOut());
        assertThat(Arrays.stream(split.heldOut()).map(i -> FIVES[i]).distinct()).hasSize(10);
        assertThat(split.training()).hasSize(450).doesNotContain(split.heldOut());
    }

    @Test
    void validationNeverTouchesTheTestItems() {
        int[] test = ItemSplit.draw(FIVES, 0.1, false, 1).heldOut();

        ItemSplit split = ItemSplit.draw(FIVES, 0.1, true, 1);

        assertThat(split.heldOut()).hasSize(50).doesNotContain(test);
        assertThat(split.training()).hasSize(400).doesNotContain(test).doesNotContain(split.heldOut());
    }

    @Test
    void validationScoresOnlyTrainingVotes() {
        Votes all = votes();

        Votes split = all.forValidation(1);

        assertThat(sentences(split.test())).isNotEmpty().doesNotContainAnyElementsOf(sentences(split.training()));
        assertThat(sentences(split.training().plus(split.test())))
                .containsExactlyInAnyOrderElementsOf(sentences(all.training()));
    }

    @Test
    void unseenItemsAreInNoTrainingVoteAndAnchorEveryTestVote() {
        Votes split = votes().withUnseen(0.2, 1);

        List<String> unseen = split.unseen().ids();
        assertThat(unseen).hasSize(4).doesNotContainAnyElementsOf(split.seen().ids());
        assertThat(sentences(split.training()))
                .isNotEmpty()
                .noneMatch(vote -> unseen.stream().anyMatch(vote::contains));
        Judgments test = split.test();
        assertThat(IntStream.range(0, test.size()).mapToObj(row -> test.ids().get(test.anchor(row))))
                .hasSameElementsAs(unseen);
    }

    @Test
    void fewVotesAreSingleVotesDrawnWithoutReplacement(@TempDir Path folder) throws IOException {
        Judgments counted = Judgments.read(
                Files.writeString(folder.resolve("votes.csv"), "anchor,closer,farther,count\na,b,c,9\nb,a,c,1\n"));
        Votes all = Votes.ofIds(counted, counted);

        assertThat(all.withOnly(4, 1).training().votes()).isEqualTo(4);
        assertThat(sentences(all.withOnly(10, 1).training())).hasSize(10).containsOnlyOnce(counted.sentence(1));
    }
}
