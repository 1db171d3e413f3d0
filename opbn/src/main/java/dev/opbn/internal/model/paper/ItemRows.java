package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tensor;
import java.util.stream.IntStream;

/**
 * Some of the training items, in the order of a batch's rows.
 *
 * @param isEveryItem whether they are all the items in their own order, which needs no copying
 */
public record ItemRows(int[] items, boolean isEveryItem) {
    public static ItemRows all(int count) {
        return new ItemRows(IntStream.range(0, count).toArray(), true);
    }

    public static ItemRows of(int[] items) {
        return new ItemRows(items, false);
    }

    /** These items' rows of a table that has a row for every item. */
    public Tensor of(Tensor table) {
        return isEveryItem ? table : table.rows(items);
    }
}
