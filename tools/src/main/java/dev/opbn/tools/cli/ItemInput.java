package dev.opbn.tools.cli;

import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name items. */
public final class ItemInput implements Input {
    @Option(
            names = "--items",
            paramLabel = "PATH",
            description = "A folder or zip of images, a table with an id column, or a .npy or IDX array.")
    @Nullable
    Path path;

    @Option(
            names = "--ids",
            paramLabel = "FILE",
            description = "Names, a line each, for rows and judgments that have only numbers.")
    @Nullable
    Path ids;

    Optional<Items> read(ItemOptions options) {
        return Optional.ofNullable(path).map(items -> Items.read(items, named(options)));
    }

    ItemOptions named(ItemOptions options) {
        return ids == null ? options : options.ids(ids);
    }

    @Override
    public List<Path> paths() {
        return Stream.of(path, ids).filter(Objects::nonNull).toList();
    }
}
