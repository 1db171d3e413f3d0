package dev.opbn.tools.figures.maps;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.draw.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The words under a map: what it shows, where its ellipses come from, and whether two dimensions are enough. */
public final class MapCaption {
    /** A plane is enough if it loses no more than this share of held-out comparisons. */
    private static final double SMALL_LOSS = 0.01;

    /** Where nothing was held out, it must keep this share of the distances' variance. */
    private static final double ENOUGH_KEPT = 0.9;

    private MapCaption() {}

    /** For a map that is drawn in the default way. */
    public static String of(ItemMap map) {
        return of(map, new MapStyle(0, 1, 2, Ellipses.AUTO, List.of()), 0);
    }

    /** {@code unmarked} items were meant to have a name or a picture, and have none. */
    public static String of(ItemMap map, MapStyle style, int unmarked) {
        Ellipses ellipses = style.ellipses().chosenFor(map.points());
        boolean areLeftOut = ellipses == Ellipses.NONE && map.points().stream().anyMatch(Ellipses::hasOne);
        List<String> sentences = new ArrayList<>();
        sentences.add(subject(map) + (areLeftOut ? "" : ", with " + map.errors().caption()) + ".");
        if (ellipses == Ellipses.SOME) {
            sentences.add("To keep the map legible, only a few of typical size are drawn, around the larger dots.");
        }
        sentences.add("Both axes have the same scale.");
        if (!style.arrows().isEmpty()) {
            sentences.add("An arrow points the way in which an attribute rises. Its length, in brackets, is the "
                    + "cross-validated correlation between the attribute and the places.");
        }
        if (!Double.isNaN(map.loss().kept())) {
            sentences.add(loss(map.loss(), style));
        }
        if (unmarked > 0) {
            sentences.add("For lack of room, " + counted(unmarked, "item") + (unmarked == 1 ? " is" : " are")
                    + " not labelled.");
        }
        return String.join(" ", sentences);
    }

    static String subject(ItemMap map) {
        return "The similarity of " + Figure.subject(map.points().size(), map.question())
                + (map.people() > 1 ? ", as judged by " + Words.number(map.people()) + " people" : "");
    }

    private static String loss(ItemMap.Loss loss, MapStyle style) {
        String kept = "keep " + Math.round(100 * loss.kept()) + "% of the variance in the distances between items";
        if (!style.showsLeadingPlane()) {
            return "These two dimensions " + kept + ".";
        }
        boolean isTested = !Double.isNaN(loss.planeAccuracy());
        boolean isEnough =
                isTested ? loss.fullAccuracy() - loss.planeAccuracy() <= SMALL_LOSS : loss.kept() >= ENOUGH_KEPT;
        String test = String.format(
                Locale.ROOT,
                ", and put %.1f%% of held-out comparisons in order, against %.1f%% with more dimensions",
                100 * loss.planeAccuracy(),
                100 * loss.fullAccuracy());
        return (isEnough
                        ? "Two dimensions are enough" + (isTested ? " for these answers" : "")
                        : "Two dimensions are not enough, so items that look close here may not be")
                + ". They " + kept + (isTested ? test : "") + ".";
    }
}
