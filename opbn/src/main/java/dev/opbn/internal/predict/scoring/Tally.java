package dev.opbn.internal.predict.scoring;

import dev.opbn.evaluation.Estimate;
import dev.opbn.evaluation.Score;
import dev.opbn.internal.stats.Student;

/** Sums over screens. The answers to one screen are not independent, so the intervals treat each as a cluster. Nor are the screens of one unseen item, so the intervals are at least as wide as resampling those items says. */
final class Tally {
    private static final double Z = Student.Z;

    /** A few repeats, such as random triplets have by chance, say nothing of agreement. */
    private static final int FEWEST_PAIRS = 60;

    private final ClusteredMean accuracy = new ClusteredMean();
    private final ClusteredMean loss = new ClusteredMean();
    private final ChoiceCeiling ceiling = new ChoiceCeiling();
    private long answers;
    private double comparisons;
    private double guessed;
    private double majorities;
    private double majoritiesMatched;
    private double pairs;
    private double agreeingPairs;

    void add(Screen screen) {
        answers += screen.answers;
        comparisons += screen.comparisons;
        accuracy.add(screen.unseen, screen.matched, (double) screen.answers);
        loss.add(screen.unseen, screen.loss, (double) screen.answers);
        guessed += screen.guessed;
        for (Agreement contest : screen.contests()) {
            ceiling.add(contest);
            pairs += contest.pairs();
            agreeingPairs += contest.agreeingPairs();
            if (!Double.isNaN(contest.majorityCredit())) {
                majorities++;
                majoritiesMatched += contest.majorityCredit();
            }
        }
    }

    /** With the figures of the question's ratings. */
    Score score(String question, long ratings, Estimate correlation, double ceilingOfRatings, double dependence) {
        double meanLoss = loss.mean();
        double reach = Z * Math.sqrt(dependence * loss.variance());
        return new Score(
                question,
                answers + ratings,
                wilson(dependence),
                new Estimate(meanLoss, Math.max(0, meanLoss - reach), meanLoss + reach),
                majoritiesMatched / majorities,
                pairs < FEWEST_PAIRS ? Double.NaN : agreeingPairs / pairs,
                guessed / (double) answers,
                correlation,
                answers == 0 ? ceilingOfRatings : pairs < FEWEST_PAIRS ? Double.NaN : ceiling.value());
    }

    /** Wilson's interval, for as many independent answers as would give the clustered variance. */
    private Estimate wilson(double dependence) {
        double p = accuracy.mean();
        double n =
                (accuracy.variance() > 0 ? Math.min(comparisons, p * (1 - p) / accuracy.variance()) : accuracy.clusters)
                        / dependence;
        double centre = (p + Z * Z / (2 * n)) / (1 + Z * Z / n);
        double reach = Z * Math.sqrt(p * (1 - p) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);
        return new Estimate(p, Math.max(0, centre - reach), Math.min(1, centre + reach));
    }

    private static final class ClusteredMean {
        private final ItemJackknife overItems = new ItemJackknife();
        private double clusters;
        private double sum;
        private double size;
        private double sumSquares;
        private double sizeSquares;
        private double products;

        void add(int[] unseen, double clusterSum, double clusterSize) {
            overItems.add(unseen, clusterSum, clusterSize);
            clusters++;
            sum += clusterSum;
            size += clusterSize;
            sumSquares += clusterSum * clusterSum;
            sizeSquares += clusterSize * clusterSize;
            products += clusterSum * clusterSize;
        }

        double mean() {
            return sum / size;
        }

        double variance() {
            double residuals = sumSquares - 2 * mean() * products + mean() * mean() * sizeSquares;
            return Math.max(overItems.variance(), residuals / (size * size));
        }
    }
}
