package dev.opbn.internal.analysis;

import dev.opbn.internal.stats.Numerics;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which way each person's answers pull the items from everyone's space: the gradient of their log likelihood there. Once
 * these are known, testing a grouping of the people needs no fit. The pulls that guessing or blurring would give are
 * taken out, so that someone who is only noisier than the rest does not seem to see differently.
 */
final class Deviations {
    final PairTrials trials;

    private final double[][] places;
    private final double[] distances;
    private final double[] exposure;

    /** For each slot, the derivative of minus the log likelihood by its distance. */
    private final double[] given;

    /** What that would be on average, had the answer been a guess. */
    private final double[] guessed;

    /** How it would change on average, had all distances seemed smaller. */
    private final double[] blurred;

    Deviations(Mds everyone) {
        trials = everyone.trials;
        places = everyone.places();
        distances = everyone.distances();
        exposure = trials.exposure(trials.weight);
        given = new double[trials.pair.length];
        guessed = new double[trials.pair.length];
        blurred = new double[trials.pair.length];
        double[] likeness = everyone.likeness();
        for (int trial = 0; trial < trials.size(); trial++) {
            if (trials.picks[trial] > 0) {
                pullOfChoice(trial, likeness);
            } else {
                pullOfRating(trial, everyone, likeness);
            }
        }
    }

    private void pullOfChoice(int trial, double[] likeness) {
        int end = trials.start[trial + 1];
        for (int chosen = trials.start[trial]; chosen < trials.start[trial] + trials.picks[trial]; chosen++) {
            double total = IntStream.range(chosen, end)
                    .mapToDouble(slot -> likeness[trials.pair[slot]])
                    .sum();
            double usual = IntStream.range(chosen, end)
                            .mapToDouble(slot -> likeness[trials.pair[slot]] * distances[slot])
                            .sum()
                    / total;
            for (int slot = chosen; slot < end; slot++) {
                double expected = likeness[trials.pair[slot]] / total;
                given[slot] += trials.weight[trial] * ((slot == chosen ? 1 : 0) - expected);
                guessed[slot] += trials.weight[trial] * (1.0 / (end - chosen) - expected);
                blurred[slot] += trials.weight[trial] * expected * (distances[slot] - usual);
            }
        }
    }

    private void pullOfRating(int trial, Mds everyone, double[] likeness) {
        int slot = trials.start[trial];
        double nearness = everyone.range() * likeness[trials.pair[slot]];
        double expected = everyone.far() - nearness;
        given[slot] = trials.weight[trial] * (expected - trials.dissimilarity[trial]) * nearness;
        guessed[slot] = trials.weight[trial] * expected * nearness;
        blurred[slot] = trials.weight[trial] * distances[slot] * nearness * nearness;
    }

    /** The inner products of these people's pulls, each person being some trials. A pull is the mean over them. */
    double[][] innerProducts(List<int[]> people) {
        double[][] pulls = people.stream().map(this::meanPull).toArray(double[][]::new);
        int[] present = IntStream.range(0, pulls.length)
                .filter(person -> people.get(person).length > 0)
                .toArray();
        double[] mean = new double[pulls[0].length];
        Arrays.stream(present).forEach(person -> Numerics.add(mean, 1.0 / present.length, pulls[person]));
        Arrays.stream(present).forEach(person -> Numerics.add(pulls[person], -1, mean));

        double[][] products = new double[pulls.length][pulls.length];
        IntStream.range(0, pulls.length).parallel().forEach(a -> {
            for (int b = 0; b <= a; b++) {
                products[a][b] = Numerics.dot(pulls[a], pulls[b]);
                products[b][a] = products[a][b];
            }
        });
        return products;
    }

    private double[] meanPull(int[] own) {
        int[] slots = Arrays.stream(own)
                .flatMap(trial -> IntStream.range(trials.start[trial], trials.start[trial + 1]))
                .toArray();
        double[] guesses = at(slots, guessed);
        double[] rest = without(without(at(slots, given), guesses), without(at(slots, blurred), guesses));
        double total =
                Arrays.stream(own).mapToDouble(trial -> trials.weight[trial]).sum();

        int dimensions = places[0].length;
        double[] pull = new double[places.length * dimensions];
        for (int i = 0; i < slots.length; i++) {
            int slot = slots[i];
            int a = trials.first[trials.pair[slot]];
            int b = trials.second[trials.pair[slot]];
            double force = rest[i] / (distances[slot] + 0.01) / total;
            for (int h = 0; h < dimensions; h++) {
                pull[a * dimensions + h] += force * (places[a][h] - places[b][h]);
                pull[b * dimensions + h] -= force * (places[a][h] - places[b][h]);
            }
        }
        // An item with more answers has more noise in its sum.
        Arrays.setAll(pull, i -> pull[i] / Math.sqrt(exposure[i / dimensions]));
        return pull;
    }

    private static double[] at(int[] slots, double[] values) {
        return Arrays.stream(slots).mapToDouble(slot -> values[slot]).toArray();
    }

    /** Takes out of the values the part that lies along a direction, and returns them. */
    private static double[] without(double[] values, double[] direction) {
        Numerics.add(
                values,
                -Numerics.dot(values, direction) / Math.max(1e-12, Numerics.dot(direction, direction)),
                direction);
        return values;
    }
}
