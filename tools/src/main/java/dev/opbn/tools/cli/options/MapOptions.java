package dev.opbn.tools.cli.options;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.ItemLabel;
import dev.opbn.tools.figures.draw.Legend;
import dev.opbn.tools.figures.maps.Arrow;
import dev.opbn.tools.figures.maps.Ellipses;
import dev.opbn.tools.figures.maps.MapStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a map shows besides the items' places. */
public final class MapOptions {
    @Option(
            names = {"--colour-by", "--color-by"},
            paramLabel = "COLUMN",
            description = "A column of --labels or --items, or 'folder' for images. Default: the first of --labels.")
    @Nullable
    String colourBy;

    @Option(
            names = "--axes",
            paramLabel = "X,Y",
            description = "Two dimensions, as 'dimensions' numbers them. Default: 1,2.")
    @Nullable
    String axes;

    @Option(
            names = "--ellipses",
            paramLabel = "HOW",
            description = "filled, outlines, some or none. Default: the first that leaves the map legible.")
    Ellipses ellipses = Ellipses.AUTO;

    @Option(
            names = "--arrows",
            paramLabel = "COLUMN",
            split = ",",
            description =
                    "Numeric columns to draw as arrows, or none. Default: those of --labels that the map predicts.")
    List<String> arrows = new ArrayList<>();

    /** Whether any was given that only a map has a use for. */
    public boolean needsPlane() {
        return axes != null || ellipses != Ellipses.AUTO || !arrows.isEmpty();
    }

    /** The numbers of the dimensions across and up. */
    public List<Integer> axes() {
        List<String> numbers =
                List.of(Objects.requireNonNullElse(axes, "1,2").strip().split("\\s*,\\s*", -1));
        if (numbers.size() != 2
                || numbers.get(0).equals(numbers.get(1))
                || !numbers.stream().allMatch(number -> number.matches("[1-9]\\d{0,3}"))) {
            throw new InputException("--axes needs two different numbers from 1 up, such as 1,3.");
        }
        return numbers.stream().map(Integer::valueOf).toList();
    }

    /** Coloured by one of the attributes, which are the columns of {@code --labels}. */
    public Cast coloured(Cast cast, List<ItemLabel> attributes) {
        Optional<ItemLabel> column = colourBy == null
                ? attributes.stream().findFirst()
                : Optional.of(ItemLabel.named(colourBy, cast.columns()));
        return column.map(Legend::of).map(cast::with).orElse(cast);
    }

    public MapStyle style(ItemMap map, Cast cast, FigureOptions figure, Consumer<List<String>> notes) {
        return new MapStyle(figure.width(), axes().get(0), axes().get(1), ellipses, arrows(map, cast, figure, notes));
    }

    private List<Arrow> arrows(ItemMap map, Cast cast, FigureOptions figure, Consumer<List<String>> notes) {
        if (arrows.equals(List.of("none"))) {
            return List.of();
        }
        List<ItemLabel> columns = arrows.isEmpty()
                ? figure.attributes(cast).stream()
                        .filter(ItemLabel::holdsNumbers)
                        .toList()
                : arrows.stream()
                        .map(name -> numeric(ItemLabel.named(name, cast.columns())))
                        .toList();
        List<Arrow> all = columns.stream().map(column -> Arrow.of(column, map)).toList();
        List<Arrow> drawn = arrows.isEmpty()
                ? Arrow.clearest(all)
                : all.stream().filter(arrow -> arrow.fit().correlation() > 0).toList();
        List<String> others = all.stream()
                .filter(arrow -> !drawn.contains(arrow))
                .map(Arrow::name)
                .toList();
        if (!others.isEmpty()) {
            notes.accept(List.of("These axes say too little of " + Words.some(others) + " for an arrow."));
        }
        return drawn;
    }

    private static ItemLabel numeric(ItemLabel column) {
        if (!column.holdsNumbers()) {
            throw new InputException(
                    Words.quote(column.name()) + " holds text, and an arrow needs numbers. --colour-by can show it.");
        }
        return column;
    }
}
