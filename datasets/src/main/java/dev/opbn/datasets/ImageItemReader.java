package dev.opbn.datasets;

import dev.opbn.datasets.internal.image.ImageFile;
import dev.opbn.datasets.internal.image.ImageFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Items from image files, all brought to one shape. */
final class ImageItemReader implements ItemReader {
    private static final int GREY_SIDE = 32;
    private static final int COLOUR_SIDE = 16;

    private final ImageFiles files;
    private final ImageShape shape;

    private ImageItemReader(ImageFiles files, ImageShape shape) {
        this.files = files;
        this.shape = shape;
    }

    static ImageItemReader open(Path path, ItemOptions options) {
        ImageFiles files = ImageFiles.open(path);
        try {
            ImageShape forced = options.imageShape;
            return new ImageItemReader(files, forced != null ? forced : options.shapeInsteadOf(naturalShape(files)));
        } catch (RuntimeException e) {
            files.close();
            throw e;
        }
    }

    /** Looks at no more files than it must: one large colour image settles the matter. */
    private static ImageShape naturalShape(ImageFiles files) {
        ImageShape first = files.get(0).outline();
        boolean colour = false;
        boolean keepSize = true;
        for (int i = 0; i < files.size() && (keepSize || !colour); i++) {
            ImageFile file = files.get(i);
            ImageShape outline = file.outline();
            colour = colour || (outline.channels() > 1 && !file.decode().isGrey());
            keepSize = keepSize
                    && outline.height() == first.height()
                    && outline.width() == first.width()
                    && Math.max(first.height(), first.width()) <= (colour ? COLOUR_SIDE : GREY_SIDE);
        }
        int channels = colour ? 3 : 1;
        int side = colour ? COLOUR_SIDE : GREY_SIDE;
        return keepSize
                ? new ImageShape(first.height(), first.width(), channels)
                : new ImageShape(side, side, channels);
    }

    @Override
    public int size() {
        return files.size();
    }

    @Override
    public Items.Schema schema() {
        return Items.Schema.ofImages(shape, files.notes());
    }

    @Override
    public Items read(int first, int count) {
        float[][] rows = new float[count][];
        Arrays.setAll(rows, i -> files.get(first + i).decode().as(shape).values());
        List<String> ids =
                IntStream.range(first, first + count).mapToObj(files::name).toList();
        return new Items(Ids.of(ids), rows, schema(), Map.of());
    }

    @Override
    public void close() {
        files.close();
    }
}
