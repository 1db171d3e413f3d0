package dev.opbn.internal.fit;

import dev.opbn.autograd.Noise;
import dev.opbn.internal.trials.Trials;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws trials of one likelihood, each in proportion to its weight. Where they all fit in the batch, it takes them all. */
final class TrialSampler<T extends Trials> {
    private final Function<int[], T> select;
    private final int trials;
    private final int count;
    private final double allWeight;
    private final float drawnWeight;

    private final float[] weights;
    private final float heaviest;

    /** The weight up to and in each trial; nothing where they weigh so nearly the same that rejection is quick. */
    private final double[] cumulative;

    /** For each of as many equal slices of the weight as there are trials, the trial in which it starts. */
    private final int[] guide;

    /** The batch, and the weight of all answers, are shared with the other likelihood. */
    TrialSampler(T all, Function<int[], T> select, int batch, double allWeight) {
        this.select = select;
        this.allWeight = allWeight;
        trials = all.size();
        double weight = all.totalWeight();
        count = batch == 0 ? 0 : (int) Math.min(trials, Math.ceil(batch * (weight / allWeight)));
        drawnWeight = (float) (weight / allWeight / count);
        weights = all.weights();
        heaviest = (float) IntStream.range(0, trials)
                .mapToDouble(trial -> weights[trial])
                .max()
                .orElse(0);
        boolean even = takesAll() || 2 * weight >= (double) heaviest * trials;
        cumulative = new double[even ? 0 : trials];
        Arrays.setAll(cumulative, trial -> weights[trial] + (trial == 0 ? 0 : cumulative[trial - 1]));
        guide = new int[cumulative.length];
        for (int slice = 1; slice < guide.length; slice++) {
            guide[slice] = trialAt(weight * slice / trials, guide[slice - 1]);
        }
    }

    boolean takesAll() {
        return count == trials;
    }

    /** A fresh copy of some trials, weighed by the share of all answers that each stands for. */
    T draw(Noise noise) {
        if (takesAll()) {
            T batch = select.apply(IntStream.range(0, trials).toArray());
            for (int i = 0; i < count; i++) {
                batch.weights()[i] = (float) (weights[i] / allWeight);
            }
            return batch;
        }
        T batch = select.apply(numbers(noise));
        Arrays.fill(batch.weights(), drawnWeight);
        return batch;
    }

    private int[] numbers(Noise noise) {
        int[] drawn = new int[count];
        for (int i = 0; i < count; i++) {
            drawn[i] = cumulative.length == 0 ? byRejection(noise, i) : weighted(noise.uniform(i));
        }
        return drawn;
    }

    private int byRejection(Noise noise, int number) {
        for (long at = number; ; at += 2L * count) {
            int trial = noise.integer(at, trials);
            if (weights[trial] >= heaviest || noise.uniform(at + count) * heaviest < weights[trial]) {
                return trial;
            }
        }
    }

    private int weighted(double uniform) {
        return trialAt(uniform * cumulative[trials - 1], guide[(int) (uniform * trials)]);
    }

    private int trialAt(double weight, int first) {
        int trial = first;
        while (trial < trials - 1 && cumulative[trial] <= weight) {
            trial++;
        }
        return trial;
    }
}
