package dev.opbn.internal.analysis;

import dev.opbn.analysis.GroupComparison.Mover;
import dev.opbn.datasets.Ids;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.PointCloud;
import dev.opbn.internal.stats.Spearman;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/** Each of two groups' own places of the items that both judged. */
final class GroupSpaces {
    private static final int MOVERS = 5;

    private final int[] items;
    private final double[][] one;
    private final double[][] other;

    private GroupSpaces(Places ofOne, Places ofOther) {
        items = IntStream.range(0, ofOne.rows().length)
                .filter(item -> ofOne.has(item) && ofOther.has(item))
                .toArray();
        one = Arrays.stream(items).mapToObj(item -> ofOne.rows()[item]).toArray(double[][]::new);
        other = Arrays.stream(items).mapToObj(item -> ofOther.rows()[item]).toArray(double[][]::new);
    }

    static GroupSpaces of(Responses responses, TwoGroups groups, boolean[] inFirst, long seed) {
        Function<Boolean, int[]> trials = first -> IntStream.range(0, inFirst.length)
                .filter(unit -> inFirst[unit] == first)
                .flatMap(unit -> Arrays.stream(groups.units.get(unit)))
                .toArray();
        return new GroupSpaces(responses.fit(trials.apply(true), seed), responses.fit(trials.apply(false), seed + 1));
    }

    int sharedItems() {
        return items.length;
    }

    double correlation() {
        return items.length < 3 ? Double.NaN : Spearman.between(PointCloud.distances(one), PointCloud.distances(other));
    }

    List<Mover> movers(Ids ids) {
        double[][] before = profiles(one);
        double[][] after = profiles(other);
        return IntStream.range(0, items.length)
                .mapToObj(i -> new Mover(
                        ids.get(items[i]), MathArrays.distance(before[i], after[i]) / Math.sqrt(before[i].length)))
                .sorted(Comparator.comparingDouble(mover -> -mover.shift()))
                .limit(MOVERS)
                .toList();
    }

    /** Each item's distances to the others, as z-scores among all the distances; 0 for its own. */
    private static double[][] profiles(double[][] places) {
        double[] all = PointCloud.distances(places);
        double mean = Arrays.stream(all).average().orElse(0);
        double sd = Math.sqrt(Math.max(1e-12, Numerics.dot(all, all) / all.length - mean * mean));
        double[][] others = PointCloud.sample(places);
        return Arrays.stream(places)
                .map(place -> Arrays.stream(others)
                        .mapToDouble(to -> to == place ? 0 : (MathArrays.distance(place, to) - mean) / sd)
                        .toArray())
                .toArray(double[][]::new);
    }
}
