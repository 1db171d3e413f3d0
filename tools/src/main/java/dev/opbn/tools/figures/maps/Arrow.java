package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.AttributeFit;
import dev.opbn.analysis.ItemMap;
import dev.opbn.tools.figures.draw.ItemLabel;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Pen;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The way in which a numeric attribute rises across a map, and how well the map predicts it. */
public record Arrow(String name, AttributeFit fit) {
    private static final int MOST = 8;
    private static final double HEAD = 6;

    /** The column has a value for each of the map's points. */
    public static Arrow of(ItemLabel column, ItemMap map) {
        double[] xs = map.points().stream().mapToDouble(ItemMap.Point::x).toArray();
        double[] ys = map.points().stream().mapToDouble(ItemMap.Point::y).toArray();
        return new Arrow(column.name(), AttributeFit.of(List.of(xs, ys), column.numbers()));
    }

    /** The longest few of those that are longer than chance would make them. */
    public static List<Arrow> clearest(List<Arrow> arrows) {
        return arrows.stream()
                .filter(arrow -> arrow.fit.isClearAmong(arrows.size()))
                .sorted(Comparator.comparingDouble(arrow -> -arrow.fit.correlation()))
                .limit(MOST)
                .toList();
    }

    String label() {
        return String.format(Locale.ROOT, "%s (%.2f)", name, fit.correlation());
    }

    /** @param reach the length of an arrow whose correlation is 1 */
    ItemMap.Point tip(Point2D start, double reach) {
        double angle = Math.atan2(fit.slopes()[1], fit.slopes()[0]);
        double length = reach * fit.correlation();
        return Ellipses.bare(name, start.getX() + length * Math.cos(angle), start.getY() + length * Math.sin(angle));
    }

    static void draw(Pen pen, Point2D start, Point2D tip) {
        AffineTransform along = AffineTransform.getTranslateInstance(tip.getX(), tip.getY());
        along.rotate(tip.getX() - start.getX(), tip.getY() - start.getY());
        Path2D head = new Path2D.Double();
        head.moveTo(0, 0);
        head.lineTo(-HEAD, HEAD / 3);
        head.lineTo(-HEAD, -HEAD / 3);
        head.closePath();
        Line2D shaft = new Line2D.Double(start, along.transform(new Point2D.Double(-HEAD / 2, 0), null));
        // A pale edge shows it against a dark picture.
        pen.stroke(shaft, Palette.faded(Color.WHITE, 0.7), 2);
        pen.stroke(shaft, Palette.INK, 0.9);
        pen.fill(along.createTransformedShape(head), Palette.INK);
    }
}
