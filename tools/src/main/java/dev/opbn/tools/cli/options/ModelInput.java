package dev.opbn.tools.cli.options;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name a trained model, and the items to use it on. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ModelInput implements Input {
    @Option(names = "--model", required = true, paramLabel = "MODEL", description = "A file written by train.")
    public Path file;

    @Mixin
    public ItemInput items = new ItemInput();

    /** The readers' notes go to {@code notes}. */
    public LoadedModel load(Consumer<List<String>> notes) {
        return LoadedModel.load(file, items, notes);
    }

    @Override
    public List<Path> paths() {
        return Stream.concat(Stream.of(file), items.paths().stream()).toList();
    }
}
