package dev.opbn.tools.figures.maps;

import dev.opbn.analysis.ItemMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Where everything inside a map's frame goes.
 *
 * @param size of the marks
 * @param callouts by item, for those whose mark found room
 */
record MapLayout(
        MapAxes axes,
        NavigableMap<Integer, Mark> marks,
        double size,
        NavigableMap<Integer, Callouts.Callout> callouts) {
    /** With more marks than this, a page could not be read. */
    private static final int MOST_MARKED = 500;

    private static final int MARKED_OF_MANY = 150;
    private static final int SIZES = 12;

    /** The share of the frame that marks may cover before they are made smaller, so that the map shows between them. */
    private static final double COVER = 0.22;

    private static final double FLATTEST = 0.6;
    private static final double TALL = 1.2;

    /** The largest marks that all fit. If even the smallest do not, the frame grows, and then some are left out. */
    static MapLayout of(List<ItemMap.Point> points, NavigableMap<Integer, Mark> marks, double width) {
        return fitting(MapAxes.around(points, width, FLATTEST), points, marks)
                .orElseGet(() -> crowded(MapAxes.around(points, width, TALL), points, marks));
    }

    /** The same in a frame that cannot grow. */
    static MapLayout within(MapAxes axes, List<ItemMap.Point> points, NavigableMap<Integer, Mark> marks) {
        return fitting(axes, points, marks).orElseGet(() -> crowded(axes, points, marks));
    }

    private static Optional<MapLayout> fitting(
            MapAxes axes, List<ItemMap.Point> points, NavigableMap<Integer, Mark> marks) {
        for (int step = SIZES; step >= 0; step--) {
            double size = (double) step / SIZES;
            List<Callouts.Wish> wishes = wishes(points, marks, axes, size);
            double area = wishes.stream()
                    .mapToDouble(wish -> wish.width() * wish.height())
                    .sum();
            if (step == 0
                    || area <= COVER * axes.frame().getWidth() * axes.frame().getHeight()) {
                Callouts callouts = Callouts.within(axes.frame(), wishes);
                if (callouts.allFit()) {
                    return Optional.of(new MapLayout(axes, marks, size, byItem(marks, callouts)));
                }
            }
        }
        return Optional.empty();
    }

    private static MapLayout crowded(MapAxes axes, List<ItemMap.Point> points, NavigableMap<Integer, Mark> marks) {
        return new MapLayout(
                axes, marks, 0, byItem(marks, Callouts.within(axes.frame(), wishes(points, marks, axes, 0))));
    }

    private static List<Callouts.Wish> wishes(
            List<ItemMap.Point> points, Map<Integer, Mark> marks, MapAxes axes, double size) {
        return marks.entrySet().stream()
                .map(mark -> mark.getValue().beside(axes.placeOf(points.get(mark.getKey())), size))
                .toList();
    }

    private static NavigableMap<Integer, Callouts.Callout> byItem(Map<Integer, Mark> marks, Callouts callouts) {
        List<Integer> items = List.copyOf(marks.keySet());
        List<Optional<Callouts.Callout>> tidied = callouts.tidied();
        NavigableMap<Integer, Callouts.Callout> byItem = new TreeMap<>();
        IntStream.range(0, items.size())
                .forEach(i -> tidied.get(i).ifPresent(callout -> byItem.put(items.get(i), callout)));
        return byItem;
    }

    /** The items that get a mark: all, or of very many a few. */
    static List<Integer> toMark(List<ItemMap.Point> points) {
        return points.size() <= MOST_MARKED
                ? IntStream.range(0, points.size()).boxed().toList()
                : spreadOut(points, MARKED_OF_MANY);
    }

    /** Some items, each as far as it can be from those before it. */
    static List<Integer> spreadOut(List<ItemMap.Point> points, int count) {
        List<Integer> chosen = new ArrayList<>();
        double[] gaps = points.stream().mapToDouble(point -> Double.MAX_VALUE).toArray();
        while (chosen.size() < count) {
            int next = IntStream.range(0, gaps.length)
                    .reduce((one, other) -> gaps[other] > gaps[one] ? other : one)
                    .orElseThrow();
            ItemMap.Point marked = points.get(next);
            for (int i = 0; i < gaps.length; i++) {
                gaps[i] = Math.min(
                        gaps[i],
                        Math.hypot(points.get(i).x() - marked.x(), points.get(i).y() - marked.y()));
            }
            gaps[next] = -1;
            chosen.add(next);
        }
        return chosen;
    }
}
