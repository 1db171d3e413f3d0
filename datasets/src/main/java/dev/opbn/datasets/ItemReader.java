package dev.opbn.datasets;

import dev.opbn.datasets.internal.table.InputFormat;
import java.nio.file.Path;

/** An open source of at least one item, which knows its size and schema before it holds any features. */
interface ItemReader extends AutoCloseable {
    static ItemReader open(Path path, ItemOptions options) {
        return switch (InputFormat.of(path)) {
            case IMAGES -> ImageItemReader.open(path, options);
            case ARRAY -> new ArrayItemReader(path, options);
            case TEXT, WORKBOOK -> new TableItemReader(path, options);
        };
    }

    int size();

    Items.Schema schema();

    /** The next {@code count} items; {@code first} is the number read so far. */
    Items read(int first, int count);

    @Override
    void close();
}
