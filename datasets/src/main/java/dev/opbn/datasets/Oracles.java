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
        return simulate(attributes, questions, AnswerKind.TRIPLET, perQuestion, noise, seed);
    }

    /**
     * As {@link #simulate(Attributes, List, int, double, long)}, for trials of any kind. A ranking has up to 8
     * candidates, ranked as far as the first tie. A rating is a similarity from 0 to 10. A sort has up to 30 items, piled
     * by class or by intervals of the number. An arrangement has as many, with numbers along a line and classes round a circle.
     *
     * @param noise the share of each question's answers that say the opposite of the truth
     */
    public static Judgments simulate(
            Attributes attributes, List<String> questions, AnswerKind kind, int perQuestion, double noise, long seed) {
        if (perQuestion < 0) {
            throw new InputException("The number of answers for each question cannot be " + perQuestion + ".");
        }
        requireShare(noise);
        Limits.requireRoomForJudgments("The simulation", (long) perQuestion * questions.size());
        Judgments.Builder judgments = Judgments.builder();
        SplittableRandom streams = new SplittableRandom(seed);
        for (String question : questions) {
            SimulatedAnswers answers = new SimulatedAnswers(attributes, question, streams.split());
            SplittableRandom flips = streams.split();
            long flipsLeft = Math.round(noise * perQuestion);
            for (int left = perQuestion; left > 0; left--) {
                boolean wrong = flips.nextInt(left) < flipsLeft;
                flipsLeft -= wrong ? 1 : 0;
                judgments.add(answers.next(kind, wrong));
            }
        }
        return judgments.build().over(attributes.ids());
    }

    /**
     * The similarity of every pair of items, from 0 to 10, and {@code NaN} where an item's value is unknown.
     *
     * @param noise the chance that a pair's rating is the opposite of the truth
     */
    public static double[][] matrix(Attributes attributes, String question, double noise, long seed) {
        requireShare(noise);
        int side = attributes.ids().size();
        Limits.requireRoomForJudgments("The simulation", (long) side * side);
        SplittableRandom random = new SplittableRandom(seed);
        SimulatedAnswers answers = new SimulatedAnswers(attributes, question, random);
        double[][] matrix = new double[side][side];
        for (int a = 0; a < side; a++) {
            for (int b = 0; b <= a; b++) {
                matrix[a][b] = answers.similarity(a, b, a != b && random.nextDouble() < noise);
                matrix[b][a] = matrix[a][b];
            }
        }
        return matrix;
    }

    private static void requireShare(double noise) {
        if (!(noise >= 0 && noise <= 1)) {
            throw new InputException("Noise is the share of answers to flip, from 0 to 1, not " + noise + ".");
        }
    }
}
