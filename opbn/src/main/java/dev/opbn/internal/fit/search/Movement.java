package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Ids;
import dev.opbn.internal.fit.Inferred;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.stats.Axes;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Compares a model's places with an older model's, on the items that both have grounds for. */
final class Movement {
    private final Trained older;
    private final int[] rows;
    private final int[] olderRows;

    Movement(Trained older, TrainingData data) {
        this.older = older;
        Ids ids = data.items().ids();
        BitSet judged = data.answers().itemsShown();
        boolean features = older.inputs().width() > 0;
        rows = IntStream.range(0, ids.size())
                .filter(row -> older.ids().contains(ids.get(row)))
                .filter(row -> features
                        || (judged.get(row) && older.judged().get(older.ids().indexOf(ids.get(row)))))
                .toArray();
        olderRows = Arrays.stream(rows)
                .map(row -> older.ids().indexOf(ids.get(row)))
                .toArray();
    }

    /** Resets the tape. */
    Inferred align(Inferred inferred, Tape tape) {
        return rows.length < 2
                ? inferred
                : inferred.alignedWith(rows, before(tape).value().copy(), tape);
    }

    /** The root mean square of the moves, over that of the older distances between items. NaN if they share none. */
    double share(ItemPosteriors now, Tape tape) {
        if (rows.length < 2) {
            return Double.NaN;
        }
        Tensor before = before(tape);
        float moved = tape.constant(now.mean())
                .rows(rows)
                .minus(before)
                .square()
                .sum()
                .scalar();
        return Math.sqrt(moved / (2 * Axes.centred(before).square().sum().scalar()));
    }

    private Tensor before(Tape tape) {
        return tape.constant(older.posteriors().mean()).rows(olderRows);
    }
}
