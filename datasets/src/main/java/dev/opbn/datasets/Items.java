package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.image.LoadedImages;
import dev.opbn.datasets.internal.image.Pixels;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The things being compared: each has an id and a row of features, of which there may be none. Immutable. */
public final class Items {
    private final Ids ids;
    private final float[][] rows;
    private final Schema schema;
    private final Map<String, List<String>> labels;
    private final @Nullable NetworkFeatures networkFeatures;

    /** What holds for all rows of a source, however many of them are in memory. */
    record Schema(int width, @Nullable ImageShape imageShape, List<String> featureNames, List<String> notes) {
        Schema {
            featureNames = List.copyOf(featureNames);
            notes = List.copyOf(notes);
        }

        static Schema ofVectors(int width, List<String> notes) {
            return new Schema(width, null, List.of(), notes);
        }

        static Schema ofImages(ImageShape shape, List<String> notes) {
            return new Schema(shape.size(), shape, List.of(), notes);
        }
    }

    /** Keeps {@code rows} without copying them. */
    Items(Ids ids, float[][] rows, Schema schema, Map<String, List<String>> labels) {
        this(ids, rows, schema, labels, null);
    }

    private Items(
            Ids ids,
            float[][] rows,
            Schema schema,
            Map<String, List<String>> labels,
            @Nullable NetworkFeatures networkFeatures) {
        this.networkFeatures = networkFeatures;
        this.ids = ids;
        this.rows = rows;
        this.schema = schema;
        Map<String, List<String>> copy = new LinkedHashMap<>();
        labels.forEach((name, values) -> copy.put(name, List.copyOf(values)));
        this.labels = Collections.unmodifiableMap(copy);
    }

    /** Reads a folder or zip of images, one image, a table, or a NumPy or IDX array. */
    public static Items read(Path path) {
        return read(path, ItemOptions.defaults());
    }

    public static Items read(Path path, ItemOptions options) {
        return Limits.withinHeap(path, () -> {
            List<Items> whole = new ArrayList<>();
            stream(path, options, Integer.MAX_VALUE, whole::add);
            return whole.get(0);
        });
    }

    /** Hands over what {@link #read} would give, in order, with no more than a batch's features in memory. */
    public static void stream(Path path, ItemOptions options, int rowsAtATime, Consumer<Items> batches) {
        if (rowsAtATime < 1) {
            throw new IllegalArgumentException("rowsAtATime must be at least 1, not " + rowsAtATime);
        }
        try (ItemReader reader = ItemReader.open(path, options)) {
            int width = reader.schema().width();
            Limits.requireAtMost(path, width, "features for each item", Limits.FEATURES, "Use fewer features.");
            Limits.requireHeapForItems(path, Math.min(rowsAtATime, reader.size()), width);
            for (int first = 0; first < reader.size(); ) {
                int count = Math.min(rowsAtATime, reader.size() - first);
                batches.accept(reader.read(first, count));
                first += count;
            }
        }
    }

    /** Copies the rows. {@code NaN} is a missing value. */
    public static Items of(List<String> ids, float[][] features) {
        return copyOf(ids, features, Schema.ofVectors(features.length == 0 ? 0 : features[0].length, List.of()));
    }

    /** The ids are the row numbers from 0. */
    public static Items of(float[][] features) {
        return of(Ids.numbered(0, features.length), features);
    }

    public static Items ofImages(List<String> ids, float[][] pixels, ImageShape shape) {
        return copyOf(ids, pixels, Schema.ofImages(shape, List.of()));
    }

    /** Brings the images to one shape, as {@link #read} does with files. Transparency is laid over white. */
    public static Items ofImages(List<String> ids, List<BufferedImage> images, ItemOptions options) {
        try (ItemReader reader = ImageItemReader.open(new LoadedImages(ids, images), options)) {
            return reader.read(0, reader.size());
        }
    }

    /** Items with no features. */
    public static Items ofIds(List<String> ids) {
        return of(ids, new float[ids.size()][0]);
    }

    private static Items copyOf(List<String> ids, float[][] features, Schema schema) {
        if (ids.size() != features.length) {
            throw new InputException("Got " + counted(ids.size(), "id") + " for " + counted(features.length, "row")
                    + ". Give one id for each row.");
        }
        float[][] rows = new float[features.length][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = features[i].clone();
            if (rows[i].length != schema.width()) {
                throw new InputException(
                        "Item " + quote(ids.get(i)) + " has " + counted(rows[i].length, "feature") + ", not "
                                + schema.width() + ". Give every item the same number, with NaN where one is missing.");
            }
            for (float value : rows[i]) {
                if (Float.isInfinite(value)) {
                    throw new InputException("Item " + quote(ids.get(i))
                            + " has an infinite feature. Use a finite number, or NaN for a missing value.");
                }
            }
        }
        return new Items(Ids.of(ids), rows, schema, Map.of());
    }

    public int size() {
        return rows.length;
    }

    /** The number of features of each item. */
    public int width() {
        return schema.width();
    }

    public Ids ids() {
        return ids;
    }

    public Optional<ImageShape> imageShape() {
        return Optional.ofNullable(schema.imageShape());
    }

    /** The names of a table's numeric columns; empty for other items. */
    public List<String> featureNames() {
        return schema.featureNames();
    }

    /** A copy of an item's features. */
    public float[] row(int index) {
        return rows[index].clone();
    }

    public void copyRow(int index, float[] into, int offset) {
        System.arraycopy(rows[index], 0, into, offset, width());
    }

    /** Columns of text, in order, with a value for each item. They describe the items and are not trained on. */
    public Map<String, List<String>> labels() {
        return labels;
    }

    /** The same items with these labels in place of their own. */
    public Items withLabels(Map<String, List<String>> newLabels) {
        newLabels.forEach((name, values) -> {
            if (values.size() != size()) {
                throw new InputException("The label " + quote(name) + " has " + counted(values.size(), "value")
                        + " for " + counted(size(), "item") + ". Give one for each item.");
            }
        });
        return new Items(ids, rows, schema, newLabels, networkFeatures);
    }

    /** A pretrained network's features, which stand beside the items' own and do not count in {@link #width}. */
    public Optional<NetworkFeatures> networkFeatures() {
        return Optional.ofNullable(networkFeatures);
    }

    /** The same items with these network features, a row for each item, in place of any that they had. */
    public Items withNetworkFeatures(NetworkFeatures features) {
        if (features.size() != size()) {
            throw new InputException("Got " + counted(features.size(), "row") + " of network features for "
                    + counted(size(), "item") + ". Give one for each item.");
        }
        return new Items(ids, rows, schema, labels, features);
    }

    /** The same items without their own features: pixels, or the numbers of a table or an array. */
    public Items withoutFeatures() {
        return new Items(ids, new float[size()][0], Schema.ofVectors(0, notes()), labels, networkFeatures);
    }

    /** The items at these distinct positions, in this order. */
    public Items select(int[] positions) {
        Map<String, List<String>> chosenLabels = new LinkedHashMap<>();
        labels.forEach((name, values) -> chosenLabels.put(name, pick(values, positions)));
        float[][] chosen = Arrays.stream(positions).mapToObj(i -> rows[i]).toArray(float[][]::new);
        NetworkFeatures chosenFeatures = networkFeatures == null ? null : networkFeatures.select(positions);
        return new Items(Ids.of(pick(ids, positions)), chosen, schema, chosenLabels, chosenFeatures);
    }

    static List<String> pick(List<String> values, int[] positions) {
        return Arrays.stream(positions).mapToObj(values::get).toList();
    }

    /** What the reader skipped or assumed, in sentences for the user. */
    public List<String> notes() {
        return schema.notes();
    }

    /**
     * An item as an RGB image, with its values clamped to 0..1 and no gamma curve.
     *
     * @throws IllegalStateException if the items are not images
     */
    public BufferedImage image(int index) {
        ImageShape shape = imageShape().orElseThrow(() -> new IllegalStateException("These items are not images"));
        return new Pixels(rows[index], shape).toImage();
    }
}
