package dev.opbn.internal.analysis;

import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.PointCloud;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * Which way each person's answers pull the items from everyone's space. Once these are known, testing a grouping of the
 * people needs no fit. Each person first gets a curve of their own from distance to answer, and only what that leaves
 * counts, so that someone who is only noisier than the rest does not seem to see differently.
 */
final class Deviations {
    /** A person's curve is a mix of curves with these slopes, where the usual distance is 1. */
    private static final double[] CHOICE_SLOPES = {1.5, 4, 10}, RATING_SLOPES = {0, 0.5, 1.5, 4};

    /** Beyond this many numbers in a pull, its narrowest dimensions are left out. */
    private static final int MOST_NUMBERS = 8000;

    final Responses responses;
    private final Places places;
    private final IntToDoubleFunction distances;
    private final double[] exposure;
    private final int dimensions;

    Deviations(Responses responses, long seed) {
        this.responses = responses;
        places = responses.fit(responses.where(trial -> true), seed);
        double[][] placed =
                Arrays.stream(places.rows()).filter(Objects::nonNull).toArray(double[][]::new);
        double usual = Math.max(1e-9, Math.sqrt(2) * PointCloud.radius(placed));
        distances = slot -> places.distance(responses.first(slot), responses.second(slot)) / usual;
        dimensions = Math.max(2, Math.min(placed[0].length, MOST_NUMBERS / placed.length));
        exposure = new double[places.rows().length];
        for (int trial = 0; trial < responses.size(); trial++) {
            for (int slot = responses.start(trial); slot < responses.start(trial + 1); slot++) {
                exposure[responses.first(slot)] += responses.weight(trial);
                exposure[responses.second(slot)] += responses.weight(trial);
            }
        }
    }

    /**
     * Some people's pulls, less what all share.
     *
     * @param products the inner products of the pulls
     * @param gains how closely each one's answers follow the distances. Whatever the space gets wrong pulls on a person in
     *     proportion to that
     */
    record Pulls(double[][] products, double[] gains) {}

    /** Each person is some trials, and their pull is the mean over those. */
    Pulls of(List<int[]> people) {
        double[] gains = new double[people.size()];
        double[][] pulls = IntStream.range(0, gains.length)
                .parallel()
                .mapToObj(person -> meanPull(people.get(person), gain -> gains[person] += gain))
                .toArray(double[][]::new);
        Arrays.setAll(gains, person -> Math.max(1e-6, gains[person]));

        double total = StatUtils.sum(gains);
        double[] shared = new double[pulls[0].length];
        Arrays.stream(pulls).forEach(pull -> Numerics.add(shared, 1 / total, pull));
        IntStream.range(0, gains.length).forEach(person -> Numerics.add(pulls[person], -gains[person], shared));
        double[][] products = new double[pulls.length][pulls.length];
        IntStream.range(0, pulls.length).parallel().forEach(a -> {
            for (int b = 0; b <= a; b++) {
                products[a][b] = Numerics.dot(pulls[a], pulls[b]);
                products[b][a] = products[a][b];
            }
        });
        return new Pulls(products, gains);
    }

    private double[] meanPull(int[] trials, DoubleConsumer gain) {
        int[] own = Arrays.stream(trials)
                .filter(trial -> IntStream.range(responses.start(trial), responses.start(trial + 1))
                        .allMatch(slot -> places.has(responses.first(slot)) && places.has(responses.second(slot))))
                .toArray();
        double total = Arrays.stream(own).mapToDouble(responses::weight).sum();
        double[] pull = new double[exposure.length * dimensions];
        for (boolean choices : new boolean[] {true, false}) {
            int[] some = Arrays.stream(own)
                    .filter(trial -> responses.isChoice(trial) == choices)
                    .toArray();
            int[] slots = responses.slots(some).toArray();
            Leftover left = choices ? ofChoices(some, slots) : ofRatings(some, slots);
            double[] forces = left.forces;
            gain.accept(some.length == 0 ? 0 : left.gain * some.length / own.length);
            for (int i = 0; i < slots.length; i++) {
                int a = responses.first(slots[i]);
                int b = responses.second(slots[i]);
                double force = forces[i] / (distances.applyAsDouble(slots[i]) + 0.05) / total;
                for (int h = 0; h < dimensions; h++) {
                    double along = force * (places.rows()[a][h] - places.rows()[b][h]);
                    // An item with more answers has more noise in its sum.
                    pull[a * dimensions + h] += along / Math.sqrt(exposure[a]);
                    pull[b * dimensions + h] -= along / Math.sqrt(exposure[b]);
                }
            }
        }
        return pull;
    }

    /** For each slot, how much more often it was picked than the person's curve expects. */
    private Leftover ofChoices(int[] trials, int[] slots) {
        double[] apart = Arrays.stream(slots).mapToDouble(distances).toArray();
        double[] picked = new double[slots.length];
        double[][] curves = new double[CHOICE_SLOPES.length][slots.length];
        int start = 0;
        for (int trial : trials) {
            int end = start + responses.start(trial + 1) - responses.start(trial);
            double weight = responses.weight(trial);
            for (int chosen = start; chosen < start + responses.picks(trial); chosen++) {
                double chance = 1.0 / (end - chosen);
                for (int at = chosen; at < end; at++) {
                    picked[at] += weight * ((at == chosen ? 1 : 0) - chance);
                }
                for (int curve = 0; curve < curves.length; curve++) {
                    double slope = CHOICE_SLOPES[curve];
                    double[] likeness = IntStream.range(chosen, end)
                            .mapToDouble(at -> Math.exp(-slope * apart[at]))
                            .toArray();
                    double sum = StatUtils.sum(likeness);
                    for (int at = chosen; at < end; at++) {
                        curves[curve][at] += weight * (likeness[at - chosen] / sum - chance);
                    }
                }
            }
            start = end;
        }
        return Leftover.of(picked, curves, 0);
    }

    /** For each rating, how much closer it was than the person's curve expects. Far pairs say less of their distance. */
    private Leftover ofRatings(int[] trials, int[] slots) {
        double[] apart = Arrays.stream(slots).mapToDouble(distances).toArray();
        Leftover left = Leftover.of(
                Arrays.stream(trials).mapToDouble(responses::closeness).toArray(),
                Arrays.stream(RATING_SLOPES)
                        .mapToObj(slope -> Arrays.stream(apart)
                                .map(distance -> Math.exp(-slope * distance))
                                .toArray())
                        .toArray(double[][]::new),
                1);
        Arrays.setAll(left.forces, i -> left.forces[i] * responses.weight(trials[i]) * Math.exp(-apart[i]));
        return left;
    }

    /** What the best mix of some curves leaves of a person's answers, and their slope on the straightest. */
    private record Leftover(double[] forces, double gain) {
        /** Overwrites both arrays. */
        static Leftover of(double[] values, double[][] curves, int straightest) {
            double[] slopes = new double[curves.length];
            for (int curve = 0; curve < curves.length; curve++) {
                for (int later = curve + 1; later < curves.length; later++) {
                    takeOut(curves[later], curves[curve]);
                }
                slopes[curve] = takeOut(values, curves[curve]);
            }
            return new Leftover(values, slopes[straightest]);
        }

        private static double takeOut(double[] values, double[] direction) {
            double slope = Numerics.dot(values, direction) / Math.max(1e-12, Numerics.dot(direction, direction));
            Numerics.add(values, -slope, direction);
            return slope;
        }
    }
}
