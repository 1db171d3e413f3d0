package dev.opbn.internal.analysis;

import dev.opbn.internal.stats.Indices;
import dev.opbn.internal.stats.PointCloud;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The errors of a plane, from refits in which each unit, a person or an answer, has a random weight. The weights are
 * exponential, as in the Bayesian bootstrap, so that no item ever loses all its answers.
 */
final class Bootstrap {
    /** The allowance for few units grows without bound as they near 2. */
    private static final double FEWEST_EFFECTIVE_UNITS = 6;

    private static final int MANY_TRIALS = 20_000;

    private final PairTrials trials;
    private final int[] unit;

    /** For each unit, how many independent ones it stands for: the count of a row that is a unit by itself. */
    private final int[] copies;

    private Bootstrap(PairTrials trials, IntUnaryOperator annotatorOfTrial) {
        this.trials = trials;
        int people = trials.judgments.annotators().size();
        unit = new int[trials.size()];
        copies = new int[people + trials.judgments.size()];
        for (int trial = 0; trial < unit.length; trial++) {
            int annotator = annotatorOfTrial.applyAsInt(trial);
            unit[trial] = annotator >= 0 ? annotator : people + trials.row[trial];
            copies[unit[trial]] = annotator >= 0 ? 1 : trials.judgments.count(trials.row[trial]);
        }
    }

    /** An answer that names nobody counts as a person of its own. */
    static Bootstrap overPeople(PairTrials trials) {
        return new Bootstrap(trials, trials::annotator);
    }

    static Bootstrap overAnswers(PairTrials trials) {
        return new Bootstrap(trials, trial -> -1);
    }

    long units() {
        return Arrays.stream(copies).asLongStream().sum();
    }

    /** Each item's scatter over the refits, once they are aligned with the map. */
    Covariance[] scatter(Mds plane, double[][] map, long seed) {
        int count = trials.size() > MANY_TRIALS ? 100 : 200;
        List<double[][]> replicates = Arrays.stream(
                        new Random(seed).longs(count).toArray())
                .parallel()
                .mapToObj(Random::new)
                .map(random -> PointCloud.aligned(
                        plane.replicate(weights(random), random).places(), map))
                .toList();
        // Exponential weights vary a mean of n units by (n - 1) / (n + 1) of its sampling variance.
        double unbiased = (units() + 1.0) / (units() - 1.0) / count;
        return IntStream.range(0, map.length)
                .mapToObj(item -> {
                    double[] x = replicates.stream()
                            .mapToDouble(places -> places[item][0] - map[item][0])
                            .toArray();
                    double[] y = replicates.stream()
                            .mapToDouble(places -> places[item][1] - map[item][1])
                            .toArray();
                    return Covariance.summed(x, y).times(unbiased);
                })
                .toArray(Covariance[]::new);
    }

    /**
     * A scatter that rests on few units is itself uncertain. This widens each item's by the ratio of Hotelling's T² to
     * chi-squared at 95%, for the effective number of units that saw the item.
     */
    Covariance[] widened(Covariance[] scatter) {
        double[] units = effectiveUnits();
        return IntStream.range(0, scatter.length)
                .mapToObj(item -> {
                    double n = Math.max(FEWEST_EFFECTIVE_UNITS, units[item]);
                    return scatter[item].times((n - 1) * (Math.pow(0.05, -2 / (n - 2)) - 1) / (-2 * Math.log(0.05)));
                })
                .toArray(Covariance[]::new);
    }

    /** Kish's effective number, from each unit's share of the slots that an item is in. */
    private double[] effectiveUnits() {
        double[] totals = trials.exposure(trials.weight);
        double[] squares = new double[totals.length];
        double[] own = new double[totals.length];
        for (int[] ofUnit : Indices.groupedBy(unit, copies.length)) {
            trials.forEachItem(ofUnit, (item, trial) -> own[item] += trials.weight[trial]);
            trials.forEachItem(ofUnit, (item, trial) -> {
                squares[item] += own[item] * own[item] / copies[unit[trial]];
                own[item] = 0;
            });
        }
        return IntStream.range(0, totals.length)
                .mapToDouble(item -> totals[item] * totals[item] / squares[item])
                .toArray();
    }

    private double[] weights(Random random) {
        double[] factors = new double[copies.length];
        Arrays.setAll(factors, i -> copies[i] == 0 ? 0 : 1 + (random.nextExponential() - 1) / Math.sqrt(copies[i]));
        double[] weights = new double[unit.length];
        Arrays.setAll(weights, trial -> trials.weight[trial] * factors[unit[trial]]);
        return weights;
    }
}
