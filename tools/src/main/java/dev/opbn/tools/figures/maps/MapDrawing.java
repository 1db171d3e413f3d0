package dev.opbn.tools.figures.maps;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.draw.IdMatch;
import dev.opbn.tools.figures.draw.ItemLabel;
import dev.opbn.tools.figures.draw.ItemPictures;
import dev.opbn.tools.figures.draw.PngPen;
import dev.opbn.tools.figures.draw.SvgPen;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Draws an {@link ItemMap} as a figure for a paper. As a mixin, it holds the options of {@code map} that say how. */
public final class MapDrawing {
    private static final double POINTS_PER_MM = 72 / 25.4;
    private static final int NARROWEST = 50;
    private static final int WIDEST = 500;
    private static final int THUMBNAIL_SIDE = 256;

    enum Marks {
        PICTURES,
        NAMES,
        NONE
    }

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "A table with an id column, and columns to colour or name the items by.")
    @Nullable
    Path labels;

    @Option(
            names = {"--colour-by", "--color-by"},
            paramLabel = "COLUMN",
            description = "A column of --labels or --items, or 'folder' for images. Default: the first of --labels.")
    @Nullable
    String colourBy;

    @Option(names = "--name-by", paramLabel = "COLUMN", description = "A column of names to show in place of the ids.")
    @Nullable
    String nameBy;

    @Option(
            names = "--marks",
            paramLabel = "pictures|names|none",
            description = "What stands beside each dot. Default: pictures if --items has them, else names.")
    @Nullable
    Marks marks;

    @Option(names = "--width", paramLabel = "MM", description = "The figure's width in print. Default: 180.")
    double width = 180;

    @Option(names = "--no-caption", description = "Leave the caption out of the figure.")
    boolean noCaption;

    /** What a map shows, where its ellipses come from, and what two dimensions lose. */
    public static String caption(ItemMap map) {
        return MapCaption.of(map, 0);
    }

    /** The files that drawing reads. */
    public List<Path> paths() {
        return Stream.ofNullable(labels).toList();
    }

    /** Fails now unless a figure can be written to a file of this name. */
    public void check(Path file) {
        if (!hasExtension(file, ".svg") && !hasExtension(file, ".png")) {
            throw new InputException("Cannot tell the format of " + file + ". End its name in .svg, .png or .csv.");
        }
        if (!(width >= NARROWEST && width <= WIDEST)) {
            throw new InputException("--width is in millimetres, from " + NARROWEST + " to " + WIDEST + ".");
        }
    }

    /**
     * Writes an SVG or PNG file, whole or not at all, and returns its caption.
     *
     * @param items lend pictures and labels
     * @param itemsPath where they were read, so that photos are sharp and keep their shape
     */
    public String write(
            ItemMap map, @Nullable Items items, @Nullable Path itemsPath, Path file, Consumer<List<String>> notes) {
        check(file);
        Ids ids = Ids.of(map.points().stream().map(ItemMap.Point::id).toList());
        Attributes table = labels == null ? null : Attributes.read(labels);
        if (table != null) {
            notes.accept(new IdMatch(ids, table.ids()).notes("--labels"));
        }
        if (items != null) {
            notes.accept(new IdMatch(ids, items.ids()).notes("--items"));
        }
        List<ItemLabel> columns = ItemLabel.of(ids, items, table);
        List<String> names = names(ids, columns);
        double pageWidth = POINTS_PER_MM * width;
        SortedMap<Integer, Mark> marked = marks(map, names, items, itemsPath);
        MapFigure figure = new MapFigure(map, marked, legend(ids, columns, pageWidth), pageWidth, !noCaption);

        if (!marked.isEmpty() && figure.marked() < ids.size()) {
            notes.accept(List.of("There is room to label only " + Words.number(figure.marked()) + " of the "
                    + counted(ids.size(), "item") + (ids.size() > marked.size() ? "." : ". Try a larger --width.")));
        }
        if (hasExtension(file, ".svg")) {
            AtomicFile.write(file, out -> SvgPen.draw(pageWidth, figure.height(), figure::draw, out));
        } else {
            AtomicFile.write(file, out -> notes.accept(PngPen.draw(pageWidth, figure.height(), figure::draw, out)));
        }
        return figure.caption();
    }

    private List<String> names(Ids ids, List<ItemLabel> columns) {
        if (nameBy == null) {
            return ids;
        }
        List<String> names = ItemLabel.named(nameBy, columns).values();
        return IntStream.range(0, ids.size())
                .mapToObj(item -> names.get(item).isEmpty() ? ids.get(item) : names.get(item))
                .toList();
    }

    private Legend legend(Ids ids, List<ItemLabel> columns, double pageWidth) {
        Optional<ItemLabel> label = colourBy != null
                ? Optional.of(ItemLabel.named(colourBy, columns))
                : columns.stream()
                        .filter(column -> labels != null && !column.name().equalsIgnoreCase(nameBy))
                        .filter(ItemLabel::tellsItemsApart)
                        .findFirst();
        return label.map(column -> new Legend(column, pageWidth - MapAxes.LEFT - MapAxes.RIGHT))
                .orElseGet(() -> new Legend(ids.size()));
    }

    /** An item without a picture gets its name. */
    private SortedMap<Integer, Mark> marks(
            ItemMap map, List<String> names, @Nullable Items items, @Nullable Path itemsPath) {
        List<Integer> chosen = marks == Marks.NONE ? List.of() : MapLayout.toMark(map.points());
        Ids ids =
                Ids.of(chosen.stream().map(item -> map.points().get(item).id()).toList());
        List<Optional<BufferedImage>> pictures = marks == Marks.NAMES || (marks == null && nameBy != null)
                ? ItemPictures.none(ids)
                : ItemPictures.of(ids, items, itemsPath, THUMBNAIL_SIDE);
        if (marks == Marks.PICTURES && pictures.stream().allMatch(Optional::isEmpty)) {
            throw new InputException("There are no pictures to draw. Give the images with --items.");
        }
        SortedMap<Integer, Mark> marked = new TreeMap<>();
        for (int i = 0; i < chosen.size(); i++) {
            Mark name = new Mark.Name(names.get(chosen.get(i)));
            marked.put(chosen.get(i), pictures.get(i).<Mark>map(Mark.Photo::new).orElse(name));
        }
        return marked;
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
