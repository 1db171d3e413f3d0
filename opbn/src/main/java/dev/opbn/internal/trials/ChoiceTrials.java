package dev.opbn.internal.trials;

/**
 * Trials in which someone chose the closest of some pairs, and perhaps then the next closest. The chosen pairs stand
 * first, in order.
 *
 * @param starts each trial's first pair, and then the number of pairs
 * @param picks how many pairs of each trial were chosen
 */
public record ChoiceTrials(ItemPairs pairs, int[] starts, int[] picks, float[] weights, int[] rows) implements Trials {
    static ChoiceTrials ofSize(int trials, int pairs) {
        return new ChoiceTrials(
                ItemPairs.ofSize(pairs), new int[trials + 1], new int[trials], new float[trials], new int[trials]);
    }

    @Override
    public int start(int trial) {
        return starts[trial];
    }

    /** The log probability of each answer, if it were a guess. */
    public float[] logChances() {
        float[] logChances = new float[size()];
        for (int trial = 0; trial < logChances.length; trial++) {
            int shown = starts[trial + 1] - starts[trial];
            // Trials mostly come in runs of one kind, and a logarithm is slow.
            if (trial > 0 && picks[trial] == picks[trial - 1] && shown == starts[trial] - starts[trial - 1]) {
                logChances[trial] = logChances[trial - 1];
            } else {
                for (int left = shown; left > shown - picks[trial]; left--) {
                    logChances[trial] -= (float) StrictMath.log(left);
                }
            }
        }
        return logChances;
    }

    ChoiceTrials compact() {
        return new ChoiceTrials(pairs.compact(), starts, picks, weights, rows);
    }

    public ChoiceTrials withWeights(float[] others) {
        return new ChoiceTrials(pairs, starts, picks, others, rows);
    }

    /** A copy of these trials, which may repeat. */
    public ChoiceTrials select(int[] trials) {
        int[] newStarts = startsOf(trials);
        return new ChoiceTrials(
                pairs.select(pairsOf(trials, newStarts[trials.length])),
                newStarts,
                Gather.from(picks, trials),
                Gather.from(weights, trials),
                Gather.from(rows, trials));
    }

    private int[] startsOf(int[] trials) {
        int[] newStarts = new int[trials.length + 1];
        for (int i = 0, shown = 0; i < trials.length; i++) {
            shown += starts[trials[i] + 1] - starts[trials[i]];
            newStarts[i + 1] = shown;
        }
        return newStarts;
    }

    /** One flat loop, since a loop for each trial's two or three pairs costs more to enter than to run. */
    private int[] pairsOf(int[] trials, int count) {
        int[] shown = new int[count];
        for (int at = 0, next = 0, pair = 0, end = 0; at < count; at++) {
            if (pair == end) {
                pair = starts[trials[next]];
                end = starts[trials[next++] + 1];
            }
            shown[at] = pair++;
        }
        return shown;
    }
}
