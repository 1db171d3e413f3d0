package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.ItemMap;
import dev.opbn.tools.figures.draw.Legend;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Pen;
import java.awt.Color;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * What lies inside a map's frame: ellipses, dots, and the marks beside them.
 *
 * @param points the items, which the legend knows by position
 */
record MapPanel(List<ItemMap.Point> points, MapLayout layout, Legend legend, Ellipses ellipses) {
    private static final Color LINE = new Color(0x555555);

    void draw(Pen pen) {
        items().forEach(item -> drawEllipse(pen, item));
        items().filter(item -> !layout.callouts().containsKey(item)).forEach(item -> drawSymbol(pen, item));
        layout.callouts().values().forEach(callout -> pen.stroke(callout.line(), LINE, 0.35));
        layout.callouts()
                .forEach(
                        (item, callout) -> Objects.requireNonNull(layout.marks().get(item))
                                .draw(pen, callout, layout.size(), frameOf(item)));
        items().filter(layout.callouts()::containsKey).forEach(item -> drawSymbol(pen, item));
    }

    int marked() {
        return layout.callouts().headMap(points.size()).size();
    }

    private IntStream items() {
        return IntStream.range(0, points.size());
    }

    private Color frameOf(int item) {
        return legend.isPlain() || item >= points.size()
                ? Color.WHITE
                : legend.symbolOf(item).colour();
    }

    private void drawEllipse(Pen pen, int item) {
        Color colour = legend.symbolOf(item).colour();
        layout.axes().ellipseOf(points.get(item)).ifPresent(ellipse -> {
            if (ellipses == Ellipses.FILLED) {
                pen.fill(ellipse, Palette.faded(colour, 0.1));
            }
            pen.stroke(ellipse, Palette.faded(colour, 0.7), ellipses == Ellipses.SOME ? 0.7 : 0.4);
        });
    }

    /** Where only some have an ellipse, a larger dot says whose it is. */
    private void drawSymbol(Pen pen, int item) {
        boolean standsOut = ellipses == Ellipses.SOME && Ellipses.hasOne(points.get(item));
        legend.symbolOf(item)
                .scaled(standsOut ? 1.5 : 1)
                .draw(pen, layout.axes().placeOf(points.get(item)));
    }
}
