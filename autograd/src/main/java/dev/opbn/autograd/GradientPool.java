package dev.opbn.autograd;

import java.util.ArrayList;
import java.util.List;

/**
 * Arrays for the gradients of intermediate results. Each is needed only from its first term until its op's rule has
 * run, so a few arrays serve a whole backward pass, and they stay in the cache.
 */
final class GradientPool {
    private final List<float[]> free = new ArrayList<>();

    /** The array last given back that fits without much waste. A new one has headroom, since batches vary in shape. */
    float[] take(int size) {
        for (int i = free.size() - 1; i >= 0; i--) {
            int length = free.get(i).length;
            if (length >= size && length / 2 <= size) {
                return free.remove(i);
            }
        }
        return new float[Math.addExact(size, size / 8)];
    }

    void giveBack(float[] array) {
        free.add(array);
    }
}
