package dev.opbn.analysis;

import dev.opbn.evaluation.Estimate;
import dev.opbn.internal.analysis.Rsa;
import java.util.List;

/**
 * How alike two sets of dissimilarities are, as in representational similarity analysis.
 *
 * @param items the number of items that both have
 * @param pairs the number of pairs that both have
 * @param correlation Spearman's, over those pairs, with an interval from leaving out each item in turn
 * @param p the chance of a correlation so far from 0, on either side, between unrelated spaces. It is under 0.05 just
 *     where the interval leaves out 0
 * @param overPeople whether the interval allows for other people too, as it does for the ratings of three or more
 * @param noiseCeiling the highest correlation that the noise in ratings leaves; NaN where too few were repeated
 * @param notes what was left out, in sentences
 */
public record Resemblance(
        int items,
        long pairs,
        Estimate correlation,
        double p,
        boolean overPeople,
        double noiseCeiling,
        List<String> notes) {
    public Resemblance {
        notes = List.copyOf(notes);
    }

    /** Compares the items that both sides have, which are matched by their ids. */
    public static Resemblance between(Dissimilarities one, Dissimilarities other, long seed) {
        return Rsa.between(one.space, other.space, seed);
    }
}
