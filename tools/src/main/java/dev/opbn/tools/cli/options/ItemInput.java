package dev.opbn.tools.cli.options;

import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.pretrained.FeatureExtractor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that name items. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ItemInput implements Input {
    private static final int ROWS_AT_A_TIME = 512;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--items",
            paramLabel = "PATH",
            description = "A folder or zip of images, a table or workbook with an id column, or a .npy or IDX array.")
    @Nullable
    public Path path;

    @Option(
            names = "--ids",
            paramLabel = "FILE",
            description = "Names, a line each, for rows and judgments that have only numbers.")
    @Nullable
    public Path ids;

    @Mixin
    public NetworkInput network = new NetworkInput();

    /** The items of {@code --items}, if given, with the features of any {@code --pretrained}. */
    public Optional<Items> read(ItemOptions options) {
        return path == null
                ? Optional.empty()
                : read(options, network.extractor().orElse(null));
    }

    public Optional<Items> read(ItemOptions options, @Nullable FeatureExtractor extractor) {
        return Optional.ofNullable(path)
                .map(items -> TableOptions.of(spec)
                        .readItems(
                                named(options),
                                all -> extractor == null ? Items.read(items, all) : extractor.read(items, all)));
    }

    /** The same, a few at a time, so that the heap need not hold them all. */
    public void stream(
            ItemOptions options,
            @Nullable FeatureExtractor extractor,
            Consumer<List<String>> notes,
            Consumer<Items> batches) {
        AtomicBoolean first = new AtomicBoolean(true);
        Consumer<Items> noted = batch -> {
            if (first.getAndSet(false)) {
                notes.accept(batch.notes());
            }
            batches.accept(batch);
        };
        Path items = Objects.requireNonNull(path);
        ItemOptions all = TableOptions.of(spec).applyTo(named(options));
        if (extractor == null) {
            Items.stream(items, all, ROWS_AT_A_TIME, noted);
        } else {
            extractor.stream(items, all, ROWS_AT_A_TIME, noted);
        }
    }

    /** Whether {@code --items} or {@code --pretrained} was given more than once. */
    public boolean isRepeated() {
        return values("--items").size() > 1 || values("--pretrained").size() > 1;
    }

    /** Reads something for each {@code --items} with each {@code --pretrained}, to which these options are set in turn. */
    public <T> List<T> each(Supplier<T> read) {
        List<T> all = new ArrayList<>();
        for (Optional<String> items : values("--items")) {
            for (Optional<String> name : values("--pretrained")) {
                path = items.map(Path::of).orElse(null);
                network.name = name.orElse(null);
                all.add(read.get());
            }
        }
        return all;
    }

    private List<Optional<String>> values(String option) {
        List<String> given =
                spec.commandLine().getCommandSpec().findOption(option).originalStringValues();
        return given.isEmpty()
                ? List.of(Optional.empty())
                : given.stream().distinct().map(Optional::of).toList();
    }

    /** Items that are only ids, which any extractor reads as texts. */
    public static Items ofIds(List<String> names, @Nullable FeatureExtractor extractor) {
        Items bare = Items.ofIds(names);
        return extractor == null ? bare : extractor.addTo(bare);
    }

    void warn(String aboutItems) {
        spec.commandLine().getErr().println("Warning: " + aboutItems);
    }

    private ItemOptions named(ItemOptions options) {
        return ids == null ? options : options.ids(ids);
    }

    @Override
    public List<Path> paths() {
        return Stream.concat(Stream.of(path, ids).filter(Objects::nonNull), network.paths().stream())
                .toList();
    }
}
