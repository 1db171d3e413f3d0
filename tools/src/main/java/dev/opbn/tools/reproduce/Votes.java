package dev.opbn.tools.reproduce;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import java.util.Arrays;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * People's answers, split for an experiment. Both sets are over the ids of {@code items}.
 *
 * @param seen the items that training may look at
 */
record Votes(Items items, Items seen, Judgments training, Judgments test) {
    private static final double VALIDATION_SHARE = 0.15;

    static Votes of(Items items, Judgments training, Judgments test) {
        return new Votes(items, items, training.over(items.ids()), test.over(items.ids()));
    }

    /** Items that are only names. One that only the test votes name is among them, with nothing known of it. */
    static Votes ofIds(Judgments training, Judgments test) {
        return of(Items.ofIds(training.plus(test).ids()), training, test);
    }

    /** The same votes, about items that have these ids and other features. */
    Votes describedBy(Items other) {
        return of(other, training, test);
    }

    String fingerprint() {
        String network = items.networkFeatures()
                .map(features -> features.network().hash())
                .orElse("");
        return Fingerprint.of(network + Fingerprint.of(items) + Fingerprint.of(training) + Fingerprint.of(test));
    }

    /** Drops the test votes, and holds out some of the training triplets in their place. */
    Votes forValidation(long seed) {
        // Not the run's own seed, with which a trainer would draw the very same triplets for its own validation.
        Judgments.Split split = training.split(VALIDATION_SHARE, -seed);
        return new Votes(items, seen, split.training(), split.heldOut());
    }

    /** Holds out a share of the training trials for the test. */
    Votes withTest(double share, long seed) {
        Judgments.Split split = training.split(share, seed);
        return new Votes(items, seen, split.training(), split.heldOut());
    }

    /** Keeps this many single training votes, drawn without replacement. */
    Votes withOnly(int count, long seed) {
        int[] rowOfVote = IntStream.range(0, training.size())
                .flatMap(row -> IntStream.range(0, training.count(row)).map(vote -> row))
                .toArray();
        if (rowOfVote.length < count) {
            throw new InputException("The data has only " + Words.counted(rowOfVote.length, "training vote") + ", so "
                    + count + " cannot be drawn. Give the whole data set.");
        }
        int[] rows = new SplittableRandom(seed)
                .ints(0, rowOfVote.length)
                .distinct()
                .limit(count)
                .map(vote -> rowOfVote[vote])
                .toArray();
        if (!training.kinds().equals(Set.of(AnswerKind.TRIPLET))) {
            Set<Integer> kept = IntStream.of(rows).boxed().collect(Collectors.toSet());
            return new Votes(items, seen, training.select(kept::contains), test);
        }
        // A row of triplets may stand for several votes.
        Judgments.Builder drawn = Judgments.builder();
        for (int row : rows) {
            drawn.add(
                    training.questions().get(training.question(row)),
                    id(training.anchor(row)),
                    id(training.closer(row)),
                    id(training.farther(row)),
                    training.annotator(row) < 0 ? null : training.annotators().get(training.annotator(row)));
        }
        return new Votes(items, seen, drawn.build().over(items.ids()), test);
    }

    /** Keeps a share of the items, and every vote that names one, from training, and tests the trials that they anchor, and their ratings. */
    Votes withUnseen(double share, long seed) {
        ItemSplit split = ItemSplit.draw(IntStream.range(0, items.size()).toArray(), share, false, seed);
        IntPredicate isSeen = item -> Arrays.binarySearch(split.training(), item) >= 0;
        return new Votes(
                items,
                items.select(split.training()),
                training.select(row -> IntStream.range(0, training.itemCount(row))
                        .map(position -> training.item(row, position))
                        .allMatch(isSeen)),
                test.select(row -> !isSeen.test(test.item(row, 0))
                        || (test.kind(row) == AnswerKind.RATING && !isSeen.test(test.item(row, 1)))));
    }

    Items unseen() {
        return items.select(IntStream.range(0, items.size())
                .filter(i -> !seen.ids().contains(id(i)))
                .toArray());
    }

    private String id(int item) {
        return items.ids().get(item);
    }
}
