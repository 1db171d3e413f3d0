package dev.opbn.internal.fit.search;

import dev.opbn.internal.fit.FitState;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How far a training has come. It resumes by starting over, and skipping what this shows as done.
 *
 * @param identity a hash of the inputs and the settings
 */
public record Checkpoint(long identity, Map<FitId, FitProgress> fits) {
    /** A candidate's or a chain's fit on one fold. A final fit, on everything, has a negative number for its fold. */
    public record FitId(int candidate, int fold) {
        static FitId finalFit(int candidate, int stop) {
            return new FitId(candidate, -stop);
        }
    }

    /**
     * One fit.
     *
     * @param findings one for each stop that it has reached, the earliest first
     * @param state present while it is under way
     */
    public record FitProgress(List<Finding> findings, Optional<FitState> state) {}
}
