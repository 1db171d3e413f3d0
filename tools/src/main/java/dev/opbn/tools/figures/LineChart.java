package dev.opbn.tools.figures;

import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Key;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.Scale;
import dev.opbn.tools.figures.draw.Symbol;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Named lines through marked points, with a legend. */
public final class LineChart implements Picture {
    private static final double WIDTH = 240;
    private static final double HEIGHT = 150;

    private record Line(String name, double[] x, double[] y, double[] errors) {
        DoubleStream reach() {
            return IntStream.range(0, y.length)
                    .boxed()
                    .flatMapToDouble(i -> DoubleStream.of(y[i], y[i] - errors[i], y[i] + errors[i]));
        }
    }

    private final String title;
    private final String xLabel;
    private final String yLabel;
    private final List<Line> lines = new ArrayList<>();
    private boolean logarithmicX;

    public LineChart(String title, String xLabel, String yLabel) {
        this.title = title;
        this.xLabel = xLabel;
        this.yLabel = yLabel;
    }

    public LineChart logarithmicX() {
        logarithmicX = true;
        return this;
    }

    public LineChart line(String name, double[] x, double[] y) {
        return line(name, x, y, null);
    }

    /** A line whose error bars reach {@code errors} above and below it. */
    public LineChart line(String name, double[] x, double[] y, double @Nullable [] errors) {
        lines.add(new Line(name, x, y, errors == null ? new double[y.length] : errors));
        return this;
    }

    @Override
    public Drawing draw() {
        Axes axes = new Axes(
                Scale.around(
                        lines.stream().flatMapToDouble(line -> Arrays.stream(line.x)),
                        Axes.LEFT,
                        Axes.LEFT + WIDTH,
                        logarithmicX),
                Scale.around(lines.stream().flatMapToDouble(Line::reach), HEIGHT, 0, false));
        Key key = new Key();
        IntStream.range(0, lines.size()).forEach(i -> key.symbol(Symbol.ofClass(i), lines.get(i).name));
        Drawing plot = new Drawing(Axes.LEFT + WIDTH + Axes.RIGHT, HEIGHT + Axes.BOTTOM, pen -> {
            axes.draw(pen, xLabel, yLabel);
            IntStream.range(0, lines.size()).forEach(i -> draw(pen, axes, lines.get(i), Symbol.ofClass(i)));
        });
        return Picture.titled(
                title, Drawing.column(List.of(plot, key.within(WIDTH).moved(Axes.LEFT, 0)), 0));
    }

    private static void draw(Pen pen, Axes axes, Line line, Symbol symbol) {
        List<Point2D> points = new ArrayList<>();
        for (int i = 0; i < line.x.length; i++) {
            double x = line.x[i];
            double y = line.y[i];
            if (Double.isFinite(y)) {
                points.add(axes.place(x, y));
            }
            if (Double.isFinite(y) && line.errors[i] > 0) {
                Line2D bar = new Line2D.Double(axes.place(x, y - line.errors[i]), axes.place(x, y + line.errors[i]));
                pen.stroke(bar, symbol.colour(), 0.6);
            }
        }
        for (int i = 1; i < points.size(); i++) {
            pen.stroke(new Line2D.Double(points.get(i - 1), points.get(i)), symbol.colour(), 1);
        }
        points.forEach(point -> symbol.draw(pen, point));
    }
}
