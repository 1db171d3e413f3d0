package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.draw.Key;
import dev.opbn.tools.figures.draw.Legend;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Symbol;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Several people's or groups' maps side by side, aligned and at one scale. */
public final class Panels {
    /** How many are drawn. */
    public static final int MOST = 60;

    private static final double GAP = 6;
    private static final int MOST_COLUMNS = 6;
    /** The side of everyone's map, in points for the root of the number of its items. */
    private static final double KEY_MAP = 52;

    private static final Color SHIFT = Palette.faded(Palette.color(4), 0.6);
    /** The area of a panel, in square points, that each item needs if it is to be labelled there. */
    private static final double ROOM_FOR_A_MARK = 1000;

    private final ItemMap common;
    private final Map<String, ItemMap> maps;
    private final MapStyle style;
    private final Ids ids;
    private final double width;
    private final boolean isRoomy;
    private final Cast cast;
    private final Ellipses ellipses;

    private Panels(ItemMap common, Map<String, ItemMap> all, Cast cast, MapStyle style) {
        this.common = common;
        this.style = style;
        maps = new LinkedHashMap<>();
        all.entrySet().stream().limit(MOST).forEach(panel -> maps.put(panel.getKey(), panel.getValue()));
        ids = Ids.of(common.points().stream().map(ItemMap.Point::id).toList());
        int columns = (int) Math.min(MOST_COLUMNS, Math.ceil(Math.sqrt(maps.size())));
        width = (style.width() - 2 * Figure.EDGE - (columns - 1) * GAP) / columns;
        isRoomy = width * width >= ROOM_FOR_A_MARK * ids.size();
        this.cast = isRoomy || !cast.legend().isPlain() ? cast : cast.with(byPlace(common.points()));
        Ellipses wish = style.ellipses() == Ellipses.AUTO && !isRoomy ? Ellipses.NONE : style.ellipses();
        ellipses = Collections.max(
                maps.values().stream().map(map -> wish.chosenFor(map.points())).toList());
    }

    /**
     * A panel for each map.
     *
     * @param common everyone's map, to which the others are aligned; the cast knows its items
     * @param column what tells the maps apart
     * @param count how many there are, though only the first {@link #MOST} need be given
     */
    public static Figure of(
            ItemMap common, String column, int count, Map<String, ItemMap> maps, Cast cast, MapStyle style) {
        Panels panels = new Panels(common, maps, cast, style);
        return new Figure(
                panels.draw(),
                panels.caption(column, count),
                count > MOST
                        ? List.of("The figure has room for the first " + MOST + " of the " + Words.number(count)
                                + " panels. A .csv file holds them all.")
                        : List.of());
    }

    /** Without room for names, colour says which item a dot is: its hue is the item's bearing on the common map. */
    private static Legend byPlace(List<ItemMap.Point> points) {
        Rectangle2D extent = MapAxes.extentOf(Ellipses.NONE.applyTo(points));
        List<Symbol> symbols = new ArrayList<>();
        for (ItemMap.Point point : points) {
            double x = 2 * (point.x() - extent.getCenterX()) / extent.getWidth();
            double y = 2 * (point.y() - extent.getCenterY()) / extent.getHeight();
            symbols.add(Symbol.dot(Palette.wheel(x, y)));
        }
        return new Legend(symbols, new Key(), false);
    }

    private Drawing draw() {
        List<ItemMap.Point> everything = Stream.concat(
                        Ellipses.NONE.applyTo(common.points()).stream(),
                        maps.values().stream().flatMap(map -> ellipses.applyTo(map.points()).stream()))
                .toList();
        MapAxes axes = MapAxes.around(everything, width, isRoomy ? 1 : 0.6);
        List<Drawing> panels = maps.entrySet().stream()
                .map(panel ->
                        panel(panel.getKey(), ellipses.applyTo(panel.getValue().points()), axes))
                .toList();
        double room = style.width() - 2 * Figure.EDGE;
        Drawing grid = Drawing.flow(panels, room, GAP, GAP).moved(Figure.EDGE, Figure.EDGE);
        MapStyle plain = new MapStyle(
                Math.min(style.width(), Math.max(room / 2, KEY_MAP * Math.sqrt(ids.size()))),
                style.across(),
                style.up(),
                Ellipses.NONE,
                style.arrows());
        List<Drawing> parts = isRoomy
                ? List.of(grid, cast.legend().key().within(room).moved(Figure.EDGE, 0))
                : List.of(MapFigure.of(common, cast, plain).body().centredIn(style.width()), grid);
        return Drawing.space(style.width(), 0).with(Drawing.column(parts, 4), 0, 0);
    }

    private Drawing panel(String name, List<ItemMap.Point> points, MapAxes axes) {
        List<Integer> items =
                points.stream().map(point -> ids.require(point.id())).toList();
        NavigableMap<Integer, Mark> marks = new TreeMap<>();
        Mark.of(cast, isRoomy && cast.isMarked() ? items : List.of())
                .forEach((item, mark) -> marks.put(items.indexOf(item), mark));
        List<Symbol> symbols = items.stream()
                .map(item -> cast.legend().symbolOf(item).scaled(isRoomy ? 1 : 0.65))
                .toList();
        MapPanel panel = new MapPanel(
                points,
                MapLayout.within(axes, points, marks),
                new Legend(symbols, new Key(), cast.legend().isPlain()),
                ellipses);
        Drawing plot = new Drawing(width, axes.frame().getHeight(), pen -> {
            pen.stroke(axes.frame(), Palette.INK, Axes.LINE);
            for (int i = 0; i < points.size(); i++) {
                Point2D usual = axes.placeOf(common.points().get(items.get(i)));
                pen.stroke(
                        new Line2D.Double(usual, axes.placeOf(points.get(i))),
                        isRoomy ? SHIFT : Palette.GREY,
                        isRoomy ? 1 : 0.4);
            }
            panel.draw(pen);
        });
        return Drawing.column(
                List.of(Drawing.of(TextBlock.clipped(name, 7, 0.85 * width).bold()), plot), 1);
    }

    private String caption(String column, int panels) {
        return MapCaption.subject(common) + ", with a panel for each value of “" + column + "”"
                + (panels > MOST ? " (the first " + MOST + " of " + Words.number(panels) + ")" : "")
                + ". Each space is turned and sized to lie on everyone's, and shown along its dimensions "
                + style.across() + " (across) and " + style.up() + " (up). All panels have one scale. "
                + (isRoomy ? "An orange" : "A grey") + " line leads from an item's place in everyone's space"
                + (isRoomy ? "." : ", which is at the top and gives the colours.")
                + (maps.values().stream().map(ItemMap::points).distinct().count() == 1
                        ? " The panels are all alike, because the model could not tell these views apart."
                        : "")
                + switch (ellipses) {
                    case NONE -> "";
                    case SOME -> " A few of each panel's 95% ellipses are drawn, of typical size.";
                    default -> " The ellipses hold 95% of the posterior.";
                };
    }
}
