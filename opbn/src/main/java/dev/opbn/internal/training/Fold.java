package dev.opbn.internal.training;

import dev.opbn.autograd.Noise;
import dev.opbn.datasets.Judgments;
import java.util.BitSet;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * One way of holding data out. Held-out answers only test items that were trained on, so where there are features,
 * items are held out too, with every answer that names one.
 *
 * @param seen held-out answers about trained items
 * @param unseen answers that name a held-out item
 */
record Fold(TrainingSet training, int[] heldOutItems, Judgments seen, Judgments unseen) {
    /** More than this many rows of either kind would cost time and tell little more. */
    private static final double MOST_ROWS = 20_000;

    private static final int FEWEST_ITEMS = 20;
    private static final int ITEM_ORDER = -1;

    /** Folds with different numbers hold out different answers and different items. */
    static Fold of(TrainingSet all, double share, int number, long seed) {
        Judgments judgments = all.judgments();
        BitSet heldOut = holdOutItems(all, share, number, seed);
        IntPredicate namesOne = row -> namesAny(heldOut, judgments, row);
        double rowShare = Math.min(share, MOST_ROWS / judgments.size());
        IntPredicate isSetAside = row -> (int) (judgments.splitKey(row, seed) / rowShare) == number;
        double unseenShare = MOST_ROWS
                / (double) IntStream.range(0, judgments.size()).filter(namesOne).count();
        int[] items =
                IntStream.of(all.items()).filter(item -> !heldOut.get(item)).toArray();
        return new Fold(
                all.part(items, judgments.select(namesOne.or(isSetAside).negate())),
                heldOut.stream().toArray(),
                judgments.select(namesOne.negate().and(isSetAside)),
                judgments.select(namesOne.and(row -> judgments.splitKey(row, seed) < unseenShare)));
    }

    static boolean namesAny(BitSet items, Judgments judgments, int row) {
        return items.get(judgments.anchor(row))
                || items.get(judgments.closer(row))
                || items.get(judgments.farther(row));
    }

    private static BitSet holdOutItems(TrainingSet all, double share, int number, long seed) {
        BitSet heldOut = new BitSet();
        if (all.features().numCols > 0 && all.items().length >= FEWEST_ITEMS) {
            long count = Math.max(1, Math.round(share * all.items().length));
            Noise order = Noise.of(seed).at(ITEM_ORDER);
            IntStream.of(all.items())
                    .boxed()
                    .sorted(Comparator.comparingDouble(item -> order.uniform(item)))
                    .skip(number * count)
                    .limit(count)
                    .forEach(heldOut::set);
        }
        return heldOut;
    }
}
