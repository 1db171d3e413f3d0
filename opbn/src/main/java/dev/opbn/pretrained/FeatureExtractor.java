package dev.opbn.pretrained;

import dev.opbn.datasets.ImageSource;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.NetworkFeatures;
import dev.opbn.datasets.NetworkId;
import dev.opbn.pretrained.internal.FeatureCache;
import dev.opbn.pretrained.internal.Variables;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives items a pretrained network's features, beside their own. Each setter returns a changed copy. The features are
 * the same on any number of threads, and with or without a cache.
 *
 * <pre>{@code
 * Items photos = network.extractor().cached().read(Path.of("photos"), ItemOptions.defaults());
 * }</pre>
 */
public final class FeatureExtractor {
    final PretrainedNetwork network;
    String textColumn;
    int threads = Runtime.getRuntime().availableProcessors();
    boolean ownFeatures = true;

    @Nullable
    Path cache;

    Consumer<NetworkProgress> progress = unused -> {};
    Consumer<String> notes = unused -> {};

    FeatureExtractor(PretrainedNetwork network) {
        this.network = network;
        textColumn = network.id().textColumn();
    }

    private FeatureExtractor with(Consumer<FeatureExtractor> change) {
        FeatureExtractor copy = new FeatureExtractor(network);
        copy.textColumn = textColumn;
        copy.threads = threads;
        copy.ownFeatures = ownFeatures;
        copy.cache = cache;
        copy.progress = progress;
        copy.notes = notes;
        change.accept(copy);
        return copy;
    }

    /** The column, or label, that holds the texts. It may be left out where the ids are the only text. */
    public FeatureExtractor text(String column) {
        if (!network.readsText()) {
            throw network.notForTexts();
        }
        return with(copy -> copy.textColumn = column);
    }

    public FeatureExtractor threads(int count) {
        if (count < 1) {
            throw new InputException("The number of threads must be at least 1, not " + count + ".");
        }
        return with(copy -> copy.threads = count);
    }

    /** Keeps features where the command line does: under {@code OPBN_CACHE}, or else {@code ~/.cache/opbn}. */
    public FeatureExtractor cached() {
        return cachedIn(FeatureCache.usualFolder(Variables.ofThisProcess()));
    }

    /** Keeps features in this folder, and finds them again by the content of an image or a text. */
    public FeatureExtractor cachedIn(Path folder) {
        return with(copy -> copy.cache = folder);
    }

    /** Leaves out the items' pixels or numeric columns, which spares decoding each image twice. */
    public FeatureExtractor withoutOwnFeatures() {
        return with(copy -> copy.ownFeatures = false);
    }

    /** Called on the thread that asked for the features. */
    public FeatureExtractor onProgress(Consumer<NetworkProgress> listener) {
        return with(copy -> copy.progress = listener);
    }

    /** Receives what was skipped or assumed, in sentences for the user, unless it is in the items' own notes. */
    public FeatureExtractor onNote(Consumer<String> listener) {
        return with(copy -> copy.notes = listener);
    }

    /** As {@link Items#read}. The network sees images at their full size, whatever the options. */
    public Items read(Path path, ItemOptions options) {
        List<Items> whole = new ArrayList<>();
        stream(path, options, Integer.MAX_VALUE, whole::add);
        return whole.get(0);
    }

    /** As {@link Items#stream}. */
    public void stream(Path path, ItemOptions options, int rowsAtATime, Consumer<Items> batches) {
        if (rowsAtATime < 1) {
            throw new IllegalArgumentException("rowsAtATime must be at least 1, not " + rowsAtATime);
        }
        if (network.readsText()) {
            streamTexts(
                    path, options.textColumn(textColumn.isEmpty() ? ItemTexts.IDS : textColumn), rowsAtATime, batches);
        } else if (ImageSource.isAt(path)) {
            streamImageFiles(path, options, rowsAtATime, batches);
        } else {
            streamImageArray(path, options, rowsAtATime, batches);
        }
    }

    /** As {@link Items#ofImages(List, List, ItemOptions)}. The network sees the images at their full size. */
    public Items ofImages(List<String> ids, List<BufferedImage> images, ItemOptions options) {
        return new Extraction(this, ids.size()).addImages(Items.ofImages(ids, images, options), images::get);
    }

    /** Adds the features of their texts to items in memory. Images have been shrunk by then: see {@link #ofImages}. */
    public Items addTo(Items items) {
        if (!network.readsText()) {
            throw items.imageShape().isEmpty()
                    ? network.notForTexts()
                    : new InputException("The network needs the images at their full size. Use read or ofImages.");
        }
        Extraction extraction = new Extraction(this, items.size());
        Items result = extraction.addTexts(items);
        extraction.finish();
        return result;
    }

    private void streamTexts(Path path, ItemOptions options, int rowsAtATime, Consumer<Items> batches) {
        Extraction extraction = new Extraction(this, count(path, options, rowsAtATime));
        Items.stream(path, options, rowsAtATime, batch -> batches.accept(extraction.addTexts(batch)));
        extraction.finish();
    }

    /** The array is read as it is for the network, and then again as the options ask. */
    private void streamImageArray(Path path, ItemOptions options, int rowsAtATime, Consumer<Items> batches) {
        Extraction extraction = new Extraction(this, count(path, options, rowsAtATime));
        Queue<NetworkFeatures> features = new ArrayDeque<>();
        Items.stream(path, ItemOptions.defaults(), rowsAtATime, batch -> {
            if (batch.imageShape().isEmpty()) {
                throw network.notForTexts();
            }
            features.add(
                    extraction.addImages(batch, batch::image).networkFeatures().orElseThrow());
        });
        Items.stream(path, options, rowsAtATime, batch -> batches.accept(join(batch, features.remove())));
    }

    private void streamImageFiles(Path path, ItemOptions options, int rowsAtATime, Consumer<Items> batches) {
        try (ImageSource source = ImageSource.open(path)) {
            Extraction extraction = new Extraction(this, source.size());
            if (ownFeatures) {
                Items.stream(path, options, rowsAtATime, batch -> batches.accept(extraction.addImages(batch, source)));
                return;
            }
            source.notes().forEach(notes);
            for (List<String> rest = source.ids(); !rest.isEmpty(); ) {
                int count = Math.min(rowsAtATime, rest.size());
                batches.accept(extraction.addImages(Items.ofIds(rest.subList(0, count)), source));
                rest = rest.subList(count, rest.size());
            }
        }
    }

    /** A first reading costs little beside the network, and finds a bad row before the long work. A pipe has none. */
    private static int count(Path path, ItemOptions options, int rowsAtATime) {
        AtomicInteger count = new AtomicInteger();
        if (rowsAtATime < Integer.MAX_VALUE && Files.isRegularFile(path)) {
            Items.stream(path, options, rowsAtATime, batch -> count.addAndGet(batch.size()));
        }
        return count.get();
    }

    Items join(Items items, NetworkFeatures features) {
        return (ownFeatures ? items : items.withoutFeatures()).withNetworkFeatures(features);
    }

    NetworkId id() {
        return network.id().withTextColumn(textColumn);
    }
}
