package dev.opbn.tools.figures.draw;

import dev.opbn.tools.figures.draw.Pen.Align;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;

/** A frame with a scale along its bottom and one up its left side. The constants are the room that it needs outside. */
public record Axes(Scale x, Scale y) {
    public static final double LEFT = 38;
    public static final double RIGHT = 8;
    public static final double TOP = 6;
    public static final double BOTTOM = 28;
    public static final double LINE = 0.5;

    private static final double TICK = 3;

    public Rectangle2D frame() {
        return new Rectangle2D.Double(x.from(), y.to(), x.to() - x.from(), y.from() - y.to());
    }

    public Point2D place(double across, double up) {
        return new Point2D.Double(x.place(across), y.place(up));
    }

    public void draw(Pen pen, String xTitle, String yTitle) {
        pen.stroke(frame(), Palette.INK, LINE);
        drawBottom(pen, x, y.from(), xTitle);
        for (BigDecimal tick : y.ticks()) {
            double level = y.place(tick.doubleValue());
            TextBlock number = TextBlock.of(Scale.label(tick), 7);
            pen.stroke(new Line2D.Double(x.from() - TICK, level, x.from(), level), Palette.INK, LINE);
            pen.write(number, x.from() - TICK - 2, level - number.height() / 2, Align.END);
        }
        pen.writeUpwards(TextBlock.of(yTitle, 8), x.from() - LEFT + 1, frame().getCenterY());
    }

    /** A scale alone, with its numbers and title under it. */
    public static void drawBottom(Pen pen, Scale x, double level, String title) {
        pen.stroke(new Line2D.Double(x.from(), level, x.to(), level), Palette.INK, LINE);
        for (BigDecimal tick : x.ticks()) {
            double place = x.place(tick.doubleValue());
            pen.stroke(new Line2D.Double(place, level, place, level + TICK), Palette.INK, LINE);
            pen.write(TextBlock.of(Scale.label(tick), 7), place, level + TICK + 1, Align.MIDDLE);
        }
        pen.write(TextBlock.of(title, 8), (x.from() + x.to()) / 2, level + 14, Align.MIDDLE);
    }
}
