package dev.opbn.tools.reproduce.probes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;

class ProbeTest {
    /** Standardised, the first column is -1, -1, 1, 1. The second says nothing. */
    private static final float[][] TRAINING = {{10, 7}, {10, 7}, {30, 7}, {30, 7}};

    @Test
    void ridgeShrinksTheSlopeButNotTheIntercept() {
        // The slope is 4 x 5 / (4 + 1) = 4, so the predictions are 105 + 4 x 2 and 105.
        Probe probe = new Probe(TRAINING, new float[][] {{40, 0}, {20, 99}});

        double rmsd = probe.rmsd(new double[] {100, 100, 110, 110}, new double[] {114, 98});

        assertThat(rmsd).isCloseTo(5, within(1e-9));
    }

    @Test
    void errorIsTheShareInAWrongClass() {
        Probe probe = new Probe(TRAINING, new float[][] {{0, 7}, {19, 7}, {21, 7}, {21, 7}, {40, 7}});

        // The fourth lies on the wrong side, and the fifth is of a class that training never saw.
        assertThat(probe.error(new int[] {0, 0, 1, 1}, new int[] {0, 0, 1, 0, 2}))
                .isEqualTo(0.4);
    }

    @Test
    void logisticWeightsAreWhereThePenalisedLossIsFlat() {
        int count = 400;
        int[] classes = IntStream.range(0, count).map(i -> i % 7 % 5).toArray();
        double[][] columns = new double[6][count];
        Random random = new Random(1);
        double[] shared = random.doubles(count, -8, 8).toArray();
        float[][] points = new float[count][columns.length];
        for (int h = 0; h < columns.length; h++) {
            for (int i = 0; i < count; i++) {
                points[i][h] = (float) (shared[i] + random.nextGaussian() + (classes[i] == h ? 4 : 0));
                columns[h][i] = points[i][h];
            }
            columns[h] = standardised(columns[h]);
        }

        DMatrixRMaj weights = new Probe(points, points).logisticWeights(classes);

        double[][] slopes = new double[weights.numRows][weights.numCols];
        for (int i = 0; i < count; i++) {
            int row = i;
            double[] x = IntStream.rangeClosed(0, 6)
                    .mapToDouble(h -> h < 6 ? columns[h][row] : 1)
                    .toArray();
            double[] odds = IntStream.range(0, 5)
                    .mapToDouble(k -> Math.exp(IntStream.range(0, 7)
                            .mapToDouble(h -> x[h] * weights.get(h, k))
                            .sum()))
                    .toArray();
            for (int h = 0; h < 7; h++) {
                for (int k = 0; k < 5; k++) {
                    slopes[h][k] += x[h] * (odds[k] / Arrays.stream(odds).sum() - (classes[i] == k ? 1 : 0));
                }
            }
        }
        for (int h = 0; h < 7; h++) {
            for (int k = 0; k < 5; k++) {
                assertThat(slopes[h][k]).isCloseTo(h < 6 ? -weights.get(h, k) : 0, within(0.01));
            }
        }
    }

    private static double[] standardised(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        double sd = Math.sqrt(Arrays.stream(values)
                .map(v -> (v - mean) * (v - mean))
                .average()
                .orElseThrow());
        return Arrays.stream(values).map(v -> (v - mean) / sd).toArray();
    }
}
