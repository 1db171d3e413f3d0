package dev.opbn.tools.figures.draw;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.number;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Which row of a source of labels or pictures belongs to each item. */
public final class IdMatch {
    private final Ids items;
    private final Ids source;
    private final int[] rows;

    /** Either side may name an image by its path and the other by its bare name. */
    public IdMatch(Ids items, Ids source) {
        this.items = items;
        this.source = source;
        rows = new int[items.size()];
        Arrays.fill(rows, -1);
        for (int row = 0; row < source.size(); row++) {
            int item = items.find(source.get(row));
            if (item >= 0) {
                rows[item] = row;
            }
        }
        for (int item = 0; item < items.size(); item++) {
            int row = source.find(items.get(item));
            if (row >= 0 && !isAnothers(row, item)) {
                rows[item] = row;
            }
        }
    }

    private boolean isAnothers(int row, int item) {
        int owner = items.indexOf(source.get(row));
        return owner >= 0 && owner != item;
    }

    /** -1 for an item that the source lacks. */
    public int row(int item) {
        return rows[item];
    }

    /**
     * A note on the items that the source lacks, if there are any.
     *
     * @param option the flag that named the source
     * @throws InputException if it lacks them all
     */
    public List<String> notes(String option) {
        List<String> lacking = IntStream.range(0, items.size())
                .filter(item -> rows[item] < 0)
                .mapToObj(items::get)
                .toList();
        if (lacking.isEmpty()) {
            return List.of();
        }
        if (lacking.size() == items.size()) {
            throw new InputException("No id in " + option + " names one of the items. It has " + Words.some(source)
                    + ", and the items have ids such as " + quote(items.get(0)) + ". Make the ids agree; a table "
                    + "holds them in a column \"id\".");
        }
        return List.of(option + " names " + number(items.size() - lacking.size()) + " of the "
                + counted(items.size(), "item") + ". It lacks " + Words.some(lacking) + ".");
    }
}
