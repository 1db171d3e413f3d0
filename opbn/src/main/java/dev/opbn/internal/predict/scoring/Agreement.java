package dev.opbn.internal.predict.scoring;

import java.util.Arrays;

/** The votes on one set of rival pairs, and whether the model sides with each. */
final class Agreement {
    private final long[] votes;
    private final float[] credit;

    Agreement(int rivals) {
        votes = new long[rivals];
        credit = new float[rivals];
    }

    void vote(int rival, long count, float creditOfModel) {
        votes[rival] += count;
        credit[rival] = creditOfModel;
    }

    int rivals() {
        return votes.length;
    }

    double votes() {
        return (double) Arrays.stream(votes).sum();
    }

    double mostVotes() {
        return (double) Arrays.stream(votes).max().orElse(0);
    }

    /** The ordered pairs of votes. */
    double pairs() {
        return votes() * (votes() - 1);
    }

    double agreeingPairs() {
        return Arrays.stream(votes).mapToDouble(n -> n * (n - 1.0)).sum();
    }

    /** The credit for the rival with most votes, or NaN if there is no single one. */
    double majorityCredit() {
        long most = 0;
        double result = Double.NaN;
        for (int rival = 0; rival < votes.length; rival++) {
            if (votes[rival] >= most) {
                result = votes[rival] > most ? credit[rival] : Double.NaN;
                most = votes[rival];
            }
        }
        return result;
    }
}
