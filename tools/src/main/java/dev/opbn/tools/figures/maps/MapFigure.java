package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Figure;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;

/** A map for a paper: the items in a frame with axes, any arrows, and the key. */
public final class MapFigure {
    private MapFigure() {}

    public static Figure of(ItemMap map, Cast cast, MapStyle style) {
        Ellipses ellipses = style.ellipses().chosenFor(map.points());
        List<ItemMap.Point> points = ellipses.applyTo(map.points());
        NavigableMap<Integer, Mark> marks = Mark.of(cast, cast.isMarked() ? MapLayout.toMark(points) : List.of());
        int wanted = marks.size();

        // An arrow's tip is laid out as one more item, so that its name finds room too.
        Rectangle2D extent = MapAxes.extentOf(Ellipses.NONE.applyTo(points));
        Point2D middle = new Point2D.Double(
                points.stream().mapToDouble(ItemMap.Point::x).average().orElseThrow(),
                points.stream().mapToDouble(ItemMap.Point::y).average().orElseThrow());
        List<ItemMap.Point> anchors = new ArrayList<>(points);
        for (Arrow arrow : style.arrows()) {
            marks.put(anchors.size(), new Mark.Title(arrow.label()));
            anchors.add(arrow.tip(middle, (extent.getWidth() + extent.getHeight()) / 4));
        }

        double width = style.width() - Axes.LEFT - Axes.RIGHT;
        MapLayout layout = MapLayout.of(anchors, marks, width);
        MapPanel panel = new MapPanel(points, layout, cast.legend(), ellipses);
        Axes axes = layout.axes().axes();
        Drawing plot = new Drawing(width + Axes.RIGHT, axes.frame().getHeight() + Axes.BOTTOM, pen -> {
            axes.draw(pen, "Dimension " + style.across(), "Dimension " + style.up());
            panel.draw(pen);
            anchors.subList(points.size(), anchors.size())
                    .forEach(tip -> Arrow.draw(
                            pen,
                            axes.place(middle.getX(), middle.getY()),
                            layout.axes().placeOf(tip)));
        });
        int unmarked = wanted == 0 ? 0 : points.size() - panel.marked();
        return new Figure(
                Drawing.column(List.of(plot, cast.legend().key().within(width)), 0)
                        .moved(Axes.LEFT, Axes.TOP),
                MapCaption.of(map, style, unmarked),
                unmarked == 0
                        ? List.of()
                        : List.of("There is room to label only " + Words.number(panel.marked()) + " of the "
                                + Words.counted(points.size(), "item")
                                + (points.size() > wanted ? "." : ". Try a larger --width.")));
    }
}
