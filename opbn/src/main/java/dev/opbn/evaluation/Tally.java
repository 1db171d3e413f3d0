package dev.opbn.evaluation;

/** Sums over polls. Votes on one triplet are not independent, so the intervals treat each triplet as a cluster. */
final class Tally {
    private static final double Z = 1.96;

    /** A few repeats, such as random triplets have by chance, say nothing of agreement. */
    private static final int FEWEST_PAIRS = 60;

    private final String question;
    private final ClusteredMean accuracy = new ClusteredMean();
    private final ClusteredMean loss = new ClusteredMean();
    private long answers;
    private double guessed;
    private double majorities;
    private double majoritiesMatched;
    private double pairs;
    private double agreeingPairs;

    Tally(String question) {
        this.question = question;
    }

    void add(Poll poll) {
        double votes = (double) poll.total();
        answers += poll.total();
        accuracy.add(poll.matched(), votes);
        loss.add(poll.loss(), votes);
        guessed += votes / poll.choices();
        pairs += votes * (votes - 1);
        agreeingPairs += poll.agreeingPairs();
        if (!Double.isNaN(poll.majorityCredit())) {
            majorities++;
            majoritiesMatched += poll.majorityCredit();
        }
    }

    Score score() {
        double meanLoss = loss.mean();
        double reach = Z * Math.sqrt(loss.variance());
        return new Score(
                question,
                answers,
                wilson(),
                new Estimate(meanLoss, Math.max(0, meanLoss - reach), meanLoss + reach),
                majoritiesMatched / majorities,
                pairs < FEWEST_PAIRS ? Double.NaN : agreeingPairs / pairs,
                guessed / (double) answers);
    }

    /** Wilson's interval, for as many independent answers as would give the clustered variance. */
    private Estimate wilson() {
        double p = accuracy.mean();
        double n = accuracy.variance() > 0
                ? Math.min((double) answers, p * (1 - p) / accuracy.variance())
                : accuracy.clusters;
        double centre = (p + Z * Z / (2 * n)) / (1 + Z * Z / n);
        double reach = Z * Math.sqrt(p * (1 - p) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);
        return new Estimate(p, Math.max(0, centre - reach), Math.min(1, centre + reach));
    }

    private static final class ClusteredMean {
        private double clusters;
        private double sum;
        private double size;
        private double sumSquares;
        private double sizeSquares;
        private double products;

        void add(double clusterSum, double clusterSize) {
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
            return Math.max(0, residuals) / (size * size);
        }
    }
}
