package dev.opbn.tools.figures.maps;

import dev.opbn.internal.analysis.Configuration;
import java.util.Arrays;
import java.util.Random;

/** Where t-SNE starts: the first two principal components, which keep the large-scale layout of the points. */
final class PrincipalPlane {
    private static final double SPREAD = 1e-4;

    /** Parts identical points, and gives points on a line a second direction to move in. */
    private static final double JITTER = 1e-6;

    private PrincipalPlane() {}

    /** Every point's x, and every point's y. */
    static float[][] start(float[][] points, long seed) {
        Configuration axes = Configuration.of(points).principal();
        double widest = Math.sqrt(
                Arrays.stream(axes.column(0)).map(x -> x * x).average().orElse(0));
        Random random = new Random(seed);
        float[][] start = new float[2][points.length];
        for (int axis = 0; axis < 2; axis++) {
            for (int i = 0; i < points.length; i++) {
                double place = axis < axes.width() && widest > 0 ? axes.get(i, axis) / widest : 0;
                start[axis][i] = (float) (SPREAD * place + JITTER * random.nextGaussian());
            }
        }
        return start;
    }
}
