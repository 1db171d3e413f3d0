package dev.opbn.internal.analysis;

import dev.opbn.datasets.Ids;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * Some items, and their dissimilarities.
 *
 * @param withoutPeople where they are means over people, the same with each of some sets of the people left out
 * @param ceiling gives the noise ceiling of a correlation with them, or NaN
 */
public record Space(Ids ids, Matrix matrix, List<Matrix> withoutPeople, DoubleSupplier ceiling) {
    /** The dissimilarity of two items, numbered from 0; NaN if it is not known. */
    public interface Matrix {
        double between(int a, int b);
    }

    public Space(Ids ids, Matrix matrix) {
        this(ids, matrix, List.of(), () -> Double.NaN);
    }

    /** For each of some ids, its number here, or -1. Either side may name an image by its file name alone. */
    int[] rowsOf(Ids others) {
        int[] rows = others.stream().mapToInt(ids::find).toArray();
        for (int here = 0; here < ids.size(); here++) {
            int there = others.find(ids.get(here));
            if (there >= 0 && rows[there] < 0) {
                rows[there] = here;
            }
        }
        BitSet taken = new BitSet();
        for (int there = 0; there < rows.length; there++) {
            if (rows[there] >= 0 && taken.get(rows[there])) {
                rows[there] = -1;
            } else if (rows[there] >= 0) {
                taken.set(rows[there]);
            }
        }
        return rows;
    }
}
