package dev.opbn.datasets.internal.table;

import org.jspecify.annotations.Nullable;

/** One pass over the rows of a text file or a sheet, with cells trimmed and blank rows left out. */
public interface Rows extends AutoCloseable {
    /** Null at the end. */
    @Nullable
    Row next();

    @Override
    void close();
}
