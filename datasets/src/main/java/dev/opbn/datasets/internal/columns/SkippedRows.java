package dev.opbn.datasets.internal.columns;

import static dev.opbn.datasets.internal.io.Words.counted;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the rows skipped for one reason, and remembers where the first was. */
public final class SkippedRows {
    private final String reason;
    private long count;
    private String first = "";

    public SkippedRows(String reason) {
        this.reason = reason;
    }

    public void add(@Nullable Supplier<String> place) {
        if (count == 0 && place != null) {
            first = place.get();
        }
        count++;
    }

    public long count() {
        return count;
    }

    public Optional<String> note() {
        String where = first.isEmpty() ? "" : (count == 1 ? ", at " : ", the first at ") + first;
        return count == 0
                ? Optional.empty()
                : Optional.of("Skipped " + counted(count, "row") + " " + reason + where + ".");
    }
}
