package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.columns.RawAnswer;
import dev.opbn.datasets.internal.columns.TextColumns;
import dev.opbn.datasets.internal.io.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One answer of any kind, to add to a {@link Judgments.Builder}. Each method returns a changed copy.
 *
 * <pre>{@code
 * builder.add(Judgment.similarity("cat", "tiger", 8.5).question("looks").annotator("p01").column("site", "Oslo"));
 * }</pre>
 */
public final class Judgment {
    final RawAnswer answer;
    final String question;
    final String annotator;
    final Map<String, String> columns;

    private Judgment(RawAnswer answer, String question, String annotator, Map<String, String> columns) {
        this.answer = answer;
        this.question = question;
        this.annotator = annotator;
        this.columns = columns;
    }

    private Judgment(RawAnswer answer) {
        this(answer, Judgments.DEFAULT_QUESTION, "", Map.of());
    }

    /** Makes the answer for one cell of a {@linkplain Judgments.Builder#addMatrix matrix}. */
    @FunctionalInterface
    public interface Rater {
        Judgment rate(String a, String b, double value);
    }

    public static Judgment triplet(String anchor, String closer, String farther) {
        return new Judgment(RawAnswer.triplet(anchor, closer, farther));
    }

    public static Judgment oddOneOut(String a, String b, String odd) {
        return new Judgment(RawAnswer.oddOneOut(a, b, odd));
    }

    /** The first two items are more alike than the last two. */
    public static Judgment quadruplet(String closer1, String closer2, String farther1, String farther2) {
        return new Judgment(RawAnswer.quadruplet(closer1, closer2, farther1, farther2));
    }

    /**
     * Items in order of their likeness to the anchor.
     *
     * @param ranked at least one, from the closest on
     * @param unranked those that were shown and not picked
     */
    public static Judgment ranking(String anchor, List<String> ranked, List<String> unranked) {
        if (ranked.isEmpty() || ranked.size() + unranked.size() < 2) {
            throw new InputException("The ranking for " + Words.quote(anchor) + " orders " + ranked.size() + " of "
                    + counted(ranked.size() + unranked.size(), "item") + ". Rank at least one of at least two.");
        }
        return new Judgment(RawAnswer.ranking(anchor, ranked, unranked));
    }

    /** A rating on any scale on which larger means more alike. */
    public static Judgment similarity(String a, String b, double value) {
        return rating(a, b, value, true);
    }

    /** A rating on any scale on which larger means less alike. */
    public static Judgment dissimilarity(String a, String b, double value) {
        return rating(a, b, value, false);
    }

    private static Judgment rating(String a, String b, double value, boolean largerIsCloser) {
        if (!Float.isFinite((float) value)) {
            throw new InputException("The rating of " + Words.quote(a) + " and " + Words.quote(b) + " is " + value
                    + ". Give a finite number below 3.4e38, or leave the pair out.");
        }
        return new Judgment(RawAnswer.rating(a, b, value, largerIsCloser));
    }

    /** One whole free sort, as its piles. */
    public static Judgment sort(List<? extends List<String>> piles) {
        List<String> items = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (int pile = 0; pile < piles.size(); pile++) {
            for (String item : piles.get(pile)) {
                items.add(item);
                labels.add(Integer.toString(pile));
            }
        }
        if (items.size() < 2) {
            throw new InputException("A sort has " + counted(items.size(), "item") + ". Sort at least two.");
        }
        return new Judgment(RawAnswer.sort(items, labels));
    }

    /** One whole free sort, as its piles by their names. */
    public static Judgment sort(Map<String, ? extends List<String>> namedPiles) {
        List<String> names = namedPiles.entrySet().stream()
                .filter(pile -> !pile.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        return new Judgment(sort(List.copyOf(namedPiles.values())).answer.withPileNames(names));
    }

    /**
     * Items laid out so that near means alike.
     *
     * @param places an x and a y for each item, in any one unit
     */
    public static Judgment arrangement(List<String> items, double[][] places) {
        boolean finite = Arrays.stream(places)
                .allMatch(place ->
                        place.length == 2 && Float.isFinite((float) place[0]) && Float.isFinite((float) place[1]));
        if (places.length != items.size() || !finite) {
            throw new InputException(
                    "The arrangement of " + Words.some(items) + " needs a finite x and y for each item.");
        }
        if (!RawAnswer.hasShape(places)) {
            throw new InputException("The arrangement of " + Words.some(items)
                    + " has no shape. Lay out at least three items, and not all at one spot.");
        }
        return new Judgment(RawAnswer.arrangement(items, places));
    }

    public Judgment question(String name) {
        return new Judgment(answer, name, annotator, columns);
    }

    public Judgment annotator(String name) {
        return new Judgment(answer, question, name, columns);
    }

    /** How many times the answer was given. An answer given 0 times is skipped, and counted in the notes. */
    public Judgment count(int times) {
        if (times < 0 || times > Limits.COUNT) {
            throw new InputException(
                    "A count must be from 0 to " + Words.number(Limits.COUNT) + ", not " + times + ".");
        }
        return new Judgment(answer.withCount(times), question, annotator, columns);
    }

    /** A value for {@link Judgments#column}, such as the annotator's group. */
    public Judgment column(String name, String value) {
        if (TextColumns.isQuestion(name)) {
            return question(value);
        }
        if (TextColumns.isAnnotator(name)) {
            return annotator(value);
        }
        Map<String, String> more = new LinkedHashMap<>(columns);
        more.put(name, value);
        return new Judgment(answer, question, annotator, more);
    }
}
