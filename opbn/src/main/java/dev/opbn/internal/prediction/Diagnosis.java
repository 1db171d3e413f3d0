package dev.opbn.internal.prediction;

import java.util.List;
import java.util.Map;

/**
 * What training learned from the answers that the weights alone cannot show.
 *
 * @param dimensions how many each question needs, where held-out answers could tell
 * @param seeDifferently the annotators whom the model cannot predict, and who can be predicted from their own answers
 * @param rHat the mean split R-hat of some distances; NaN for a model that was not sampled
 * @param movement how far items moved from an older model, as a share of the usual distance between two; else NaN
 */
public record Diagnosis(Map<String, Integer> dimensions, List<String> seeDifferently, double rHat, double movement) {

    public static final Diagnosis NONE = new Diagnosis(Map.of(), List.of(), Double.NaN, Double.NaN);
}
