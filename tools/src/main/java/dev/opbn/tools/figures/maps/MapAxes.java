package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.ItemMap;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.Pen.Align;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The frame of a map, and where the map's coordinates lie in it. Both axes have one scale.
 *
 * @param centre the coordinates in the middle of the frame
 * @param scale points on the page for each unit of the map
 */
record MapAxes(Rectangle2D frame, Point2D centre, double scale) {
    static final double LEFT = 38;
    static final double RIGHT = 8;
    private static final double TOP = 6;
    private static final double BOTTOM = 28;
    private static final double TICK = 3;
    private static final double TICKS_APART = 45;
    private static final double LINE = 0.5;
    private static final double TALLEST = 1.1;

    /** The share of the frame's width that is left free on each side, for the marks of the outermost items. */
    private static final double MARGIN = 0.05;

    /**
     * Axes that hold every place and every ellipse.
     *
     * @param flattest the least height of the frame, as a share of its width
     */
    static MapAxes around(List<ItemMap.Point> points, double pageWidth, double flattest) {
        Rectangle2D extent = points.stream()
                .map(MapAxes::extentOf)
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
        double width = pageWidth - LEFT - RIGHT;
        double margins = 2 * MARGIN * width;
        double filling =
                Math.min((width - margins) / extent.getWidth(), (TALLEST * width - margins) / extent.getHeight());
        double scale = Double.isFinite(filling) ? filling : TICKS_APART;
        double height = Math.max(flattest * width, scale * extent.getHeight() + margins);
        return new MapAxes(
                new Rectangle2D.Double(LEFT, TOP, width, height),
                new Point2D.Double(extent.getCenterX(), extent.getCenterY()),
                scale);
    }

    private static Rectangle2D extentOf(ItemMap.Point point) {
        ItemMap.Ellipse axes = hasEllipse(point) ? point.ellipse() : new ItemMap.Ellipse(0, 0, 0);
        double across = Math.hypot(axes.major() * Math.cos(axes.angle()), axes.minor() * Math.sin(axes.angle()));
        double up = Math.hypot(axes.major() * Math.sin(axes.angle()), axes.minor() * Math.cos(axes.angle()));
        return new Rectangle2D.Double(point.x() - across, point.y() - up, 2 * across, 2 * up);
    }

    private static boolean hasEllipse(ItemMap.Point point) {
        return Double.isFinite(point.ellipse().major());
    }

    Optional<Shape> ellipseOf(ItemMap.Point point) {
        if (!hasEllipse(point)) {
            return Optional.empty();
        }
        ItemMap.Ellipse axes = point.ellipse();
        AffineTransform placing = toPage();
        placing.translate(point.x(), point.y());
        placing.rotate(axes.angle());
        placing.scale(axes.major(), axes.minor());
        return Optional.of(placing.createTransformedShape(new Ellipse2D.Double(-1, -1, 2, 2)));
    }

    private AffineTransform toPage() {
        return new AffineTransform(
                scale,
                0,
                0,
                -scale,
                frame.getCenterX() - scale * centre.getX(),
                frame.getCenterY() + scale * centre.getY());
    }

    Point2D placeOf(ItemMap.Point point) {
        return placeOf(point.x(), point.y());
    }

    private Point2D placeOf(double x, double y) {
        return toPage().transform(new Point2D.Double(x, y), null);
    }

    /** Where the page is free again, under the axis and its title. */
    double bottom() {
        return frame.getMaxY() + BOTTOM;
    }

    void draw(Pen pen) {
        pen.stroke(frame, Palette.INK, LINE);
        for (BigDecimal tick : ticks(centre.getX(), frame.getWidth())) {
            double x = placeOf(tick.doubleValue(), 0).getX();
            pen.stroke(new Line2D.Double(x, frame.getMaxY(), x, frame.getMaxY() + TICK), Palette.INK, LINE);
            pen.write(number(tick), x, frame.getMaxY() + TICK + 1, Align.MIDDLE);
        }
        for (BigDecimal tick : ticks(centre.getY(), frame.getHeight())) {
            double y = placeOf(0, tick.doubleValue()).getY();
            pen.stroke(new Line2D.Double(LEFT - TICK, y, LEFT, y), Palette.INK, LINE);
            pen.write(number(tick), LEFT - TICK - 2, y - number(tick).height() / 2, Align.END);
        }
        pen.write(TextBlock.of("Dimension 1", 8), frame.getCenterX(), frame.getMaxY() + 14, Align.MIDDLE);
        pen.writeUpwards(TextBlock.of("Dimension 2", 8), 1, frame.getCenterY());
    }

    /** Multiples of 1, 2 or 5 times a power of ten. */
    private List<BigDecimal> ticks(double middle, double length) {
        double least = TICKS_APART / scale;
        BigDecimal step = Stream.of(1, 2, 5, 10, 20)
                .map(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen((int) Math.floor(Math.log10(least))))
                .filter(candidate -> candidate.doubleValue() >= least)
                .findFirst()
                .orElseThrow();
        double reach = length / 2 / scale;
        long first = (long) Math.ceil((middle - reach) / step.doubleValue());
        long last = (long) Math.floor((middle + reach) / step.doubleValue());
        return LongStream.rangeClosed(first, last)
                .mapToObj(count -> step.multiply(BigDecimal.valueOf(count)))
                .toList();
    }

    private static TextBlock number(BigDecimal tick) {
        return TextBlock.of(tick.stripTrailingZeros().toPlainString().replace('-', '−'), 7);
    }
}
