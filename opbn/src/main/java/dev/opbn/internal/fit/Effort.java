package dev.opbn.internal.fit;

/**
 * What sampling a study would cost. It is reckoned from sizes and never from the clock, so a seed gives the same model on
 * a slow machine as on a fast one. The unit is about a nanosecond of one core.
 */
public final class Effort {
    /** For one gradient. With more, people are told apart in less detail. */
    static final double MOST_FOR_PEOPLE = 1.2e6;

    /** For one gradient. With more, the ELBO is climbed on mini-batches, and nothing is sampled. */
    static final double MOST_TO_SAMPLE = 4e6;

    /** For one chain: what it may spend to mix well, and to mix at all. */
    public static final double TO_MIX_WELL = 1.2e9, TO_MIX = 4e9;

    static final double OF_A_PARAMETER = 2;
    private static final double OF_A_SHOWN_PAIR = 4;
    private static final double OF_THE_TAPE = 20_000;

    private Effort() {}

    static double ofGradient(long shownPairs, long distinctPairs, long parameters, long basisSize, int dimensions) {
        return OF_THE_TAPE
                + OF_A_SHOWN_PAIR * (double) shownPairs
                + (5 + 0.4 * dimensions) * (double) distinctPairs
                + OF_A_PARAMETER * (double) parameters
                + 0.08 * dimensions * (double) basisSize;
    }
}
