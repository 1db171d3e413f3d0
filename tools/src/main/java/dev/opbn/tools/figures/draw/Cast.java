package dev.opbn.tools.figures.draw;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a figure's items appear in it. Each is known by its position in the figure's own list.
 *
 * @param pictures gives those of some items, since making them all may be slow
 * @param isMarked whether names and pictures are wanted at all
 * @param columns what else is known of the items
 */
public record Cast(
        List<String> names,
        Function<List<Integer>, List<Optional<BufferedImage>>> pictures,
        boolean isMarked,
        Legend legend,
        List<ItemLabel> columns) {

    /** Only their names. */
    public static Cast of(List<String> names) {
        return new Cast(
                names,
                items -> items.stream()
                        .map(item -> Optional.<BufferedImage>empty())
                        .toList(),
                true,
                Legend.plain(names.size()),
                List.of());
    }

    public Cast with(Legend other) {
        return new Cast(names, pictures, isMarked, other, columns);
    }

    /** Whether items at the start, in the middle and at the end mostly have one. */
    public boolean hasPictures() {
        List<Integer> some =
                Stream.of(0, names.size() / 2, names.size() - 1).distinct().toList();
        return 2 * pictures.apply(some).stream().filter(Optional::isPresent).count() > some.size();
    }

    /** Each item's picture in a square, framed in its colour; or its name, if it has no picture. */
    public List<Drawing> tiles(List<Integer> items, double side) {
        List<Optional<BufferedImage>> images = pictures.apply(items);
        return IntStream.range(0, items.size())
                .mapToObj(i -> images.get(i)
                        .map(image -> tile(image, items.get(i), side))
                        .orElseGet(() -> Drawing.of(TextBlock.wrapped(names.get(items.get(i)), 5, side)
                                .atMost((int) Math.max(1, side / 6)))))
                .map(tile -> Drawing.space(side, side).with(tile, 0, 0))
                .toList();
    }

    private Drawing tile(BufferedImage image, int item, double side) {
        double frame = legend.isPlain() ? 0 : 1;
        double scale = (side - 2 * frame) / Math.max(image.getWidth(), image.getHeight());
        double width = scale * image.getWidth();
        double height = scale * image.getHeight();
        Rectangle2D box = new Rectangle2D.Double((side - width) / 2, (side - height) / 2, width, height);
        return new Drawing(side, side, pen -> {
            if (frame > 0) {
                pen.stroke(box, legend.symbolOf(item).colour(), 2 * frame);
            }
            pen.image(image, box);
        });
    }
}
