package dev.opbn.internal.predict.suggestion;

import dev.opbn.autograd.Noise;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.util.Combinations;

/** A kind of trial, and how many items each shows. */
public record QueryShape(AnswerKind kind, int size) {
    static final QueryShape TRIPLET = new QueryShape(AnswerKind.TRIPLET, 3);

    private static final int MOST_OPTIONS = 200;

    public static QueryShape of(AnswerKind kind, int options) {
        return new QueryShape(
                kind,
                switch (kind) {
                    case RATING -> 2;
                    case TRIPLET, ODD_ONE_OUT -> 3;
                    case QUADRUPLET -> 4;
                    case RANKING -> sensible(options) + 1;
                    case SORT, ARRANGEMENT -> sensible(options);
                });
    }

    private static int sensible(int options) {
        if (options < 2 || options > MOST_OPTIONS) {
            throw new InputException("A ranking or a sort has 2 to " + MOST_OPTIONS + " options, not " + options + ".");
        }
        return options;
    }

    static boolean hasAnchor(AnswerKind kind) {
        return kind == AnswerKind.TRIPLET || kind == AnswerKind.RANKING;
    }

    /** The positions of the two items of each pair that is compared or rated. */
    int[][] pairs() {
        if (kind == AnswerKind.QUADRUPLET) {
            return new int[][] {{0, 1}, {2, 3}};
        }
        List<int[]> pairs = new ArrayList<>();
        for (int one = 0; one < (hasAnchor(kind) ? 1 : size); one++) {
            for (int other = one + 1; other < size; other++) {
                pairs.add(new int[] {one, other});
            }
        }
        return pairs.toArray(int[][]::new);
    }

    boolean isRated() {
        return kind == AnswerKind.RATING || kind == AnswerKind.SORT || kind == AnswerKind.ARRANGEMENT;
    }

    /** About how many independent decisions an answer is. */
    int decisions() {
        return switch (kind) {
            case TRIPLET, ODD_ONE_OUT, QUADRUPLET, RATING -> 1;
            case RANKING -> size - 2;
            case SORT, ARRANGEMENT -> size;
        };
    }

    /** How many different queries one question has. */
    double possible(int itemCount) {
        double sets = 1;
        for (int taken = 0; taken < size; taken++) {
            sets *= (double) Math.max(0, itemCount - taken) / (taken + 1);
        }
        return sets * arrangements();
    }

    List<Query> all(int itemCount, int question) {
        List<Query> all = new ArrayList<>();
        for (int[] set : new Combinations(itemCount, size)) {
            for (int lead = 0; lead < arrangements(); lead++) {
                int[] items = set.clone();
                IntArrays.swap(items, kind == AnswerKind.QUADRUPLET ? 2 : 0, lead);
                all.add(new Query(kind, question, items));
            }
        }
        return all;
    }

    Query random(int itemCount, int question, Noise noise) {
        IntSet items = new IntLinkedOpenHashSet(size);
        for (int draw = 0; items.size() < size; draw++) {
            items.add(noise.integer(draw, itemCount));
        }
        return new Query(kind, question, items.toIntArray());
    }

    /** The queries of one set of items: one for each anchor, or for each partner of a quadruplet's last item. */
    private int arrangements() {
        return hasAnchor(kind) ? size : kind == AnswerKind.QUADRUPLET ? 3 : 1;
    }
}
