package dev.opbn.tools.reproduce.tste;

import dev.opbn.datasets.Judgments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Chooses t-STE's dimensions, penalty and temperature by cross-validation on the training judgments. */
public final class TsteTuning {
    private static final int[] DIMENSIONS = {2, 3, 5, 10, 20};
    private static final double[] PENALTIES = {0.03, 0.1, 0.3, 1, 3, 10};
    private static final int FOLDS = 5;
    /** Once this many votes have been held out, the remaining folds are not worth their time. */
    private static final int ENOUGH_VOTES = 3_000;
    /** From 1/16 to 16, so that being too sure or too shy does not count against a candidate that ranks well. */
    private static final double[] TEMPERATURES = IntStream.rangeClosed(-16, 16)
            .mapToDouble(i -> StrictMath.pow(2, i / 4.0))
            .toArray();

    /** A candidate, the temperature that suits its held-out margins, and their summed log loss at it. */
    public record Scored(Tste tste, double temperature, double loss) {}

    private TsteTuning() {}

    /** The candidate whose held-out log loss, at its own best temperature, is least. */
    public static Scored best(Judgments training, long seed) {
        List<Judgments.Split> folds = folds(training, seed);
        return Arrays.stream(DIMENSIONS)
                .boxed()
                .flatMap(dimensions -> Arrays.stream(PENALTIES).mapToObj(penalty -> new Tste(dimensions, penalty)))
                .map(candidate -> score(candidate, folds, seed))
                .min(Comparator.comparingDouble(Scored::loss))
                .orElseThrow();
    }

    private static List<Judgments.Split> folds(Judgments all, long seed) {
        List<Judgments.Split> folds = new ArrayList<>();
        long heldOutVotes = 0;
        while (folds.size() < FOLDS && heldOutVotes < ENOUGH_VOTES) {
            int fold = folds.size();
            IntPredicate inFold = row -> (int) (FOLDS * all.splitKey(row, seed)) == fold;
            Judgments heldOut = all.select(inFold);
            folds.add(new Judgments.Split(all.select(inFold.negate()), heldOut));
            heldOutVotes += heldOut.votes();
        }
        return folds;
    }

    private static Scored score(Tste candidate, List<Judgments.Split> folds, long seed) {
        double[] losses = new double[TEMPERATURES.length];
        for (Judgments.Split fold : folds) {
            float[] margins = candidate.margins(fold.training(), fold.heldOut(), seed);
            for (int t = 0; t < losses.length; t++) {
                for (int row = 0; row < margins.length; row++) {
                    double odds = StrictMath.exp(-margins[row] / TEMPERATURES[t]);
                    losses[t] += fold.heldOut().count(row) * StrictMath.log1p(odds);
                }
            }
        }
        int best = IntStream.range(0, losses.length).reduce(0, (a, b) -> losses[b] < losses[a] ? b : a);
        return new Scored(candidate, TEMPERATURES[best], losses[best]);
    }
}
