package dev.opbn.internal.predict.suggestion;

import dev.opbn.autograd.Noise;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * A trial without its answer, in a model's numbers.
 */
public record Query(AnswerKind kind, int question, int[] items) {

    /** What a row was the answer to. */
    static Query of(Judgments judgments, int row, int question) {
        int[] items = new int[judgments.itemCount(row)];
        Arrays.setAll(items, position -> judgments.item(row, position));
        return new Query(judgments.kind(row), question, items);
    }

    Query as(AnswerKind other) {
        return new Query(other, question, items);
    }

    /** A hash that the order on the screen does not change. It is too wide for two queries to share it. */
    long key() {
        long shown =
                switch (kind) {
                    case TRIPLET, RANKING -> mix(setKey(0, 1)) + setKey(1, items.length);
                    case QUADRUPLET -> mix(setKey(0, 2)) + mix(setKey(2, 4));
                    case ODD_ONE_OUT, RATING, SORT, ARRANGEMENT -> setKey(0, items.length);
                };
        return mix(shown) + question;
    }

    /** The same query in a random order on the screen. */
    Query shuffled(Noise noise) {
        int[] order = items.clone();
        if (kind == AnswerKind.QUADRUPLET) {
            int side = 2 * noise.integer(0, 2);
            Arrays.setAll(order, position -> items[position ^ side ^ noise.integer(1 + position / 2, 2)]);
        } else {
            int fixed = QueryShape.hasAnchor(kind) ? 1 : 0;
            for (int last = order.length - 1; last > fixed; last--) {
                IntArrays.swap(order, last, fixed + noise.integer(last, last - fixed + 1));
            }
        }
        return new Query(kind, question, order);
    }

    private long setKey(int from, int to) {
        long sum = 0;
        for (int position = from; position < to; position++) {
            sum += mix(items[position] + 1L);
        }
        return sum;
    }

    private static long mix(long value) {
        return HashCommon.murmurHash3(value);
    }
}
