package dev.opbn.internal.model;

import dev.opbn.autograd.Tensor;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/**
 * Rows of a table, in groups. Members' departures are taken from their group's mean, since whatever they all share could
 * as well belong to the group, and a sampler is slow to trade the one for the other.
 */
final class Groups {
    private final int[] groupOfRow;
    /** The same, with the rows that are no members in one more group. */
    private final int[] sumOfRow;

    /** One over each of those groups' size. */
    private final FMatrixRMaj shares;

    /** A row that is no member has a group, but no say in its mean. */
    Groups(int[] groupOfRow, int count, IntPredicate isMember) {
        this.groupOfRow = groupOfRow;
        sumOfRow = IntStream.range(0, groupOfRow.length)
                .map(row -> isMember.test(row) ? groupOfRow[row] : count)
                .toArray();
        int[] sizes = new int[count + 1];
        Arrays.stream(sumOfRow).forEach(group -> sizes[group]++);
        shares = new FMatrixRMaj(count, 1);
        IntStream.range(0, count).forEach(group -> shares.set(group, 1f / Math.max(1, sizes[group])));
    }

    /** A row for each group. */
    Tensor means(Tensor table) {
        return table.sumsByRow(sumOfRow, shares.numRows + 1)
                .slice(0, shares.numRows, table.columnCount())
                .times(table.tape().constant(shares));
    }

    Tensor centred(Tensor table) {
        return table.minus(means(table).rows(groupOfRow));
    }
}
