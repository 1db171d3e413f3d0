package dev.opbn.analysis;

import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Estimate;
import dev.opbn.internal.analysis.Space;
import dev.opbn.internal.analysis.Standings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How well each of several spaces, such as networks' features, accounts for the same answers to one question.
 *
 * @param items the number of items that the answers and every space have
 * @param overPeople whether the intervals allow for other people as well as other items, which takes three who are named
 * @param noiseCeiling the highest score that any space could reach; NaN where too few trials were repeated
 * @param differences one for each two spaces
 * @param notes what was left out, in sentences
 */
public record SpaceScores(
        String question,
        Measure measure,
        int items,
        boolean overPeople,
        double noiseCeiling,
        List<Scored> spaces,
        List<Difference> differences,
        List<String> notes) {
    public SpaceScores {
        spaces = List.copyOf(spaces);
        differences = List.copyOf(differences);
        notes = List.copyOf(notes);
    }

    /** Scores the spaces, by their names, in the map's order. */
    public static SpaceScores of(Judgments judgments, String question, Map<String, Dissimilarities> spaces, long seed) {
        Map<String, Space> named = new LinkedHashMap<>();
        spaces.forEach((name, dissimilarities) -> named.put(name, dissimilarities.space));
        return Standings.of(judgments, question, named, seed);
    }

    /** What a score is. */
    public enum Measure {
        /** For choices: the share of them that a space matches. */
        ACCURACY,
        /** For ratings, sorts and arrangements: Spearman's correlation with the pairs' means. */
        CORRELATION
    }

    public record Scored(String name, Estimate score) {}

    /**
     * A test between two spaces.
     *
     * @param lead the score of the one less that of the other
     * @param p two-sided
     * @param adjustedP the same after Holm's correction for all the differences
     */
    public record Difference(String one, String other, Estimate lead, double p, double adjustedP) {}
}
