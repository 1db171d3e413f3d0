package dev.opbn.evaluation;

import java.util.Arrays;

/** The votes on one distinct triplet, and what a model made of each possible answer that was given. */
final class Poll {
    final int question;
    private final long[] votes;
    private final float[] credit;
    private double loss;

    Poll(int question, int choices) {
        this.question = question;
        votes = new long[choices];
        credit = new float[choices];
    }

    /** Counts an answer, given how far it leads each other answer. Its probability is their softmax. */
    void vote(int choice, int count, double temperature, float... leads) {
        double least = 0;
        int ties = 0;
        for (float lead : leads) {
            least = Math.min(least, lead);
            ties += lead == 0 ? 1 : 0;
        }
        double sum = StrictMath.exp(least / temperature);
        for (float lead : leads) {
            sum += StrictMath.exp((least - lead) / temperature);
        }
        votes[choice] += count;
        credit[choice] = least == 0 ? 1f / (1 + ties) : 0;
        loss += count * (StrictMath.log(sum) - least / temperature);
    }

    int choices() {
        return votes.length;
    }

    long total() {
        return Arrays.stream(votes).sum();
    }

    double loss() {
        return loss;
    }

    double matched() {
        double matched = 0;
        for (int choice = 0; choice < votes.length; choice++) {
            matched += votes[choice] * (double) credit[choice];
        }
        return matched;
    }

    /** The ordered pairs of votes that agree. */
    double agreeingPairs() {
        return Arrays.stream(votes).mapToDouble(n -> n * (n - 1.0)).sum();
    }

    /** The credit for the answer with most votes, or NaN if there is no single one. */
    double majorityCredit() {
        long most = 0;
        double result = Double.NaN;
        for (int choice = 0; choice < votes.length; choice++) {
            if (votes[choice] >= most) {
                result = votes[choice] > most ? credit[choice] : Double.NaN;
                most = votes[choice];
            }
        }
        return result;
    }
}
