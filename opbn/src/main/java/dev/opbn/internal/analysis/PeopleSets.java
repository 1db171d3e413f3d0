package dev.opbn.internal.analysis;

import dev.opbn.datasets.Judgments;
import java.util.stream.IntStream;

/**
 * The people of some answers, dealt into the sets that a jackknife leaves out in turn.
 *
 * @param count 0 if the people are too few for that
 */
record PeopleSets(Judgments judgments, int[] setOfAnnotator, int count) {
    private static final int FEWEST = 3;
    private static final int MOST = 20;

    static PeopleSets of(Judgments judgments) {
        int[] present = IntStream.range(0, judgments.size())
                .map(judgments::annotator)
                .filter(annotator -> annotator >= 0)
                .distinct()
                .toArray();
        int[] sets = new int[judgments.annotators().size()];
        IntStream.range(0, present.length).forEach(i -> sets[present[i]] = i % MOST);
        return new PeopleSets(judgments, sets, present.length < FEWEST ? 0 : Math.min(MOST, present.length));
    }

    /** The set of a row's person, or -1. */
    int of(int row) {
        return count == 0 || judgments.annotator(row) < 0 ? -1 : setOfAnnotator[judgments.annotator(row)];
    }
}
