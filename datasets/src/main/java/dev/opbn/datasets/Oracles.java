package dev.opbn.datasets;

import dev.opbn.datasets.internal.Limits;
import java.util.List;
import java.util.SplittableRandom;

/** Simulated annotators, who answer from the items' attributes. */
public final class Oracles {
    private Oracles() {}

    /**
     * Draws triplets of three different items at random, and answers each from the attribute that its question names.
     * For classes, the closer item shares the anchor's class and the farther one does not; for numbers, the smaller
     * absolute difference wins. Ties, and items whose value is unknown, are never asked about.
     *
     * @param noise the share of each question's answers to flip; the triplets drawn do not depend on it
     * @return judgments whose ids are those of {@code attributes}
     */
    public static Judgments simulate(
            Attributes attributes, List<String> questions, int perQuestion, double noise, long seed) {
        if (perQuestion < 0) {
            throw new InputException("The number of triplets for each question cannot be " + perQuestion + ".");
        }
        if (!(noise >= 0 && noise <= 1)) {
            throw new InputException("Noise is the share of answers to flip, from 0 to 1, not " + noise + ".");
        }
        Limits.requireRoomForJudgments("The simulation", (long) perQuestion * questions.size());
        Ids ids = attributes.ids();
        Judgments.Builder judgments = Judgments.builder();
        SplittableRandom streams = new SplittableRandom(seed);
        for (String question : questions) {
            Oracle oracle = new Oracle(attributes, question);
            SplittableRandom draws = streams.split();
            SplittableRandom flips = streams.split();
            long flipsLeft = Math.round(noise * perQuestion);
            for (int left = perQuestion; left > 0; left--) {
                Oracle.Answer answer = oracle.draw(draws);
                if (flips.nextInt(left) < flipsLeft) {
                    answer = answer.flipped();
                    flipsLeft--;
                }
                judgments.add(question, ids.get(answer.anchor()), ids.get(answer.closer()), ids.get(answer.farther()));
            }
        }
        return judgments.build().over(ids);
    }
}
