package dev.opbn.datasets.internal.columns;

import dev.opbn.datasets.AnswerKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The numeric columns of judgments. A row's first three items have columns of their own, so that a set of triplets
 * takes room for those three alone.
 *
 * @param form the ordinal of the row's kind, or {@link #SECOND_OF_TRIAL}
 * @param third -1 in a row of two items
 * @param details of a ranking, how many were ranked; of a rating, its direction and bits; of a sort, the piles;
 *     of an arrangement, the bits of its size and then of each x and y
 */
@SuppressWarnings("EnumOrdinal") // the codes are never stored
public record AnswerColumns(
        IntColumn form,
        IntColumn first,
        IntColumn second,
        IntColumn third,
        RaggedColumn moreItems,
        RaggedColumn details,
        IntColumn count) {
    private static final List<AnswerKind> KINDS = List.of(AnswerKind.values());
    private static final int FIRST_OF_TRIAL = AnswerKind.ODD_ONE_OUT.ordinal();
    private static final int SECOND_OF_TRIAL = -1;

    public int size() {
        return form.size();
    }

    public AnswerKind kind(int row) {
        int code = form.get(row);
        return code == SECOND_OF_TRIAL ? AnswerKind.ODD_ONE_OUT : KINDS.get(code);
    }

    public Set<AnswerKind> kinds() {
        Set<AnswerKind> kinds = EnumSet.noneOf(AnswerKind.class);
        for (int row = 0; row < (form.isConstant() ? Math.min(1, size()) : size()); row++) {
            kinds.add(kind(row));
        }
        return kinds;
    }

    /** The first row of the odd-one-out trial that a row is part of, or -1. */
    public int trial(int row) {
        int code = form.get(row);
        if (code == FIRST_OF_TRIAL) {
            return row;
        }
        return code == SECOND_OF_TRIAL ? row - 1 : -1;
    }

    public int itemCount(int row) {
        return third.get(row) < 0 ? 2 : 3 + moreItems.length(row);
    }

    public int item(int row, int position) {
        return switch (Objects.checkIndex(position, itemCount(row))) {
            case 0 -> first.get(row);
            case 1 -> second.get(row);
            case 2 -> third.get(row);
            default -> moreItems.get(row, position - 3);
        };
    }

    public IntStream items(int row) {
        return IntStream.range(0, itemCount(row)).map(position -> item(row, position));
    }

    public int ranked(int row) {
        return details.get(row, 0);
    }

    public int pile(int row, int position) {
        return details.get(row, position);
    }

    static IntList ratingDetails(double rating, boolean largerIsCloser) {
        long bits = Double.doubleToLongBits(rating);
        return IntList.of(largerIsCloser ? 1 : 0, (int) (bits >>> Integer.SIZE), (int) bits);
    }

    public boolean largerIsCloser(int row) {
        return details.get(row, 0) == 1;
    }

    public double rating(int row) {
        return number(row, 1);
    }

    static IntList arrangementDetails(double[][] places) {
        double squares = 0;
        for (double[] one : places) {
            for (double[] other : places) {
                double gap = StrictMath.hypot(one[0] - other[0], one[1] - other[1]);
                squares += gap * gap;
            }
        }
        double size = Math.sqrt(squares / places.length / (places.length - 1));
        IntList details = new IntArrayList();
        DoubleStream.concat(DoubleStream.of(size), Arrays.stream(places).flatMapToDouble(Arrays::stream))
                .mapToLong(Double::doubleToLongBits)
                .forEach(bits -> details.addAll(IntList.of((int) (bits >>> Integer.SIZE), (int) bits)));
        return details;
    }

    /** The root mean square of an arrangement's distances. */
    public double extent(int row) {
        return number(row, 0);
    }

    /** Along the axis 0 for x, and 1 for y. */
    public double coordinate(int row, int position, int axis) {
        return number(row, 2 + 4 * Objects.checkIndex(position, itemCount(row)) + 2 * axis);
    }

    private double number(int row, int at) {
        return Double.longBitsToDouble(
                (long) details.get(row, at) << Integer.SIZE | Integer.toUnsignedLong(details.get(row, at + 1)));
    }

    boolean namesAnItemTwice(int row) {
        return RawAnswer.namesAnItemTwice(kind(row), items(row).boxed().toList());
    }

    /** Half an odd-one-out trial becomes a plain triplet. */
    AnswerColumns select(int[] rows) {
        IntColumn forms = IntColumn.of(rows.length, i -> {
            int code = form.get(rows[i]);
            boolean halved = code == FIRST_OF_TRIAL
                    ? i + 1 == rows.length || rows[i + 1] != rows[i] + 1
                    : code == SECOND_OF_TRIAL && (i == 0 || rows[i - 1] != rows[i] - 1);
            return halved ? AnswerKind.TRIPLET.ordinal() : code;
        });
        return new AnswerColumns(
                forms,
                first.select(rows),
                second.select(rows),
                third.select(rows),
                moreItems.select(rows),
                details.select(rows),
                count.select(rows));
    }

    AnswerColumns renumbered(int[] items) {
        return new AnswerColumns(
                form,
                first.through(items),
                second.through(items),
                third.through(items),
                moreItems.through(items),
                details,
                count);
    }

    AnswerColumns plus(AnswerColumns other) {
        return new AnswerColumns(
                form.plus(other.form),
                first.plus(other.first),
                second.plus(other.second),
                third.plus(other.third),
                moreItems.plus(other.moreItems),
                details.plus(other.details),
                count.plus(other.count));
    }

    public BitSet itemsNamed() {
        BitSet named = new BitSet();
        for (IntColumn column : List.of(first, second, third, moreItems.values())) {
            for (int row = 0; row < column.size(); row++) {
                int item = column.get(row);
                if (item >= 0 && !named.get(item)) {
                    named.set(item);
                }
            }
        }
        return named;
    }

    static final class Builder {
        private final IntColumn.Builder form = new IntColumn.Builder();
        private final IntColumn.Builder first = new IntColumn.Builder();
        private final IntColumn.Builder second = new IntColumn.Builder();
        private final IntColumn.Builder third = new IntColumn.Builder();
        private final RaggedColumn.Builder moreItems = new RaggedColumn.Builder();
        private final RaggedColumn.Builder details = new RaggedColumn.Builder();
        private final IntColumn.Builder count = new IntColumn.Builder();

        /** Adds the answer's row, or its two rows if it is an odd-one-out trial. */
        void add(RawAnswer answer, int[] items) {
            addRow(answer.kind().ordinal(), answer, items);
            if (answer.kind() == AnswerKind.ODD_ONE_OUT) {
                addRow(SECOND_OF_TRIAL, answer, new int[] {items[1], items[0], items[2]});
            }
        }

        private void addRow(int code, RawAnswer answer, int[] items) {
            form.add(code);
            first.add(items[0]);
            second.add(items[1]);
            third.add(items.length > 2 ? items[2] : -1);
            for (int position = 3; position < items.length; position++) {
                moreItems.add(items[position]);
            }
            moreItems.endRow();
            details.addRow(answer.details());
            count.add(answer.count());
        }

        int size() {
            return form.size();
        }

        AnswerColumns build() {
            return new AnswerColumns(
                    form.build(),
                    first.build(),
                    second.build(),
                    third.build(),
                    moreItems.build(),
                    details.build(),
                    count.build());
        }
    }
}
