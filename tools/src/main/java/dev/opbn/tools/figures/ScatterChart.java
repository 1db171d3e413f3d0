package dev.opbn.tools.figures;

import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Key;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Scale;
import dev.opbn.tools.figures.draw.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Named groups of points, each an x and a y, with a legend in the order of the map that holds them. */
public final class ScatterChart implements Picture {
    private static final double SIDE = 300;

    private record Group(Symbol symbol, List<float[]> points) {}

    private final String title;
    private final String xLabel;
    private final String yLabel;
    private final List<Group> groups = new ArrayList<>();
    private final Key key = new Key();

    public ScatterChart(String title, String xLabel, String yLabel) {
        this.title = title;
        this.xLabel = xLabel;
        this.yLabel = yLabel;
    }

    /** Groups with no order, told apart by colour and shape. */
    public ScatterChart classes(Map<String, List<float[]>> named) {
        named.forEach((name, points) -> add(name, points, Symbol.ofClass(groups.size())));
        return this;
    }

    /** Groups in ascending order, shaded from dark to light. */
    public ScatterChart levels(Map<String, List<float[]>> named) {
        double last = Math.max(1, named.size() - 1);
        named.forEach((name, points) -> add(name, points, Symbol.dot(Palette.shade(groups.size() / last))));
        return this;
    }

    private void add(String name, List<float[]> points, Symbol symbol) {
        groups.add(new Group(symbol, points));
        key.symbol(symbol, name);
    }

    @Override
    public Drawing draw() {
        Axes axes = new Axes(scale(0, Axes.LEFT, Axes.LEFT + SIDE), scale(1, SIDE, 0));
        Drawing plot = new Drawing(Axes.LEFT + SIDE + Axes.RIGHT, SIDE + Axes.BOTTOM, pen -> {
            axes.draw(pen, xLabel, yLabel);
            groups.forEach(group ->
                    group.points.forEach(point -> group.symbol.draw(pen, axes.place(point[0], point[1]))));
        });
        return Picture.titled(
                title, Drawing.column(List.of(plot, key.within(SIDE).moved(Axes.LEFT, 0)), 0));
    }

    private Scale scale(int axis, double from, double to) {
        return Scale.around(
                groups.stream().flatMap(group -> group.points.stream()).mapToDouble(point -> point[axis]),
                from,
                to,
                false);
    }
}
