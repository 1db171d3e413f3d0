package dev.opbn.datasets.internal.columns;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.internal.table.NameTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One answer, with its items still as text.
 *
 * @param items in the order that {@link AnswerKind} gives
 * @param details what the items' order cannot say, as {@link AnswerColumns} stores it
 * @param pileNames of a sort whose piles have names, that of each pile
 */
public record RawAnswer(AnswerKind kind, List<String> items, IntList details, List<String> pileNames, int count) {
    private RawAnswer(AnswerKind kind, List<String> items, IntList details) {
        this(kind, items, details, List.of(), 1);
    }

    public static RawAnswer triplet(String anchor, String closer, String farther) {
        return new RawAnswer(AnswerKind.TRIPLET, List.of(anchor, closer, farther), IntList.of());
    }

    public static RawAnswer oddOneOut(String a, String b, String odd) {
        return new RawAnswer(AnswerKind.ODD_ONE_OUT, List.of(a, b, odd), IntList.of());
    }

    public static RawAnswer quadruplet(String closer1, String closer2, String farther1, String farther2) {
        return new RawAnswer(AnswerKind.QUADRUPLET, List.of(closer1, closer2, farther1, farther2), IntList.of());
    }

    public static RawAnswer ranking(String anchor, List<String> ranked, List<String> unranked) {
        List<String> items = Stream.of(List.of(anchor), ranked, unranked)
                .flatMap(List::stream)
                .toList();
        return new RawAnswer(AnswerKind.RANKING, items, IntList.of(ranked.size()));
    }

    public static RawAnswer rating(String a, String b, double value, boolean largerIsCloser) {
        return new RawAnswer(AnswerKind.RATING, List.of(a, b), AnswerColumns.ratingDetails(value, largerIsCloser));
    }

    /** The piles are numbered from 0, in the order in which their labels first occur. */
    public static RawAnswer sort(List<String> items, List<String> pileLabels) {
        IntList piles = IntArrayList.wrap(new NameTable().addAll(pileLabels));
        return new RawAnswer(AnswerKind.SORT, List.copyOf(items), piles);
    }

    public RawAnswer withPileNames(List<String> names) {
        return new RawAnswer(kind, items, details, List.copyOf(names), count);
    }

    /** Takes an x and a y for each item, which are not all at one spot. */
    public static RawAnswer arrangement(List<String> items, double[][] places) {
        return new RawAnswer(AnswerKind.ARRANGEMENT, List.copyOf(items), AnswerColumns.arrangementDetails(places));
    }

    /** Fewer than three items, or items at one spot, have no shape that a change of scale leaves. */
    public static boolean hasShape(double[][] places) {
        return places.length >= 3
                && Stream.of(places).anyMatch(place -> place[0] != places[0][0] || place[1] != places[0][1]);
    }

    public RawAnswer withCount(int newCount) {
        return newCount == count ? this : new RawAnswer(kind, items, details, pileNames, newCount);
    }

    public boolean namesAnItemTwice() {
        return namesAnItemTwice(kind, items);
    }

    /** The two pairs of a quadruplet may share one item, but not both. */
    public static boolean namesAnItemTwice(AnswerKind kind, List<?> items) {
        if (kind == AnswerKind.QUADRUPLET) {
            return same(items, 0, 1) || same(items, 2, 3) || Set.copyOf(items).size() < 3;
        }
        return items.size() == 3
                ? same(items, 0, 1) || same(items, 0, 2) || same(items, 1, 2)
                : Set.copyOf(items).size() < items.size();
    }

    /** Of an answer that names an item twice: whether the two copies were taken to be the most alike, if it can tell. */
    Optional<Boolean> passesAsCatchTrial() {
        boolean showsACopy =
                switch (kind) {
                    case TRIPLET, RANKING -> items.lastIndexOf(items.get(0)) > 0;
                    case ODD_ONE_OUT -> true;
                    case QUADRUPLET -> same(items, 0, 1) || same(items, 2, 3);
                    case RATING, SORT, ARRANGEMENT -> false;
                };
        return showsACopy ? Optional.of(same(items, 0, 1)) : Optional.empty();
    }

    private static boolean same(List<?> items, int one, int other) {
        return items.get(one).equals(items.get(other));
    }
}
