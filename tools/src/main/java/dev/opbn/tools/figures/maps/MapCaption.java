package dev.opbn.tools.figures.maps;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The words under a map: what it shows, where its ellipses come from, and what two dimensions lose. */
public final class MapCaption {
    private MapCaption() {}

    /** {@code unmarked} items were meant to have a name or a picture, and have none. */
    public static String of(ItemMap map, int unmarked) {
        String question = map.question().equals(Judgments.DEFAULT_QUESTION) ? "" : " in “" + map.question() + "”";
        String people = map.people() > 1 ? ", as judged by " + Words.number(map.people()) + " people" : "";
        List<String> sentences = new ArrayList<>();
        sentences.add("The similarity of " + counted(map.points().size(), "item") + question + people + ", with "
                + map.errors().caption() + ". Both axes have the same scale.");

        ItemMap.Loss loss = map.loss();
        if (!Double.isNaN(loss.kept())) {
            sentences.add("Two dimensions keep " + percent(loss.kept()) + " of the variance in the distances between "
                    + "items, and lose " + percent(1 - Math.round(100 * loss.kept()) / 100.0) + ".");
        }
        if (!Double.isNaN(loss.planeAccuracy())) {
            sentences.add(String.format(
                    Locale.ROOT,
                    "They put %.1f%% of held-out comparisons in order, against %.1f%% with more dimensions.",
                    100 * loss.planeAccuracy(),
                    100 * loss.fullAccuracy()));
        }
        if (unmarked > 0) {
            sentences.add("For lack of room, " + counted(unmarked, "item") + (unmarked == 1 ? " is" : " are")
                    + " not labelled.");
        }
        return String.join(" ", sentences);
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
