package dev.opbn.tools.figures.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TsneTest {
    private static final int CLUSTERS = 12;

    /** Each cluster has an axis of its own, so no flat projection keeps them all apart. */
    private static float[][] clusters(int count) {
        Random random = new Random(1);
        float[][] points = new float[count][CLUSTERS];
        for (int i = 0; i < count; i++) {
            for (int h = 0; h < CLUSTERS; h++) {
                points[i][h] = (float) random.nextGaussian() + (h == i % CLUSTERS ? 10 : 0);
            }
        }
        return points;
    }

    @Test
    void everyPointLandsNextToOneOfItsOwnCluster() {
        float[][] map = Tsne.map(clusters(360), 1);

        for (int i = 0; i < map.length; i++) {
            float[] point = map[i];
            int nearest = IntStream.range(0, map.length)
                    .filter(j -> map[j] != point)
                    .boxed()
                    .min(Comparator.comparingDouble(j -> Math.hypot(map[j][0] - point[0], map[j][1] - point[1])))
                    .orElseThrow();
            assertThat(nearest % CLUSTERS).isEqualTo(i % CLUSTERS);
        }
    }

    @ParameterizedTest
    @CsvSource({"12", "60", "400"})
    void pointsWithoutClustersStayApartOnBothAxes(int count) {
        Random random = new Random(count);
        float[][] points = new float[count][6];
        for (float[] point : points) {
            for (int h = 0; h < point.length; h++) {
                point[h] = (float) random.nextGaussian();
            }
        }

        float[][] map = Tsne.map(points, 0);

        for (int axis : new int[] {0, 1}) {
            var places = IntStream.range(0, count).mapToDouble(i -> map[i][axis]);
            assertThat(places.max().orElseThrow()).isGreaterThan(1);
        }
    }

    @Test
    void aSeedGivesTheSameMap() {
        assertThat(Tsne.map(clusters(60), 5)).isDeepEqualTo(Tsne.map(clusters(60), 5));
    }

    @Test
    void eachPointsNeighboursHaveTheWantedPerplexity() {
        for (float[] weights : Affinities.of(clusters(200), 30).weights()) {
            double entropy = IntStream.range(0, weights.length)
                    .mapToDouble(k -> 2 * 200 * weights[k])
                    .map(share -> share == 0 ? 0 : -share * Math.log(share))
                    .sum();
            assertThat(Math.exp(entropy)).isCloseTo(30, within(0.05));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "1, 3", "2, 1", "3, 5", "40, 0", "40, 4"})
    void fewOrIdenticalPointsGetFinitePlaces(int count, int width) {
        float[][] map = Tsne.map(new float[count][width], 1);

        assertThat(map.length).isEqualTo(count);
        for (float[] point : map) {
            assertThat(point[0] + point[1]).isFinite();
        }
    }
}
