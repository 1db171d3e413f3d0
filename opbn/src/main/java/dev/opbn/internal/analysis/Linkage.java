package dev.opbn.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Clustering by average linkage, with the chain of nearest neighbours (Murtagh 1983). */
public final class Linkage {
    /** Two clusters joined at their mean distance. Each is named by one of its items, and the whole by {@code kept}. */
    public record Merge(int kept, int gone, double height) {}

    private Linkage() {}

    /** The parts of a cluster are merged before it. */
    public static List<Merge> of(Configuration places) {
        float[][] distances = places.distances();
        int[] sizes = new int[places.size()];
        Arrays.fill(sizes, 1);
        List<Merge> merges = new ArrayList<>();
        IntArrayList chain = new IntArrayList();
        while (merges.size() < sizes.length - 1) {
            if (chain.isEmpty()) {
                chain.push(0); // the lower of two is kept, so this cluster always exists
            }
            int last = chain.topInt();
            int before = chain.size() > 1 ? chain.peekInt(1) : -1;
            int nearest = nearest(distances[last], sizes, last, before);
            if (nearest == before) {
                chain.size(chain.size() - 2);
                Merge merge = new Merge(Math.min(last, before), Math.max(last, before), distances[last][before]);
                join(distances, sizes, merge.kept, merge.gone);
                merges.add(merge);
            } else {
                chain.push(nearest);
            }
        }
        return merges;
    }

    /** A tie goes to the cluster before it in the chain, or the chain could run in a circle. */
    private static int nearest(float[] distances, int[] sizes, int cluster, int before) {
        int nearest = before;
        for (int other = 0; other < sizes.length; other++) {
            if (sizes[other] > 0 && other != cluster && (nearest < 0 || distances[other] < distances[nearest])) {
                nearest = other;
            }
        }
        return nearest;
    }

    private static void join(float[][] distances, int[] sizes, int kept, int gone) {
        float weight = (float) sizes[gone] / (sizes[kept] + sizes[gone]);
        for (int other = 0; other < sizes.length; other++) {
            if (sizes[other] > 0) {
                distances[kept][other] += weight * (distances[gone][other] - distances[kept][other]);
                distances[other][kept] = distances[kept][other];
            }
        }
        sizes[kept] += sizes[gone];
        sizes[gone] = 0;
    }

    /** The items in an order in which every cluster is a run. Two clusters meet with their closest ends. */
    public static int[] order(List<Merge> merges, Configuration places) {
        int[][] runs = IntStream.range(0, places.size())
                .mapToObj(item -> new int[] {item})
                .toArray(int[][]::new);
        for (Merge merge : merges) {
            int[] one = runs[merge.kept];
            int[] other = runs[merge.gone];
            if (gap(one[0], other, places) < gap(one[one.length - 1], other, places)) {
                IntArrays.reverse(one);
            }
            int end = one[one.length - 1];
            if (places.distance(end, other[other.length - 1]) < places.distance(end, other[0])) {
                IntArrays.reverse(other);
            }
            runs[merge.kept] =
                    IntStream.concat(Arrays.stream(one), Arrays.stream(other)).toArray();
        }
        return runs[0];
    }

    private static double gap(int item, int[] run, Configuration places) {
        return Math.min(places.distance(item, run[0]), places.distance(item, run[run.length - 1]));
    }

    /** For each merge, the sum of its items' keys. With random keys, that tells one set of items from any other. */
    public static long[] fingerprints(List<Merge> merges, long[] keys) {
        long[] sums = keys.clone();
        long[] fingerprints = new long[merges.size()];
        for (int i = 0; i < fingerprints.length; i++) {
            sums[merges.get(i).kept] += sums[merges.get(i).gone];
            fingerprints[i] = sums[merges.get(i).kept];
        }
        return fingerprints;
    }
}
