package dev.opbn.evaluation;

/**
 * How well some answers are predicted. A figure that does not apply is NaN.
 *
 * @param question the question, or "all"
 * @param answers the number of answers; an odd-one-out trial is one
 * @param accuracy the share of answers matched; an exact tie counts as half
 * @param logLoss the mean negative log probability of an answer, in nats
 * @param majorityAccuracy the share of distinct triplets, tied ones aside, on which the majority is matched
 * @param agreement the chance that two answers to one triplet agree; it needs 30 such pairs
 * @param chance the accuracy of guessing: a half, or a third for odd one out
 */
public record Score(
        String question,
        long answers,
        Estimate accuracy,
        Estimate logLoss,
        double majorityAccuracy,
        double agreement,
        double chance) {}
