package dev.opbn.internal.trials;

import dev.opbn.autograd.Noise;
import dev.opbn.internal.stats.Indices;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Trials in which someone gave one pair a number.
 *
 * @param values the numbers, standardised on their scale so that larger is closer
 * @param scales each one's slot among the {@link ResponseScales}, or -1 if the model knows no such scale
 */
public record RatingTrials(ItemPairs pairs, float[] values, int[] scales, float[] weights, int[] rows)
        implements Trials {
    public static final RatingTrials NONE = ofSize(0);

    /** Under guessing, the order of n ratings varies a little less than 2n choices do, as Kendall's tau shows. */
    public static final double WORTH = 2;

    private static final int PARTNERS = 4;

    static RatingTrials ofSize(int size) {
        return new RatingTrials(ItemPairs.ofSize(size), new float[size], new int[size], new float[size], new int[size]);
    }

    @Override
    public int start(int trial) {
        return trial;
    }

    public RatingTrials withWeights(float[] others) {
        return new RatingTrials(pairs, values, scales, others, rows);
    }

    /** As choices between two pairs: each rating against a few others on its scale that differ from it. */
    public ChoiceTrials asComparisons(Noise noise) {
        IntArrayList closer = new IntArrayList();
        IntArrayList farther = new IntArrayList();
        FloatArrayList worth = new FloatArrayList();
        for (int[] own : Indices.groupedBy(scales, Arrays.stream(scales).max().orElse(0) + 1)) {
            int before = closer.size();
            for (int draw = 0; draw < PARTNERS * own.length; draw++) {
                int one = own[draw / PARTNERS];
                int other = own[noise.at(one).integer(draw, own.length)];
                if (Math.abs(values[one] - values[other]) > 0) {
                    closer.add(values[one] > values[other] ? one : other);
                    farther.add(values[one] > values[other] ? other : one);
                }
            }
            double each = WORTH
                    * Arrays.stream(own).mapToDouble(trial -> weights[trial]).sum()
                    / Math.max(1, closer.size() - before);
            IntStream.range(before, closer.size()).forEach(any -> worth.add((float) each));
        }
        int count = closer.size();
        int[] shown = IntStream.range(0, 2 * count)
                .map(at -> (at % 2 == 0 ? closer : farther).getInt(at / 2))
                .toArray();
        return new ChoiceTrials(
                pairs.select(shown),
                IntStream.rangeClosed(0, count).map(trial -> 2 * trial).toArray(),
                IntStream.range(0, count).map(trial -> 1).toArray(),
                worth.toFloatArray(),
                Gather.from(rows, closer.toIntArray()));
    }

    /** A copy of these trials, which may repeat. */
    public RatingTrials select(int[] trials) {
        return new RatingTrials(
                pairs.select(trials),
                Gather.from(values, trials),
                Gather.from(scales, trials),
                Gather.from(weights, trials),
                Gather.from(rows, trials));
    }
}
