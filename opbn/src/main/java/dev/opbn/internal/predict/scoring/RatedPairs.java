package dev.opbn.internal.predict.scoring;

import dev.opbn.internal.stats.RankCeiling;
import dev.opbn.internal.stats.Spearman;
import dev.opbn.internal.trials.Answers;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.hipparchus.stat.StatUtils;

/** The distinct pairs that were rated or sorted under one question, each with its mean rating and the model's distance. */
final class RatedPairs {
    /** Fewer repeats than this say nothing of the noise. */
    private static final int FEWEST_REPEATS = 30;

    /** A row's count could be millions, and so many copies show its weight well enough. */
    private static final int MOST_COPIES = 1000;

    private final Long2ObjectLinkedOpenHashMap<Sums> pairs = new Long2ObjectLinkedOpenHashMap<>();
    private final BitSet rows = new BitSet();
    private long answers;

    private static final class Sums {
        final int[] unseen;
        double count;
        double ratings;
        double distances;
        final DoubleArrayList given = new DoubleArrayList(1);

        Sums(int[] unseen) {
            this.unseen = unseen;
        }
    }

    /** The rating is standardised, so that people who use different units can be averaged. */
    void add(Answers all, int trial, float rating, float distance, BitSet unseen) {
        int row = all.ratings().rows()[trial];
        int count = all.judgments().count(row);
        Sums pair = pairs.computeIfAbsent(
                Screen.key(all.ratings(), trial, 0), absent -> new Sums(Screen.among(unseen, all.ratings(), trial)));
        pair.ratings += (double) count * rating;
        for (int i = 0; i < Math.min(count, MOST_COPIES); i++) {
            pair.given.add(rating);
        }
        pair.distances += (double) count * distance;
        pair.count += count;
        answers += rows.get(row) ? 0 : count;
        rows.set(row);
    }

    /** A sort is one. */
    long answers() {
        return answers;
    }

    int size() {
        return pairs.size();
    }

    /**
     * Spearman's, between how alike people found the pairs and how close the model puts them; NaN if either is constant.
     * Each pair's influence on it is added to the jackknife.
     */
    double correlation(ItemJackknife jackknife) {
        // As floats, so that equal means tie whatever the order of their sums.
        double[] x = Spearman.rankScores(each(pair -> (float) (pair.ratings / pair.count)));
        double[] y = Spearman.rankScores(each(pair -> (float) (-pair.distances / pair.count)));
        double rho = Spearman.ofScores(x, y);
        List<Sums> all = List.copyOf(pairs.values());
        for (int i = 0; i < x.length && !Double.isNaN(rho); i++) {
            jackknife.add(all.get(i).unseen, x[i] * y[i] - rho * (x[i] * x[i] + y[i] * y[i]) / 2, 1);
        }
        return rho;
    }

    /** The correlation that the pairs' true order would have with the observed. */
    double ceiling() {
        double repeats = StatUtils.sum(each(pair -> pair.count - 1));
        if (repeats < FEWEST_REPEATS) {
            return Double.NaN;
        }
        return RankCeiling.of(
                pairs.values().stream().map(pair -> pair.given.toDoubleArray()).toList());
    }

    private double[] each(ToDoubleFunction<Sums> figure) {
        return pairs.values().stream().mapToDouble(figure).toArray();
    }
}
