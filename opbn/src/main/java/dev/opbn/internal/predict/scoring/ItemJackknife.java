package dev.opbn.internal.predict.scoring;

import dev.opbn.internal.stats.Jackknife;
import dev.opbn.internal.stats.Student;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;

/**
 * How much a mean over trials would vary with other unseen items, from leaving each of them out in turn. Trials that
 * share an item share its luck, so a few items leave a wide interval however many answers they have.
 */
final class ItemJackknife {

    private static final int SUM = 0, SIZE = 1;

    private final Int2ObjectLinkedOpenHashMap<double[]> byItem = new Int2ObjectLinkedOpenHashMap<>();
    private double sum;
    private double size;

    /** Adds the sum of so many values, from trials that showed these unseen items. */
    void add(int[] unseen, double ownSum, double ownSize) {
        sum += ownSum;
        size += ownSize;
        for (int item : unseen) {
            double[] own = byItem.computeIfAbsent(item, absent -> new double[2]);
            own[SUM] += ownSum;
            own[SIZE] += ownSize;
        }
    }

    /** Widened as Student's t asks, so that {@link Student#Z} sds give 95%. It is 0 with fewer than two unseen items. */
    double variance() {
        int items = byItem.size();
        if (items < 2) {
            return 0;
        }
        double[] without = byItem.values().stream()
                .mapToDouble(own -> own[SIZE] < size ? (sum - own[SUM]) / (size - own[SIZE]) : sum / size)
                .toArray();
        double widening = Student.reach(items - 1) / Student.Z;
        return Jackknife.variance(without) * widening * widening;
    }
}
