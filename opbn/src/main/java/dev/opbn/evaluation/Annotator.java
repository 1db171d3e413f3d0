package dev.opbn.evaluation;

/**
 * The posterior over one annotator's reliability, which multiplies the margin: 1 is typical, 0 is random, and below 0
 * is backwards.
 */
public record Annotator(String name, long answers, double reliability, double sd) {
    /** Whether the reliability is below a half, with 95% probability. */
    public boolean isUnreliable() {
        return reliability + 1.645 * sd < 0.5;
    }
}
