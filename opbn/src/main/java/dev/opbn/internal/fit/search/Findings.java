package dev.opbn.internal.fit.search;

import dev.opbn.internal.predict.scoring.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.FMatrixRMaj;

/**
 * What one model made of some folds.
 *
 * @param seen its outcome on each fold's held-out answers
 * @param unseen its outcome on each fold's held-out items
 * @param swapped the same, had those items got each other's features
 * @param explained the mean of the folds' {@link Finding#explained}
 * @param axes each fold's {@link Finding#axes}
 */
record Findings(
        List<Outcome> seen, List<Outcome> unseen, List<Outcome> swapped, double explained, List<FMatrixRMaj> axes) {
    static Findings of(List<Fold> folds, List<Finding> findings) {
        List<Outcome> seen = new ArrayList<>();
        List<Outcome> unseen = new ArrayList<>();
        List<Outcome> swapped = new ArrayList<>();
        for (int fold = 0; fold < findings.size(); fold++) {
            seen.add(new Outcome(folds.get(fold).seen(), findings.get(fold).seen()));
            unseen.add(new Outcome(folds.get(fold).unseen(), findings.get(fold).unseen()));
            swapped.add(new Outcome(folds.get(fold).unseen(), findings.get(fold).swapped()));
        }
        return new Findings(
                seen,
                unseen,
                swapped,
                findings.stream().mapToDouble(Finding::explained).average().orElse(Double.NaN),
                findings.stream().map(Finding::axes).toList());
    }
}
