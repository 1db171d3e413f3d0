package dev.opbn.autograd;

/**
 * Randomness without state: every draw is a function of a seed and a path of numbers, such as a step and a stream.
 * Threads and restarts therefore cannot change it.
 */
public final class Noise {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
    private final long key;

    private Noise(long key) {
        this.key = key;
    }

    public static Noise of(long seed) {
        return new Noise(mix(seed + GOLDEN_RATIO));
    }

    /** An independent source for each number. */
    public Noise at(long number) {
        return new Noise(mix(bits(number) + GOLDEN_RATIO));
    }

    /** Draw number {@code index} of an integer from 0 to {@code bound - 1}. */
    public int integer(long index, int bound) {
        return (int) Math.multiplyHigh(bits(index) >>> 1, 2L * bound);
    }

    /** Draw number {@code index} from [0, 1). */
    public double uniform(long index) {
        return (bits(index) >>> 11) * 0x1p-53;
    }

    long key() {
        return key;
    }

    private long bits(long index) {
        return mix(key + (index + 1) * GOLDEN_RATIO);
    }

    /** The SplitMix64 finaliser. */
    private static long mix(long x) {
        long a = (x ^ (x >>> 30)) * 0xbf58476d1ce4e5b9L;
        long b = (a ^ (a >>> 27)) * 0x94d049bb133111ebL;
        return b ^ (b >>> 31);
    }
}
