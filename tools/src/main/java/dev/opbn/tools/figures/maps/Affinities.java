package dev.opbn.tools.figures.maps;

import java.util.Arrays;

/** Each point's nearest neighbours, and t-SNE's weight for each: p(neighbour | point) / 2N. */
record Affinities(int[][] neighbors, float[][] weights) {
    private static final int BISECTIONS = 20;
    /** Bounds the logarithm of a Gaussian's precision, in units of the distance to the farthest neighbour. */
    private static final double LOG_PRECISION_RANGE = 20;

    static Affinities of(float[][] points, double perplexity) {
        int count = points.length;
        int reach = (int) Math.min(count - 1, 3 * perplexity);
        double entropy = StrictMath.log(Math.max(1.5, reach / 3.0));
        float[][] columns = transposed(points);
        int[][] neighbors = new int[count][];
        float[][] weights = new float[count][reach];
        for (int i = 0; i < count; i++) {
            float[] distances = squaredDistances(points[i], columns, count);
            neighbors[i] = nearest(distances, i, reach);
            double[] shares = sharesWithEntropy(
                    Arrays.stream(neighbors[i]).mapToDouble(j -> distances[j]).toArray(), entropy);
            for (int k = 0; k < reach; k++) {
                weights[i][k] = (float) (shares[k] / (2.0 * count));
            }
        }
        return new Affinities(neighbors, weights);
    }

    private static float[][] transposed(float[][] points) {
        float[][] columns = new float[points[0].length][points.length];
        for (int i = 0; i < points.length; i++) {
            for (int h = 0; h < columns.length; h++) {
                columns[h][i] = points[i][h];
            }
        }
        return columns;
    }

    private static float[] squaredDistances(float[] point, float[][] columns, int count) {
        float[] distances = new float[count];
        for (int h = 0; h < columns.length; h++) {
            float[] column = columns[h];
            float own = point[h];
            for (int j = 0; j < count; j++) {
                distances[j] += (column[j] - own) * (column[j] - own);
            }
        }
        return distances;
    }

    private static int[] nearest(float[] distances, int self, int reach) {
        // The bits of non-negative floats sort as the floats do, so one long holds a distance and its index.
        long[] keys = new long[distances.length];
        Arrays.setAll(keys, j -> j == self ? Long.MAX_VALUE : ((long) Float.floatToIntBits(distances[j]) << 32) | j);
        Arrays.sort(keys);
        return Arrays.stream(keys, 0, reach).mapToInt(key -> (int) key).toArray();
    }

    /** Shares that fall off as a Gaussian of ascending squared distances, whose width gives them this entropy. */
    private static double[] sharesWithEntropy(double[] distances, double wanted) {
        double span = Math.max(distances[distances.length - 1] - distances[0], Float.MIN_NORMAL);
        double[] shares = new double[distances.length];
        double logPrecision = 0;
        double total = 0;
        for (int round = 1; round <= BISECTIONS; round++) {
            double precision = StrictMath.exp(logPrecision) / span;
            double energy = 0;
            total = 0;
            for (int k = 0; k < shares.length; k++) {
                double exponent = precision * (distances[k] - distances[0]);
                shares[k] = StrictMath.exp(-exponent);
                total += shares[k];
                energy += shares[k] * exponent;
            }
            double entropy = StrictMath.log(total) + energy / total;
            logPrecision += Math.copySign(Math.scalb(LOG_PRECISION_RANGE, -round), entropy - wanted);
        }
        double sum = total;
        return Arrays.stream(shares).map(share -> share / sum).toArray();
    }
}
