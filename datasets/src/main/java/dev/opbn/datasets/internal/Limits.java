package dev.opbn.datasets.internal;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Heap;
import dev.opbn.datasets.internal.io.Words;
import java.util.function.Supplier;

/** The limits on input, as docs/formats.md states them, and the checks to make before allocating. */
public final class Limits {
    public static final int ITEMS = 100_000_000;
    public static final int FEATURES = 4_000_000;
    public static final int JUDGMENTS = 1_000_000_000;
    public static final int COUNT = 1_000_000;
    public static final int TABLE_COLUMNS = 100_000;
    public static final int ROW_CHARACTERS = 4_000_000;
    public static final int WORKBOOK_BYTES = 500_000_000;
    public static final int IMAGE_PIXELS = 128_000_000;
    public static final int IMAGE_SIDE = 65_535;
    public static final int IMAGE_FILE_BYTES = 512_000_000;
    public static final int NPY_HEADER_BYTES = 65_535;

    private static final long MEBIBYTE = 1 << 20;
    /** An item's id, its entry in the table of ids and the header of its row. */
    private static final int BYTES_PER_ITEM = 100;
    /** Three ids, while they are copied from growing lists to their columns. */
    private static final int BYTES_PER_JUDGMENT = 30;

    private static final String MORE_HEAP = "Give Java more memory with -Xmx, or use less data.";

    private Limits() {}

    public static void requireAtMost(Object place, long amount, String what, long limit, String mend) {
        if (amount > limit) {
            throw new InputException(place + " has " + Words.number(amount) + " " + what + "; the limit is "
                    + Words.number(limit) + ". " + mend);
        }
    }

    public static void requireHeapForItems(Object place, long items, long width) {
        Heap.require(
                place,
                counted(items, "item") + " of " + counted(width, "feature"),
                items * (Float.BYTES * width + BYTES_PER_ITEM));
    }

    public static void requireRoomForJudgments(Object place, long judgments) {
        requireAtMost(place, judgments, "judgments", JUDGMENTS, "Use fewer.");
        Heap.require(place, counted(judgments, "judgment"), judgments * BYTES_PER_JUDGMENT);
    }

    /** For input that does not declare its size. What {@code reading} held is garbage by the time this throws. */
    public static <T> T withinHeap(Object place, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (OutOfMemoryError e) {
            long heap = Runtime.getRuntime().maxMemory();
            throw new InputException(
                    place + " does not fit in the heap of " + Words.number(heap / MEBIBYTE) + " MiB. " + MORE_HEAP, e);
        }
    }
}
