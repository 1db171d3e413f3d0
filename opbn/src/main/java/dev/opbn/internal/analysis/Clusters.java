package dev.opbn.internal.analysis;

import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.PointCloud;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/**
 * Groups of people who pull everyone's space the same way. Any method splits people somehow, so a split counts only if
 * two halves of each person's answers both find it, and if it is sharper than a split of one Gaussian crowd.
 *
 * @param members each cluster's annotators, the largest cluster first
 * @param stability the mean adjusted Rand index between halves
 */
record Clusters(List<int[]> members, double stability) {
    static final Clusters NONE = new Clusters(List.of(), Double.NaN);
    static final int FEWEST_PEOPLE = 6;

    private static final int MOST_CLUSTERS = 5;
    private static final int HALVINGS = 4;
    private static final int CROWDS = 99;
    private static final double STABLE = 0.7;

    /** More clusters win unless they are less stable by this much, since two of three real ones can be stably merged. */
    private static final double TIE = 0.05;

    /** Looks among these annotators, given the answers to each question. */
    static Clusters among(int[] annotators, List<Responses> questions, long seed) {
        Random random = new Random(seed);
        List<Deviations> pulls = questions.stream()
                .map(responses -> new Deviations(responses, seed))
                .toList();
        PointCloud.Axis[] whole = axes(annotators, pulls, trials -> trial -> true);
        List<PointCloud.Axis[]> halves = new ArrayList<>();
        for (int halving = 0; halving < HALVINGS; halving++) {
            long salt = random.nextLong();
            halves.add(axes(annotators, pulls, trials -> half(trials, salt, 0)));
            halves.add(axes(annotators, pulls, trials -> half(trials, salt, 1)));
        }

        Clusters best = NONE;
        for (int count = 2; count <= Math.min(MOST_CLUSTERS, annotators.length / 3); count++) {
            double stability = 0;
            for (int i = 0; i < halves.size(); i += 2) {
                stability += split(halves.get(i), count, random).agreementWith(split(halves.get(i + 1), count, random))
                        / HALVINGS;
            }
            Partition split = split(whole, count, random);
            boolean wins = stability >= STABLE && (best.members.isEmpty() || stability >= best.stability - TIE);
            if (wins
                    && Arrays.stream(split.members()).allMatch(cluster -> cluster.length > 1)
                    && isSharp(split, whole, random)) {
                best = new Clusters(named(split, annotators), stability);
            }
        }
        return best;
    }

    /** A half of the trials. A sort is halved by its items, since its pairs share their errors. */
    private static IntPredicate half(Responses trials, long salt, int half) {
        int[] order = Numerics.permutation(trials.judgments.ids().size(), new Random(salt));
        return trial -> {
            int slot = trials.start(trial);
            return trials.isPartOfAWhole(trial)
                    ? order[trials.first(slot)] % 2 == half && order[trials.second(slot)] % 2 == half
                    : (int) (2 * trials.splitKey(trial, salt)) == half;
        };
    }

    /** The main ways in which the people's pulls differ, from some of their trials. */
    private static PointCloud.Axis[] axes(
            int[] annotators, List<Deviations> questions, Function<Responses, IntPredicate> some) {
        DMatrixRMaj products = new DMatrixRMaj(annotators.length, annotators.length);
        for (Deviations pulls : questions) {
            int[][] byAnnotator = pulls.responses.byAnnotator;
            IntPredicate keep = some.apply(pulls.responses);
            List<int[]> people = Arrays.stream(annotators)
                    .mapToObj(annotator ->
                            Arrays.stream(byAnnotator[annotator]).filter(keep).toArray())
                    .toList();
            DMatrixRMaj own = new DMatrixRMaj(pulls.of(people).products());
            // Questions differ in the size of their pulls, and should count alike.
            double size = IntStream.range(0, people.size())
                    .mapToDouble(i -> own.get(i, i))
                    .sum();
            Numerics.add(products.data, size > 0 ? 1 / size : 0, own.data);
        }
        // A person's product with themselves is mostly their noise.
        IntStream.range(0, annotators.length).forEach(i -> products.set(i, i, 0));
        return PointCloud.eigen(products);
    }

    private static Partition split(PointCloud.Axis[] axes, int count, Random random) {
        double[][] people = new double[axes.length][count - 1];
        for (int person = 0; person < people.length; person++) {
            for (int h = 0; h < count - 1; h++) {
                people[person][h] = spread(axes[h]) * axes[h].direction()[person];
            }
        }
        return Partition.of(people, count, random);
    }

    /** Whether at most 1 in 20 Gaussian crowds of the same size and shape splits as cleanly. */
    private static boolean isSharp(Partition split, PointCloud.Axis[] axes, Random random) {
        int asSharp = 1;
        for (int draw = 0; draw < CROWDS; draw++) {
            double[][] crowd = new double[axes.length][split.count() - 1];
            for (double[] person : crowd) {
                Arrays.setAll(person, h -> spread(axes[h]) * random.nextGaussian());
            }
            asSharp += Partition.of(crowd, split.count(), random).within() <= split.within() ? 1 : 0;
        }
        return asSharp <= (CROWDS + 1) / 20;
    }

    private static double spread(PointCloud.Axis axis) {
        return Math.sqrt(Math.max(0, axis.variance()));
    }

    private static List<int[]> named(Partition split, int[] annotators) {
        return Arrays.stream(split.members())
                .map(cluster ->
                        Arrays.stream(cluster).map(i -> annotators[i]).sorted().toArray())
                .sorted(Comparator.<int[]>comparingInt(cluster -> -cluster.length)
                        .thenComparingInt(cluster -> cluster[0]))
                .toList();
    }
}
