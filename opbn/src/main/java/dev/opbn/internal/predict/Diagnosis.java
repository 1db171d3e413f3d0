package dev.opbn.internal.predict;

import dev.opbn.analysis.Person;
import java.util.Map;

/**
 * What training learned from the answers that the weights alone cannot show.
 *
 * @param dimensions how many each question needs, where held-out answers could tell
 * @param planes for those questions, how well two axes and how well all of them put held-out comparisons in order
 * @param verdicts on each annotator. Formats 1 and 2 have only those who see differently
 * @param rHat the mean split R-hat of some distances; NaN for a model that was not sampled
 * @param movement how far items moved from an older model, as a share of the usual distance between two; else NaN
 */
public record Diagnosis(
        Map<String, Integer> dimensions,
        Map<String, Plane> planes,
        Map<String, Person.Verdict> verdicts,
        double rHat,
        double movement) {

    public static final Diagnosis NONE = new Diagnosis(Map.of(), Map.of(), Map.of(), Double.NaN, Double.NaN);

    public record Plane(double inPlane, double inFull) {}
}
