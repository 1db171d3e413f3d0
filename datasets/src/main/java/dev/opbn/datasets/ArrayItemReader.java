package dev.opbn.datasets;

import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.array.ArrayFile;
import dev.opbn.datasets.internal.array.ArrayImages;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.IdList;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Items from a NumPy or IDX array, one for each index of its first axis. */
final class ArrayItemReader implements ItemReader {
    private final Path path;
    private final ArrayFile array;
    private final @Nullable Ids names;
    private final @Nullable ArrayImages images;
    private final Items.Schema schema;

    ArrayItemReader(Path path, ItemOptions options) {
        this.path = path;
        array = new ArrayFile(path);
        Limits.requireAtMost(path, array.rows(), "items", Limits.ITEMS, "Split the array.");
        names = options.ids == null ? null : IdList.readFor(options.ids, options.encoding, path, array.rows());
        images = ArrayImages.in(array);
        if (images != null) {
            String note = path + ": each item's " + Words.dimensions(array.rowShape())
                    + " values were read as an image, with " + (int) images.white() + " as white.";
            schema = Items.Schema.ofImages(options.shapeInsteadOf(images.shape()), List.of(note));
        } else if (array.rowShape().length > 1) {
            String note = path + ": each item's " + Words.dimensions(array.rowShape()) + " values were read as "
                    + "plain features, since their shape or range is not that of an image.";
            schema = Items.Schema.ofVectors(array.width(), List.of(note));
        } else {
            schema = Items.Schema.ofVectors(array.width(), List.of());
        }
    }

    @Override
    public int size() {
        return array.rows();
    }

    @Override
    public Items.Schema schema() {
        return schema;
    }

    @Override
    public Items read(int first, int count) {
        float[][] rows = new float[count][];
        double[] values = new double[array.width()];
        ImageShape shape = schema.imageShape();
        for (int i = 0; i < count; i++) {
            array.next(values);
            rows[i] = images != null && shape != null
                    ? images.pixels(values).as(shape).values()
                    : features(values, first + i);
        }
        Ids ids = names == null ? Ids.numbered(first, count) : Ids.of(names.subList(first, first + count));
        return new Items(ids, rows, schema, Map.of());
    }

    private float[] features(double[] values, int row) {
        float[] features = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            features[i] = (float) values[i];
            if (Float.isInfinite(features[i])) {
                throw new InputException(path + ", row " + row + ", column " + i + " (from 0): " + values[i]
                        + " is beyond the range of a 32-bit float. Rescale it, or use NaN for a missing value.");
            }
        }
        return features;
    }

    @Override
    public void close() {
        array.close();
    }
}
