package dev.opbn.tools.cli.options;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.some;

import dev.opbn.Model;
import dev.opbn.datasets.ImageSource;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.NetworkFeatures;
import dev.opbn.datasets.NetworkId;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Setting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What {@code features} wrote for a model's network, which stands in for the photos or texts and for the network. */
final class StoredFeatures {
    private final ItemInput input;
    private final Model model;
    private final NetworkId network;

    /** Where in a row the network's features are, and the model's own columns or pixels; -1 for one that is absent. */
    private final int[] ofNetwork;

    private final int[] own;

    /** Ends a reading at its first row. */
    private static final class FirstRow extends RuntimeException {
        final transient Items items;

        FirstRow(Items items) {
            this.items = items;
        }
    }

    private StoredFeatures(ItemInput input, Model model, NetworkId network, int[] ofNetwork, List<String> columns) {
        this.input = input;
        this.model = model;
        this.network = network;
        this.ofNetwork = ofNetwork;
        own = model.imageShape()
                .map(shape ->
                        IntStream.generate(() -> -1).limit((long) shape.height() * shape.width() * shape.channels()))
                .orElseGet(() -> model.featureNames().stream().mapToInt(columns::indexOf))
                .toArray();
    }

    /**
     * Nothing unless the file is an array of the network's width, or a table of its columns f0, f1 and so on without the
     * column of texts.
     *
     * @throws InputException if they are another network's, or the model needs more
     */
    static Optional<StoredFeatures> in(ItemInput input, Model model) {
        Path file = input.path;
        NetworkId network = model.network().orElse(null);
        if (network == null || file == null || !Files.isRegularFile(file) || ImageSource.isAt(file)) {
            return Optional.empty();
        }
        String texts = input.network.text == null ? network.textColumn() : input.network.text;
        return firstRow(input)
                .filter(row -> row.imageShape().isEmpty() && !row.labels().containsKey(texts))
                .filter(row -> !model.featureNames().contains("f0"))
                .flatMap(row -> of(input, row, model, network));
    }

    private static Optional<Items> firstRow(ItemInput input) {
        try {
            input.stream(ItemOptions.defaults(), null, notes -> {}, batch -> {
                throw new FirstRow(batch);
            });
            return Optional.empty();
        } catch (FirstRow first) {
            return Optional.of(first.items);
        } catch (InputException forTheUsualReaderToReport) {
            return Optional.empty();
        }
    }

    private static Optional<StoredFeatures> of(ItemInput input, Items row, Model model, NetworkId network) {
        List<String> columns = row.featureNames();
        int[] found = columns.isEmpty()
                ? IntStream.range(0, row.width()).toArray()
                : IntStream.range(0, row.width())
                        .map(feature -> columns.indexOf("f" + feature))
                        .takeWhile(column -> column >= 0)
                        .toArray();
        boolean ownAreVectors = model.hasOwnFeatures()
                && model.featureNames().isEmpty()
                && model.imageShape().isEmpty();
        if (found.length < 2 || (columns.isEmpty() && ownAreVectors)) {
            return Optional.empty();
        }
        if (found.length != model.networkWidth()) {
            throw new InputException(
                    input.path + " holds " + counted(found.length, "feature") + " for each item, and the "
                            + "model's network, " + network.name() + ", gives " + model.networkWidth()
                            + ". Give what `features` writes for that network, or the photos or texts themselves.");
        }
        StoredFeatures stored = new StoredFeatures(input, model, network, found, columns);
        stored.requireEnough(columns);
        return Optional.of(stored);
    }

    private void requireEnough(List<String> columns) {
        boolean networkAlone = model.settings().get(Setting.ENCODER) == Encoding.KERNEL
                && model.settings().get(Setting.NETWORK_SHARE) == 1;
        List<String> missing = model.featureNames().stream()
                .filter(name -> !columns.contains(name))
                .toList();
        if (!model.hasOwnFeatures() || (!model.featureNames().isEmpty() && missing.isEmpty())) {
            return;
        }
        String lacks = input.path + " holds the network's features, but the model also needs ";
        if (model.imageShape().isPresent() && !networkAlone) {
            throw new InputException(lacks + "each photo's pixels. Give the photos as --items, or train with "
                    + "--network-share 1, and the model needs no pixels.");
        }
        if (model.imageShape().isEmpty() && (own.length == 0 || !networkAlone)) {
            throw new InputException(lacks
                    + (own.length == 0
                            ? "each item's own vector. Give those as --items."
                            : "the columns " + some(missing) + ". Add them to the table."));
        }
    }

    /** An update goes on fitting all that the model takes, whether that counts or not. */
    Items readForUpdate() {
        if (model.hasOwnFeatures()) {
            throw new InputException(input.path + " holds the network's features, but an update also needs the items' "
                    + "own pixels or columns. Give the items themselves.");
        }
        return read();
    }

    Items read() {
        return asItems(input.read(ItemOptions.defaults(), null).orElseThrow());
    }

    void stream(Consumer<List<String>> notes, Consumer<Items> batches) {
        input.stream(ItemOptions.defaults(), null, notes, rows -> batches.accept(asItems(rows)));
    }

    /** What the model does not use is given as missing. */
    private Items asItems(Items rows) {
        float[][] features = each(rows, row -> pick(rows.row(row), ofNetwork));
        return Items.of(rows.ids(), each(rows, row -> pick(rows.row(row), own)))
                .withLabels(rows.labels())
                .withNetworkFeatures(NetworkFeatures.of(network, features));
    }

    private static float[][] each(Items rows, IntFunction<float[]> values) {
        return IntStream.range(0, rows.size()).mapToObj(values).toArray(float[][]::new);
    }

    private static float[] pick(float[] row, int[] columns) {
        float[] picked = new float[columns.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = columns[i] < 0 ? Float.NaN : row[columns[i]];
        }
        return picked;
    }
}
