package dev.opbn.evaluation;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.opbn.analysis.Person.Verdict;

/**
 * One annotator, as a model knows them.
 *
 * @param reliability its posterior mean. It multiplies the margin: 1 is typical, 0 is random, and below 0 is backwards
 * @param verdict the one that {@link dev.opbn.analysis.People} gives on the training answers
 */
public record Annotator(String name, long answers, double reliability, double sd, Verdict verdict) {
    /** With the verdict that the reliability alone gives, for a model that stores none. */
    public Annotator(String name, long answers, double reliability, double sd) {
        this(
                name,
                answers,
                reliability,
                sd,
                reliability + 1.645 * sd < -0.5
                        ? Verdict.BACKWARDS
                        : reliability + 1.645 * sd < 0.5 ? Verdict.CARELESS : Verdict.TYPICAL);
    }

    @JsonProperty
    public boolean seesDifferently() {
        return verdict == Verdict.SEES_DIFFERENTLY;
    }

    /** Whether the verdict {@linkplain Verdict#excludes excludes} them. */
    public boolean isUnreliable() {
        return verdict.excludes();
    }
}
