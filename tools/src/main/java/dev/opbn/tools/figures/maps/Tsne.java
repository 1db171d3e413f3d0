package dev.opbn.tools.figures.maps;

import java.util.Arrays;

/**
 * t-SNE (van der Maaten and Hinton, 2008) at a perplexity of 30. The repulsion is exact, so the time grows with the
 * square of the number of points: give it a few thousand at most.
 */
public final class Tsne {
    private static final double PERPLEXITY = 30;
    private static final int STEPS = 500;

    private static final float EXAGGERATION = 12;

    private final Affinities affinities;
    private final Axis x;
    private final Axis y;
    private final float[] kernel;
    private final float[] kernelSums;

    private Tsne(Affinities affinities, float[][] start) {
        this.affinities = affinities;
        x = new Axis(start[0]);
        y = new Axis(start[1]);
        kernel = new float[start[0].length];
        kernelSums = new float[kernel.length];
    }

    /** An x and a y for each point. The same points and seed give the same map. */
    public static float[][] map(float[][] points, long seed) {
        return map(points, seed, STEPS);
    }

    /** The same in half the time. The clusters have formed by then, and later steps mostly spread them out. */
    public static float[][] sketch(float[][] points, long seed) {
        return map(points, seed, STEPS / 2);
    }

    private static float[][] map(float[][] points, long seed, int steps) {
        float[][] map = new float[points.length][2];
        if (points.length < 2) {
            return map;
        }
        Tsne tsne = new Tsne(Affinities.of(points, PERPLEXITY), PrincipalPlane.start(points, seed));
        for (int step = 0; step < steps; step++) {
            tsne.step(step < steps / 4);
        }
        Arrays.setAll(map, i -> new float[] {tsne.x.place[i], tsne.y.place[i]});
        return map;
    }

    private void step(boolean early) {
        float exaggeration = early ? EXAGGERATION : 1;
        x.clearForces();
        y.clearForces();
        attract(exaggeration);
        float repulsion = (float) (1 / repel());
        float rate = kernel.length / exaggeration;
        float momentum = early ? 0.5f : 0.8f;
        x.move(repulsion, rate, momentum);
        y.move(repulsion, rate, momentum);
    }

    private void attract(float exaggeration) {
        for (int i = 0; i < kernel.length; i++) {
            int[] neighbors = affinities.neighbors()[i];
            float[] weights = affinities.weights()[i];
            for (int k = 0; k < neighbors.length; k++) {
                int j = neighbors[k];
                float dx = x.place[j] - x.place[i];
                float dy = y.place[j] - y.place[i];
                float pull = exaggeration * weights[k] / (1 + dx * dx + dy * dy);
                x.pull[i] += pull * dx;
                y.pull[i] += pull * dy;
                x.pull[j] -= pull * dx;
                y.pull[j] -= pull * dy;
            }
        }
    }

    /** Returns the kernel's sum over pairs. The inner loops are short and sum nothing, so the JIT vectorises them. */
    private double repel() {
        Arrays.fill(kernelSums, 0);
        for (int source = 0; source < kernel.length; source++) {
            fillKernel(source);
            x.pushAwayFrom(source, kernel);
            y.pushAwayFrom(source, kernel);
        }
        double sum = 0;
        for (float part : kernelSums) {
            sum += part;
        }
        return sum;
    }

    private void fillKernel(int source) {
        float sourceX = x.place[source];
        float sourceY = y.place[source];
        for (int i = 0; i < kernel.length; i++) {
            float dx = x.place[i] - sourceX;
            float dy = y.place[i] - sourceY;
            kernel[i] = 1 / (1 + dx * dx + dy * dy);
        }
        kernel[source] = 0;
        for (int i = 0; i < kernel.length; i++) {
            kernelSums[i] += kernel[i];
        }
    }

    /** One coordinate of every point, and the forces along it. */
    private static final class Axis {
        private static final float LEAST_GAIN = 0.01f;

        final float[] place;
        final float[] pull;
        private final float[] push;
        private final float[] velocity;
        private final float[] gain;

        Axis(float[] place) {
            this.place = place;
            pull = new float[place.length];
            push = new float[place.length];
            velocity = new float[place.length];
            gain = new float[place.length];
            Arrays.fill(gain, 1);
        }

        void clearForces() {
            Arrays.fill(pull, 0);
            Arrays.fill(push, 0);
        }

        void pushAwayFrom(int source, float[] kernel) {
            float from = place[source];
            for (int i = 0; i < push.length; i++) {
                push[i] += kernel[i] * kernel[i] * (place[i] - from);
            }
        }

        /** A point's gain grows for as long as the force on it keeps its direction. */
        void move(float repulsion, float rate, float momentum) {
            for (int i = 0; i < place.length; i++) {
                float force = pull[i] + repulsion * push[i];
                gain[i] = force * velocity[i] > 0 ? gain[i] + 0.2f : Math.max(LEAST_GAIN, 0.8f * gain[i]);
                velocity[i] = momentum * velocity[i] + rate * gain[i] * force;
                place[i] += velocity[i];
            }
            centre();
        }

        /** Exaggeration can shrink the map so far that, away from 0, rounding would merge its points for good. */
        private void centre() {
            double sum = 0;
            for (float value : place) {
                sum += value;
            }
            float mean = (float) (sum / place.length);
            for (int i = 0; i < place.length; i++) {
                place[i] -= mean;
            }
        }
    }
}
