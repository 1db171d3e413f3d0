package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.io.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of judgments in words. */
final class Sentences {
    private Sentences() {}

    static String of(Judgments judgments, int row, List<String> items) {
        String question = judgments.questions().get(judgments.question(row));
        List<String> quoted = items.stream().map(Words::quote).toList();
        String answer =
                switch (judgments.kind(row)) {
                    case TRIPLET -> "%s is more like %s than like %s.".formatted(quoted.toArray());
                    case ODD_ONE_OUT -> "%3$s is the odd one out beside %1$s and %2$s.".formatted(quoted.toArray());
                    case QUADRUPLET -> "%s and %s are more alike than %s and %s.".formatted(quoted.toArray());
                    case RANKING -> ranking(items, judgments.ranked(row));
                    case RATING -> rating(quoted, judgments.rating(row), judgments.largerIsCloser(row));
                    case SORT -> sort(judgments, row, items);
                    case ARRANGEMENT -> arrangement(judgments, row, quoted);
                };
        return (question.equals(Judgments.DEFAULT_QUESTION) ? "" : "In " + question + ", ") + answer;
    }

    private static String ranking(List<String> items, int ranked) {
        List<String> later = items.subList(2, 1 + ranked);
        List<String> unranked = items.subList(1 + ranked, items.size());
        return quote(items.get(0)) + " is most like " + quote(items.get(1))
                + (later.isEmpty() ? "" : ", then " + Words.some(later))
                + (unranked.isEmpty() ? "" : ", and less like " + Words.some(unranked)) + ".";
    }

    private static String rating(List<String> quoted, double rating, boolean largerIsCloser) {
        return quoted.get(0) + " and " + quoted.get(1) + " are rated " + plain(rating) + ", where larger means "
                + (largerIsCloser ? "more" : "less") + " alike.";
    }

    /** 50 for 50.0, and otherwise the shortest text that reads back to the same number. */
    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static String arrangement(Judgments judgments, int row, List<String> quoted) {
        List<String> others = IntStream.range(1, quoted.size())
                .boxed()
                .sorted(Comparator.comparingDouble(position -> judgments.distance(row, 0, position)))
                .map(quoted::get)
                .toList();
        return quoted.get(0) + " lies nearest to " + others.get(0) + " and farthest from "
                + others.get(others.size() - 1) + ", in an arrangement of " + counted(quoted.size(), "item") + ".";
    }

    private static String sort(Judgments judgments, int row, List<String> items) {
        long piles = IntStream.range(0, items.size())
                .map(position -> judgments.pile(row, position))
                .distinct()
                .count();
        List<String> beside = IntStream.range(1, items.size())
                .filter(position -> judgments.pile(row, position) == judgments.pile(row, 0))
                .mapToObj(items::get)
                .toList();
        return quote(items.get(0))
                + (beside.isEmpty() ? " is alone in its pile" : " shares a pile with " + Words.some(beside))
                + ", in a sort of " + counted(items.size(), "item") + " into " + counted(piles, "pile") + ".";
    }
}
