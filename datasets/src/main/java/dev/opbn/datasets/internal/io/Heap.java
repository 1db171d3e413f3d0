package dev.opbn.datasets.internal.io;

import dev.opbn.datasets.InputException;

/** Turns input that is too large for the heap into a message. */
public final class Heap {
    private static final long MEBIBYTE = 1 << 20;

    private Heap() {}

    /**
     * Call this before allocating. It leaves a fifth of the heap for everything else.
     *
     * @param place the file, or whatever else the message should begin with
     * @throws InputException if {@code what} would take too many bytes
     */
    public static void require(Object place, String what, long bytes) {
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap / 5 * 4) {
            throw new InputException(place + ": " + what + " would take " + Words.number(bytes / MEBIBYTE)
                    + " MiB; the limit is four fifths of the heap of " + Words.number(heap / MEBIBYTE) + " MiB. "
                    + "Give Java more memory with -Xmx, or use less data.");
        }
    }
}
