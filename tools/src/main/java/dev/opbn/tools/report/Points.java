package dev.opbn.tools.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Plain geometry on rows of coordinates. */
final class Points {
    private static final int CLUSTERING_ROUNDS = 10;

    private Points() {}

    static double variance(float[][] points, int column) {
        double[] values =
                Arrays.stream(points).mapToDouble(point -> point[column]).toArray();
        double mean = Arrays.stream(values).average().orElse(0);
        return Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElse(0);
    }

    /** The rows nearest to a place, the nearest first. */
    static int[] nearest(float[][] points, float[] place, int count) {
        return smallest(squaredDistances(points, place), count);
    }

    /** The positions of the smallest values, the smallest first. */
    static int[] smallest(double[] values, int count) {
        double bar = Arrays.stream(values).sorted().limit(count).max().orElse(0);
        return IntStream.range(0, values.length)
                .filter(i -> values[i] <= bar)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> values[i]))
                .limit(count)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Up to {@code count} rows that are typical and unlike each other: those nearest to the centres of k-means. */
    static int[] exemplars(float[][] points, int count) {
        float[][] centres = farApart(points, count);
        for (int round = 0; round < CLUSTERING_ROUNDS; round++) {
            float[][] previous = centres;
            centres = Arrays.stream(points)
                    .collect(Collectors.groupingBy(
                            point -> nearest(previous, point, 1)[0], TreeMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(Points::centre)
                    .toArray(float[][]::new);
        }
        return Arrays.stream(centres)
                .mapToInt(centre -> nearest(points, centre, 1)[0])
                .distinct()
                .toArray();
    }

    private static float[][] farApart(float[][] points, int count) {
        float[][] chosen = new float[count][];
        double[] gaps = squaredDistances(points, centre(Arrays.asList(points)));
        for (int i = 0; i < count; i++) {
            chosen[i] = points[smallest(Arrays.stream(gaps).map(gap -> -gap).toArray(), 1)[0]];
            double[] toChosen = squaredDistances(points, chosen[i]);
            Arrays.setAll(gaps, row -> Math.min(gaps[row], toChosen[row]));
        }
        return chosen;
    }

    private static float[] centre(List<float[]> points) {
        float[] centre = new float[points.get(0).length];
        for (float[] point : points) {
            for (int h = 0; h < centre.length; h++) {
                centre[h] += point[h] / (float) points.size();
            }
        }
        return centre;
    }

    private static double[] squaredDistances(float[][] points, float[] place) {
        double[] distances = new double[points.length];
        for (int row = 0; row < points.length; row++) {
            float sum = 0;
            for (int h = 0; h < place.length; h++) {
                float gap = points[row][h] - place[h];
                sum += gap * gap;
            }
            distances[row] = sum;
        }
        return distances;
    }
}
