package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.Doubt;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Finds codes for no answer among ratings: a -1 on a scale from 1 to 7, or a 99. */
public final class RatingCodes {
    private static final Pattern HIGH_CODE = Pattern.compile("9+[78]?|88+|77+");
    private static final int MOST_CODES = 3;

    /** Fewer different ratings than this show no scale for a code to be apart from. */
    private static final int FEWEST_STEPS = 4;

    private RatingCodes() {}

    public static void refuseAny(Object place, DoubleStream ratings, ReadOptions options) {
        if (options.accepted.contains(Doubt.CODES)) {
            return;
        }
        double[] all = ratings.filter(Double::isFinite)
                .map(value -> value + 0.0)
                .sorted()
                .toArray();
        double[] steps = IntStream.range(0, all.length)
                .filter(i -> i == 0 || all[i] != all[i - 1])
                .mapToDouble(i -> all[i])
                .toArray();
        int from = all.length < 2 * FEWEST_STEPS ? 0 : negativeCodes(steps);
        int to = steps.length - highCodes(steps, from);
        if (from == 0 && to > FEWEST_STEPS && all[0] == 0 && all[1] == 0 && steps[1] > 2 * widestGap(steps, 1, to)) {
            from = 1;
        }
        if (to - from < steps.length) {
            List<String> codes = DoubleStream.concat(
                            Arrays.stream(steps, 0, from), Arrays.stream(steps, to, steps.length))
                    .mapToObj(code -> Long.toString((long) code))
                    .toList();
            throw refusal(
                    place + ": " + String.join(" and ", codes) + (codes.size() == 1 ? " stands" : " stand")
                            + " apart from the other ratings, which run from " + Words.decimal((float) steps[from])
                            + " to " + Words.decimal((float) steps[to - 1]) + ".",
                    codes,
                    options);
        }
    }

    static InputException refusal(String cause, List<String> codes, ReadOptions options) {
        return new InputException(cause + " If that means no answer, add " + options.missingHint(codes)
                + ". If it is a rating, add " + ReadOptions.accepting(Doubt.CODES) + ".");
    }

    /** A scale that has negative numbers has them in a run, or as far down as it goes up. */
    private static int negativeCodes(double[] steps) {
        int count = (int) Arrays.stream(steps).takeWhile(step -> step < 0).count();
        if (count == 0
                || count > MOST_CODES
                || steps.length - count < 2
                || !Arrays.stream(steps, 0, count).allMatch(RatingCodes::isWhole)) {
            return 0;
        }
        boolean even = widestGap(steps, 0, count + 1) <= widestGap(steps, count, steps.length);
        boolean bipolar =
                steps[0] == -steps[steps.length - 1] && Arrays.stream(steps).allMatch(RatingCodes::isWhole);
        return bipolar || (count > 1 && even) || (steps.length - count < 3 && even) ? 0 : count;
    }

    private static int highCodes(double[] steps, int from) {
        int found = 0;
        for (int count = 1; count <= MOST_CODES && steps.length - count - from >= FEWEST_STEPS; count++) {
            int at = steps.length - count;
            if (!isWhole(steps[at])
                    || !HIGH_CODE.matcher(Long.toString((long) steps[at])).matches()) {
                break;
            }
            double gap = steps[at] - steps[at - 1];
            if (gap >= 2 * widestGap(steps, from, at) && 3 * gap >= steps[at - 1] - steps[from]) {
                found = count;
            }
        }
        return found;
    }

    private static double widestGap(double[] steps, int from, int to) {
        return IntStream.range(from + 1, to)
                .mapToDouble(i -> steps[i] - steps[i - 1])
                .max()
                .orElse(0);
    }

    private static boolean isWhole(double value) {
        return value == Math.rint(value);
    }
}
