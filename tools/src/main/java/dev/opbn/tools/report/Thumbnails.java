package dev.opbn.tools.report;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Ids;
import dev.opbn.tools.figures.draw.ItemPictures;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The best picture there is of each item: its file, else its pixels as they were read, else its decoded mean. */
final class Thumbnails {
    private static final int SIDE = 64;
    private static final int SIDE_FOR_FEW = 128;
    private static final int FEW = 600;

    /** Neighbours beyond this many items are shown by name, so that the page stays small. */
    private static final int MOST = 2 * MappedItems.LIMIT;

    private Thumbnails() {}

    /** Null if there is no picture of any of them. */
    static @Nullable Atlas of(Sources sources, Embedding embedding, List<String> pageIds) {
        Ids ids = Ids.of(pageIds.stream().limit(MOST).toList());
        int side = ids.size() <= FEW ? SIDE_FOR_FEW : SIDE;
        List<Optional<BufferedImage>> given = ItemPictures.of(ids, sources.items(), sources.itemsPath(), side);
        List<Optional<BufferedImage>> pictures = IntStream.range(0, ids.size())
                .parallel()
                .mapToObj(i -> given.get(i).or(() -> decoded(sources.model(), embedding.mean(ids.get(i)), side)))
                .toList();
        return pictures.stream().anyMatch(Optional::isPresent) ? Atlas.of(pictures) : null;
    }

    private static Optional<BufferedImage> decoded(Model model, float[] latent, int side) {
        return model.canDecode() && model.imageShape().isPresent()
                ? Optional.of(ItemPictures.within(
                        side, model.decode(new float[][] {latent}).image(0)))
                : Optional.empty();
    }
}
