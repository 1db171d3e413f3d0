package dev.opbn.tools.figures.draw;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.ImageSource;
import dev.opbn.datasets.Items;
import dev.opbn.tools.clips.Clips;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Small pictures of items, each in its own proportions. */
public final class ItemPictures {
    private ItemPictures() {}

    /**
     * For each id, its file if there is one, else its pixels as they were read. They are made on all cores.
     *
     * @param path where the items were read
     */
    public static List<Optional<BufferedImage>> of(Ids ids, @Nullable Items items, @Nullable Path path, int side) {
        if (path != null && holdsImages(path)) {
            try (ImageSource files = ImageSource.open(path)) {
                return matched(ids, Ids.of(files.ids()), file -> files.thumbnail(file, side));
            }
        }
        return items != null && items.imageShape().isPresent()
                ? matched(ids, items.ids(), row -> within(side, items.image(row)))
                : none(ids);
    }

    public static boolean exist(@Nullable Items items, @Nullable Path path) {
        return (path != null && holdsImages(path))
                || (items != null && items.imageShape().isPresent());
    }

    private static boolean holdsImages(Path path) {
        return ImageSource.isAt(path) && !Clips.areAt(path);
    }

    public static List<Optional<BufferedImage>> none(Ids ids) {
        return Collections.nCopies(ids.size(), Optional.empty());
    }

    private static List<Optional<BufferedImage>> matched(Ids ids, Ids source, IntFunction<BufferedImage> pictures) {
        return IntStream.range(0, ids.size())
                .parallel()
                .map(new IdMatch(ids, source)::row)
                .mapToObj(row -> row < 0 ? Optional.<BufferedImage>empty() : Optional.of(pictures.apply(row)))
                .toList();
    }

    /** The image itself, or a smaller one of the same proportions whose longer side is {@code side}. */
    public static BufferedImage within(int side, BufferedImage image) {
        double scale = (double) side / Math.max(image.getHeight(), image.getWidth());
        int height = (int) Math.max(1, Math.round(scale * image.getHeight()));
        int width = (int) Math.max(1, Math.round(scale * image.getWidth()));
        return scale >= 1 ? image : ImageSource.resize(image, new ImageShape(height, width, 3));
    }
}
