package dev.opbn.autograd.internal;

/** Pairs of a matrix's rows, each with the row of masks that weighs its columns. */
@SuppressWarnings("ArrayRecordComponent")
public record Pairs(int[] first, int[] second, int width, float[] masks, int[] maskRows) {
    private static final int RUNS_TO_JUDGE = 8, LONG_RUN = 8;

    int count() {
        return first.length;
    }

    /** Where the pairs that share this one's first row and mask end. */
    int endOfRun(int start, int limit) {
        int row = first[start], mask = maskRows[start], end = start + 1;
        while (end < limit && first[end] == row && maskRows[end] == mask) {
            end++;
        }
        return end;
    }

    /** Whether runs are long enough to be worth a loop each, to judge by the first few. */
    boolean comeInRuns() {
        int end = 0;
        for (int run = 0; run < RUNS_TO_JUDGE && end < count(); run++) {
            end = endOfRun(end, count());
        }
        return end >= RUNS_TO_JUDGE * LONG_RUN;
    }
}
