package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.ItemMap;
import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Scale;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/**
 * The frame of a map, and where the map's coordinates lie in it. Both axes have one scale.
 *
 * @param centre the coordinates in the middle of the frame
 * @param scale points on the page for each unit of the map
 */
record MapAxes(Rectangle2D frame, Point2D centre, double scale) {
    private static final double TALLEST = 1.1;

    /** The share of the frame's width that is left free on each side, for the marks of the outermost items. */
    private static final double MARGIN = 0.05;

    /**
     * A frame of this width, with its corner at the origin, that holds every place and every ellipse.
     *
     * @param flattest the least height of the frame, as a share of its width
     */
    static MapAxes around(List<ItemMap.Point> points, double width, double flattest) {
        Rectangle2D extent = extentOf(points);
        double margins = 2 * MARGIN * width;
        double filling =
                Math.min((width - margins) / extent.getWidth(), (TALLEST * width - margins) / extent.getHeight());
        double scale = Double.isFinite(filling) ? filling : width;
        double height = Math.max(flattest * width, scale * extent.getHeight() + margins);
        return new MapAxes(
                new Rectangle2D.Double(0, 0, width, height),
                new Point2D.Double(extent.getCenterX(), extent.getCenterY()),
                scale);
    }

    static Rectangle2D extentOf(List<ItemMap.Point> points) {
        return points.stream()
                .map(MapAxes::extentOf)
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
    }

    private static Rectangle2D extentOf(ItemMap.Point point) {
        ItemMap.Ellipse axes = Ellipses.hasOne(point) ? point.ellipse() : new ItemMap.Ellipse(0, 0, 0);
        double across = Math.hypot(axes.major() * Math.cos(axes.angle()), axes.minor() * Math.sin(axes.angle()));
        double up = Math.hypot(axes.major() * Math.sin(axes.angle()), axes.minor() * Math.cos(axes.angle()));
        return new Rectangle2D.Double(point.x() - across, point.y() - up, 2 * across, 2 * up);
    }

    Optional<Shape> ellipseOf(ItemMap.Point point) {
        if (!Ellipses.hasOne(point)) {
            return Optional.empty();
        }
        ItemMap.Ellipse axes = point.ellipse();
        Point2D place = placeOf(point);
        AffineTransform placing = AffineTransform.getTranslateInstance(place.getX(), place.getY());
        placing.rotate(-axes.angle());
        placing.scale(scale * axes.major(), scale * axes.minor());
        return Optional.of(placing.createTransformedShape(new Ellipse2D.Double(-1, -1, 2, 2)));
    }

    Point2D placeOf(ItemMap.Point point) {
        return axes().place(point.x(), point.y());
    }

    Axes axes() {
        double across = frame.getWidth() / 2 / scale;
        double up = frame.getHeight() / 2 / scale;
        return new Axes(
                new Scale(centre.getX() - across, centre.getX() + across, 0, frame.getWidth()),
                new Scale(centre.getY() - up, centre.getY() + up, frame.getHeight(), 0));
    }
}
