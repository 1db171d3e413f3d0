package dev.opbn.tools.figures.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;

/** How an item's place is marked. Classes differ in shape too, so that they survive printing in grey. */
public record Symbol(Color colour, Shape shape) {
    private static final List<Shape> SHAPES = List.of(
            new Ellipse2D.Double(-2.1, -2.1, 4.2, 4.2),
            star(3, 2.9, 1.45, 0),
            star(4, 2.6, 1.84, 0.125),
            star(4, 2.8, 1.7, 0),
            star(3, 2.9, 1.45, 0.5),
            star(5, 3.1, 1.4, 0),
            star(4, 3.2, 1.1, 0.125));

    /** The counts of colours and shapes have no common factor, so each pair of them comes up once. */
    static final int KINDS = Palette.DISTINCT.size() * SHAPES.size();

    public static final Symbol UNKNOWN = dot(Palette.GREY);

    public static Symbol dot(Color colour) {
        return new Symbol(colour, SHAPES.get(0));
    }

    public static Symbol ofClass(int index) {
        return new Symbol(Palette.color(index), SHAPES.get(index % SHAPES.size()));
    }

    /** Its first tip points up, but for a share of a full turn. */
    private static Shape star(int tips, double outer, double inner, double turned) {
        Path2D star = new Path2D.Double();
        for (int corner = 0; corner < 2 * tips; corner++) {
            double radius = corner % 2 == 0 ? outer : inner;
            double angle = 2 * Math.PI * (turned + corner / (2.0 * tips));
            if (corner == 0) {
                star.moveTo(radius * Math.sin(angle), -radius * Math.cos(angle));
            } else {
                star.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
            }
        }
        star.closePath();
        return star;
    }

    public void draw(Pen pen, Point2D place) {
        draw(pen, place.getX(), place.getY());
    }

    public Symbol scaled(double factor) {
        return new Symbol(
                colour, AffineTransform.getScaleInstance(factor, factor).createTransformedShape(shape));
    }

    /** The outline keeps pale colours visible. */
    public void draw(Pen pen, double x, double y) {
        Shape placed = AffineTransform.getTranslateInstance(x, y).createTransformedShape(shape);
        pen.fill(placed, colour);
        pen.stroke(placed, Palette.INK, 0.3);
    }
}
