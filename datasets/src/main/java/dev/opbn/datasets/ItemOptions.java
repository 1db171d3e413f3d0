package dev.opbn.datasets;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to read {@link Items}. Each method returns a changed copy. */
public final class ItemOptions {
    private static final ItemOptions DEFAULTS = new ItemOptions();
    private static final int LARGEST_SIDE = 1024;

    // Only a copy that nobody else has seen yet is ever changed.
    @Nullable
    Integer imageSize;

    @Nullable
    ImageShape imageShape;

    List<String> featureNames = List.of();

    @Nullable
    Path ids;

    @Nullable
    String textColumn;

    Charset encoding = StandardCharsets.UTF_8;

    @Nullable
    String sheet;

    private ItemOptions() {}

    private ItemOptions with(Consumer<ItemOptions> change) {
        ItemOptions copy = new ItemOptions();
        copy.imageSize = imageSize;
        copy.imageShape = imageShape;
        copy.featureNames = featureNames;
        copy.ids = ids;
        copy.textColumn = textColumn;
        copy.encoding = encoding;
        copy.sheet = sheet;
        change.accept(copy);
        return copy;
    }

    public static ItemOptions defaults() {
        return DEFAULTS;
    }

    /**
     * Resizes images to a square of this side. The default is 32 for grey and 16 for colour, except that smaller
     * images of one size keep it, as do those in an array.
     */
    public ItemOptions imageSize(int side) {
        if (side < 1 || side > LARGEST_SIDE) {
            throw new InputException("The image size must be from 1 to " + LARGEST_SIDE + ", not " + side + ".");
        }
        return with(options -> options.imageSize = side);
    }

    /** Brings images to a trained model's shape, converting between grey and colour. Overrides {@link #imageSize}. */
    public ItemOptions imageShape(ImageShape shape) {
        return with(options -> options.imageShape = shape);
    }

    /** Takes these columns of a table as the features, in this order. A missing one is an error. */
    public ItemOptions featureNames(List<String> names) {
        return with(options -> options.featureNames = List.copyOf(names));
    }

    /** A file of names, a line each, for rows that have none of their own. */
    public ItemOptions ids(Path file) {
        return with(options -> options.ids = file);
    }

    /** The column of a table that a network reads. Unless it is {@code id}, it becomes a label, whatever it holds. */
    public ItemOptions textColumn(String name) {
        return with(options -> options.textColumn = name);
    }

    /** The encoding of a table, and of a list of ids, that has no byte-order mark. The default is UTF-8. */
    public ItemOptions encoding(Charset charset) {
        return with(options -> options.encoding = charset);
    }

    /** The sheet of a workbook that holds the items. The default is the only sheet, or the only one with an id column. */
    public ItemOptions sheet(String name) {
        return with(options -> options.sheet = name);
    }

    /** The shape for images that would otherwise get {@code natural}. */
    ImageShape shapeInsteadOf(ImageShape natural) {
        if (imageShape != null) {
            return imageShape;
        }
        return imageSize == null ? natural : new ImageShape(imageSize, imageSize, natural.channels());
    }
}
