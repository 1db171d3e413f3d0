package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.ItemMap;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** How a map draws its items' errors. */
public enum Ellipses {
    /** The first of the next three that leaves the map legible. */
    AUTO,
    FILLED,
    OUTLINES,
    /** The outlines of a few of typical size, which do not touch. */
    SOME,
    NONE;

    /** Limits to how many other items' ellipses lie over an item, on average. */
    private static final double FILLED_UP_TO = 1;

    private static final double OUTLINES_UP_TO = 2.5;
    private static final int MOST_PROBES = 300;
    private static final int FEW = 8;

    public Ellipses chosenFor(List<ItemMap.Point> points) {
        if (points.stream().noneMatch(Ellipses::hasOne)) {
            return NONE;
        }
        if (this != AUTO) {
            return this;
        }
        int stride = (points.size() + MOST_PROBES - 1) / MOST_PROBES;
        double crowding = IntStream.iterate(0, item -> item < points.size(), item -> item + stride)
                .mapToObj(points::get)
                .mapToLong(probe -> points.stream()
                        .filter(other -> !other.id().equals(probe.id()) && covers(other, probe))
                        .count())
                .average()
                .orElse(0);
        return crowding <= FILLED_UP_TO ? FILLED : crowding <= OUTLINES_UP_TO ? OUTLINES : SOME;
    }

    /** The points, without the errors that are not to be drawn. */
    public List<ItemMap.Point> applyTo(List<ItemMap.Point> points) {
        Set<ItemMap.Point> kept = Set.copyOf(this == NONE ? List.of() : this == SOME ? typical(points) : points);
        return points.stream()
                .map(point -> kept.contains(point) ? point : bare(point.id(), point.x(), point.y()))
                .toList();
    }

    static ItemMap.Point bare(String id, double x, double y) {
        return new ItemMap.Point(id, x, y, Double.NaN, Double.NaN, Double.NaN);
    }

    static boolean hasOne(ItemMap.Point point) {
        return Double.isFinite(point.ellipse().major());
    }

    private static boolean covers(ItemMap.Point point, ItemMap.Point other) {
        ItemMap.Ellipse axes = point.ellipse();
        Point2D gap = AffineTransform.getRotateInstance(-axes.angle())
                .transform(new Point2D.Double(other.x() - point.x(), other.y() - point.y()), null);
        return Math.hypot(gap.getX() / axes.major(), gap.getY() / axes.minor()) < 1;
    }

    /** From the middle half by area, so that neither the surest nor the least sure speak for the rest. */
    private static List<ItemMap.Point> typical(List<ItemMap.Point> points) {
        List<ItemMap.Point> bySize = points.stream()
                .filter(Ellipses::hasOne)
                .sorted(Comparator.comparingDouble(
                        point -> point.ellipse().major() * point.ellipse().minor()))
                .toList();
        List<ItemMap.Point> middle = bySize.subList(bySize.size() / 4, bySize.size() - bySize.size() / 4);
        List<ItemMap.Point> chosen = new ArrayList<>();
        for (int item : MapLayout.spreadOut(middle, Math.min(middle.size(), 3 * FEW))) {
            ItemMap.Point point = middle.get(item);
            if (chosen.size() < FEW && chosen.stream().noneMatch(other -> mayTouch(point, other))) {
                chosen.add(point);
            }
        }
        return chosen;
    }

    private static boolean mayTouch(ItemMap.Point one, ItemMap.Point other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y())
                < one.ellipse().major() + other.ellipse().major();
    }
}
