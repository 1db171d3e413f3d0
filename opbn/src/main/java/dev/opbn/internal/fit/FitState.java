package dev.opbn.internal.fit;

import java.util.List;

/**
 * All that a fit goes on from.
 *
 * @param steps how many it has taken
 * @param values each parameter's
 * @param moments the optimisers' running averages, or a sampler's state and draws
 * @param curve the sums behind its learning curve
 */
public record FitState(int steps, List<float[]> values, List<float[]> moments, float[] curve) {
    static List<float[]> copies(List<float[]> arrays) {
        return arrays.stream().map(float[]::clone).toList();
    }

    /** Throws IllegalArgumentException if the lengths differ. */
    static void copy(List<float[]> from, List<float[]> to) {
        if (!lengths(from).equals(lengths(to))) {
            throw new IllegalArgumentException("the state does not fit the model");
        }
        for (int i = 0; i < from.size(); i++) {
            System.arraycopy(from.get(i), 0, to.get(i), 0, from.get(i).length);
        }
    }

    private static List<Integer> lengths(List<float[]> arrays) {
        return arrays.stream().map(array -> array.length).toList();
    }
}
