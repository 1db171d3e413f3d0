package dev.opbn.tools.cli.options;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.cli.output.Outputs;
import dev.opbn.tools.cli.output.TableOutput;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.draw.IdMatch;
import dev.opbn.tools.figures.draw.ItemLabel;
import dev.opbn.tools.figures.draw.ItemPictures;
import dev.opbn.tools.figures.draw.Legend;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of the commands that draw a figure of items: how they are named and shown, and how wide it is. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class FigureOptions implements Input {
    @Spec
    CommandSpec spec;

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
            description = "A table with an id column, and the items' attributes or names.")
    @Nullable
    Path labels;

    @Option(names = "--name-by", paramLabel = "COLUMN", description = "A column of names to show in place of the ids.")
    @Nullable
    String nameBy;

    @Option(
            names = "--marks",
            paramLabel = "pictures|names|none",
            description = "What stands for an item. Default: pictures if --items has them, else names.")
    @Nullable
    Marks marks;

    @Option(names = "--width", paramLabel = "MM", description = "The figure's width in print. Default: 180.")
    double width = 180;

    @Option(names = "--no-caption", description = "Leave the caption out of the figure.")
    boolean noCaption;

    private @Nullable Attributes table;

    public static boolean isTable(Path file) {
        return Outputs.hasExtension(file, "csv");
    }

    /** Fails now unless these are figures or tables, and the labels can be read. */
    public void check(List<Path> files) {
        for (Path file : files) {
            if (Stream.of("svg", "png", "csv").noneMatch(format -> Outputs.hasExtension(file, format))) {
                throw new InputException("Cannot tell the format of " + file + ". End its name in .svg, .png or .csv.");
            }
        }
        if (!(width >= NARROWEST && width <= WIDEST)) {
            throw new InputException("--width is in millimetres, from " + NARROWEST + " to " + WIDEST + ".");
        }
        table = labels == null ? null : TableOptions.of(spec).readLabels(labels);
    }

    /** In points. */
    public double width() {
        return POINTS_PER_MM * width;
    }

    /**
     * How these items appear, all with one symbol.
     *
     * @param items lend pictures and labels
     * @param itemsPath where they were read, so that photos are sharp and keep their shape
     */
    public Cast cast(Ids ids, @Nullable Items items, @Nullable Path itemsPath, Consumer<List<String>> notes) {
        if (table != null) {
            notes.accept(new IdMatch(ids, table.ids()).notes("--labels"));
        }
        if (items != null) {
            notes.accept(new IdMatch(ids, items.ids()).notes("--items"));
        }
        if (marks == Marks.PICTURES && !ItemPictures.exist(items, itemsPath)) {
            throw new InputException("There are no pictures to draw. Give the images with --items.");
        }
        List<ItemLabel> columns = ItemLabel.of(ids, items, table);
        boolean wantsPictures = marks == Marks.PICTURES || (marks == null && nameBy == null);
        return new Cast(
                names(ids, columns),
                some -> {
                    Ids wanted = Ids.of(some.stream().map(ids::get).toList());
                    return wantsPictures
                            ? ItemPictures.of(wanted, items, itemsPath, THUMBNAIL_SIDE)
                            : ItemPictures.none(wanted);
                },
                marks != Marks.NONE,
                Legend.plain(ids.size()),
                columns);
    }

    /** The columns of {@code --labels} that say something of the items, other than their names. */
    public List<ItemLabel> attributes(Cast cast) {
        return cast.columns().stream()
                .limit(table == null ? 0 : table.names().size())
                .filter(column -> !column.name().equalsIgnoreCase(nameBy) && column.tellsItemsApart())
                .toList();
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

    /** Writes each file as the table or as the figure, by its name. The figure is asked for only if it is needed. */
    public void write(
            List<Path> files, Supplier<Figure> figure, Consumer<CsvOutput> rows, Consumer<List<String>> notes) {
        Figure drawn = null;
        for (Path file : files) {
            if (isTable(file)) {
                TableOutput.writeCsv(file, false, rows);
                continue;
            }
            if (drawn == null) {
                drawn = figure.get();
                notes.accept(drawn.notes());
            }
            notes.accept((noCaption ? drawn.body() : drawn.captioned()).write(file, Figure.DOTS_PER_INCH));
        }
    }

    @Override
    public List<Path> paths() {
        return Stream.ofNullable(labels).toList();
    }
}
