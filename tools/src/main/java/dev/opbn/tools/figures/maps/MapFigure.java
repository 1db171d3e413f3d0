package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.ItemMap;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** A map for a paper, from the top down: the framed map, the legend and the caption. */
final class MapFigure {
    private static final Color LINE = new Color(0x555555);
    private static final double CAPTION_SIZE = 7.5;
    private static final double EDGE = 4;

    private final List<ItemMap.Point> points;
    private final SortedMap<Integer, Mark> marks;
    private final Legend legend;
    private final double width;
    private final MapLayout layout;
    private final String caption;
    private final TextBlock captionLines;

    /** The marks are by position in the map's points. */
    MapFigure(ItemMap map, SortedMap<Integer, Mark> marks, Legend legend, double width, boolean showsCaption) {
        points = map.points();
        this.marks = marks;
        this.legend = legend;
        this.width = width;
        layout = MapLayout.of(points, marks, width);
        caption = MapCaption.of(
                map, marks.isEmpty() ? 0 : points.size() - layout.callouts().size());
        captionLines = showsCaption
                ? TextBlock.wrapped(caption, CAPTION_SIZE, width - 2 * EDGE)
                : new TextBlock(List.of(), CAPTION_SIZE);
    }

    String caption() {
        return caption;
    }

    int marked() {
        return layout.callouts().size();
    }

    double height() {
        return captionTop() + captionLines.height() + EDGE;
    }

    private double captionTop() {
        return layout.axes().bottom() + legend.height();
    }

    void draw(Pen pen) {
        pen.fill(new Rectangle2D.Double(0, 0, width, height()), Color.WHITE);
        layout.axes().draw(pen);
        items().forEach(item -> drawEllipse(pen, item));
        items().filter(item -> !layout.callouts().containsKey(item)).forEach(item -> drawSymbol(pen, item));
        layout.callouts().values().forEach(callout -> pen.stroke(callout.line(), LINE, 0.35));
        layout.callouts()
                .forEach((item, callout) -> Objects.requireNonNull(marks.get(item))
                        .draw(
                                pen,
                                callout,
                                layout.size(),
                                legend.isEmpty()
                                        ? Color.WHITE
                                        : legend.symbolOf(item).colour()));
        layout.callouts().keySet().forEach(item -> drawSymbol(pen, item));
        legend.draw(pen, MapAxes.LEFT, layout.axes().bottom());
        pen.write(captionLines, EDGE, captionTop(), Pen.Align.START);
    }

    private IntStream items() {
        return IntStream.range(0, points.size());
    }

    /** The more ellipses, the paler, or their overlap would hide the map. */
    private void drawEllipse(Pen pen, int item) {
        Color colour = legend.symbolOf(item).colour();
        double strength = Math.min(1, Math.sqrt(30.0 / points.size()));
        layout.axes().ellipseOf(points.get(item)).ifPresent(ellipse -> {
            pen.fill(ellipse, faded(colour, 0.12 * strength));
            pen.stroke(ellipse, faded(colour, 0.3 + 0.4 * strength), 0.4);
        });
    }

    private void drawSymbol(Pen pen, int item) {
        Point2D place = layout.axes().placeOf(points.get(item));
        legend.symbolOf(item).draw(pen, place.getX(), place.getY());
    }

    private static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }
}
