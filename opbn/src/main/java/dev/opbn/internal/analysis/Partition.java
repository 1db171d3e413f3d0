package dev.opbn.internal.analysis;

import dev.opbn.internal.stats.Indices;
import dev.opbn.internal.stats.PointCloud;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.clustering.CentroidCluster;
import org.hipparchus.clustering.Cluster;
import org.hipparchus.clustering.Clusterable;
import org.hipparchus.clustering.KMeansPlusPlusClusterer;
import org.hipparchus.clustering.MultiKMeansPlusPlusClusterer;
import org.hipparchus.clustering.distance.EuclideanDistance;
import org.hipparchus.clustering.evaluation.ClusterEvaluator;
import org.hipparchus.random.JDKRandomGenerator;

/**
 * Some points, split by k-means.
 *
 * @param within the share of the points' variance that lies within the clusters
 */
record Partition(int[] labels, int count, double within) {
    private static final int STARTS = 8;
    private static final int MOST_ROUNDS = 50;

    private record Numbered(int number, double[] place) implements Clusterable {
        @Override
        public double[] getPoint() {
            return place;
        }
    }

    static Partition of(double[][] points, int count, Random random) {
        KMeansPlusPlusClusterer<Numbered> kMeans = new KMeansPlusPlusClusterer<>(
                count,
                MOST_ROUNDS,
                new EuclideanDistance(),
                new JDKRandomGenerator(random.nextInt()),
                KMeansPlusPlusClusterer.EmptyClusterStrategy.FARTHEST_POINT);
        List<CentroidCluster<Numbered>> clusters = new MultiKMeansPlusPlusClusterer<>(
                        kMeans, STARTS, new WithinSquares())
                .cluster(IntStream.range(0, points.length)
                        .mapToObj(i -> new Numbered(i, points[i]))
                        .toList());
        int[] labels = new int[points.length];
        for (int cluster = 0; cluster < clusters.size(); cluster++) {
            for (Numbered point : clusters.get(cluster).getPoints()) {
                labels[point.number] = cluster;
            }
        }
        double total = points.length * Math.pow(PointCloud.radius(points), 2);
        return new Partition(labels, count, new WithinSquares().score(clusters) / total);
    }

    int[][] members() {
        return Indices.groupedBy(labels, count);
    }

    /** The adjusted Rand index: 1 for the same partition, and about 0 for unrelated ones. */
    double agreementWith(Partition other) {
        double here = 0;
        double there = 0;
        double both = 0;
        for (int a = 0; a < labels.length; a++) {
            for (int b = 0; b < a; b++) {
                boolean together = labels[a] == labels[b];
                boolean togetherThere = other.labels[a] == other.labels[b];
                here += together ? 1 : 0;
                there += togetherThere ? 1 : 0;
                both += together && togetherThere ? 1 : 0;
            }
        }
        double expected = here * there / (labels.length * (labels.length - 1) / 2.0);
        return (both - expected) / ((here + there) / 2 - expected);
    }

    /** What k-means minimises. The library's own measure, the variance of the distances, is another thing. */
    private static final class WithinSquares extends ClusterEvaluator<Numbered> {
        @Override
        public double score(List<? extends Cluster<Numbered>> clusters) {
            return clusters.stream()
                    .flatMapToDouble(cluster -> cluster.getPoints().stream()
                            .mapToDouble(point -> Math.pow(distance(point, centroidOf(cluster)), 2)))
                    .sum();
        }
    }
}
