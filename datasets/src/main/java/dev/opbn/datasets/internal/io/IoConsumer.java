package dev.opbn.datasets.internal.io;

import java.io.IOException;

/** A consumer that may fail as input and output do. */
@FunctionalInterface
public interface IoConsumer<T> {
    void accept(T value) throws IOException;
}
