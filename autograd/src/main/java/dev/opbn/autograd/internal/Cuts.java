package dev.opbn.autograd.internal;

/** A length, cut into blocks of whole units that differ by one unit at most. Even a length of zero has a block. */
record Cuts(int length, int unit, int count) {
    /** The fewest blocks of at most {@code most}, or of one unit where that is more. */
    static Cuts atMost(int most, int length, int unit) {
        return new Cuts(length, unit, Math.max(1, covering(covering(length, unit), Math.max(1, most / unit))));
    }

    int start(int block) {
        return (int) Math.min(length, (long) covering(length, unit) * block / count * unit);
    }

    int size(int block) {
        return start(block + 1) - start(block);
    }

    private static int covering(int length, int size) {
        return (length + size - 1) / size;
    }
}
