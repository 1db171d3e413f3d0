package dev.opbn.internal.trials;

/**
 * Trials in which someone gave one pair a number.
 *
 * @param values the numbers, standardised on their scale so that larger is closer
 * @param scales each one's slot among the {@link ResponseScales}, or -1 if the model knows no such scale
 */
public record RatingTrials(ItemPairs pairs, float[] values, int[] scales, float[] weights, int[] rows)
        implements Trials {
    public static final RatingTrials NONE = ofSize(0);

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
