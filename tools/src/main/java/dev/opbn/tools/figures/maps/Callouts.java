package dev.opbn.tools.figures.maps;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Places a box beside each of some dots, with a line to it. No box touches another box, a dot or the frame. Within
 * that rule the lines are kept short, and out of each other's way.
 *
 * <p>The most crowded dots choose first. Then, for a few rounds, each box moves to its best free place, and neighbours
 * trade places where that helps.
 */
final class Callouts {
    private static final double DOT_RADIUS = 3;
    private static final double AIR = 1;
    private static final double SHORTEST = 5;
    private static final double LONGEST = 200;
    private static final double NEAR = 35;
    private static final double GROWTH = 1.15;
    private static final int DIRECTIONS = 24;
    private static final int ROUNDS = 6;

    // Costs, as the length of line that is as bad.
    private static final double THROUGH_A_BOX = 25;
    private static final double CROSSING = 8;

    /** A dot, and the size of its box. */
    record Wish(Point2D dot, double width, double height) {}

    /** A box, and the shortest line from its dot to it. */
    record Callout(Rectangle2D box, Line2D line) {
        private static Callout of(Wish wish, double centreX, double centreY) {
            Rectangle2D box = new Rectangle2D.Double(
                    centreX - wish.width / 2, centreY - wish.height / 2, wish.width, wish.height);
            double x = Math.max(box.getMinX(), Math.min(wish.dot.getX(), box.getMaxX()));
            double y = Math.max(box.getMinY(), Math.min(wish.dot.getY(), box.getMaxY()));
            return new Callout(box, new Line2D.Double(wish.dot.getX(), wish.dot.getY(), x, y));
        }

        private double length() {
            return line.getP1().distance(line.getP2());
        }
    }

    private final List<Wish> wishes;
    private final Rectangle2D frame;
    private final @Nullable Callout[] placed;

    private Callouts(List<Wish> wishes, Rectangle2D frame) {
        this.wishes = wishes;
        this.frame = frame;
        placed = new Callout[wishes.size()];
    }

    /** A first placement, which is enough to tell whether the boxes fit. */
    static Callouts within(Rectangle2D frame, List<Wish> wishes) {
        Callouts callouts = new Callouts(wishes, frame);
        double[] crowding = wishes.stream().mapToDouble(callouts::crowding).toArray();
        IntStream.range(0, wishes.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -crowding[i]))
                .forEach(callouts::move);
        return callouts;
    }

    boolean allFit() {
        return Arrays.stream(placed).allMatch(callout -> callout != null);
    }

    /** For each wish, its callout; or none, if there is no room for it. */
    List<Optional<Callout>> tidied() {
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < placed.length; i++) {
                for (int j = 0; j < i; j++) {
                    trade(i, j);
                }
                move(i);
            }
        }
        return Arrays.stream(placed).map(Optional::ofNullable).toList();
    }

    private double crowding(Wish wish) {
        return wishes.stream()
                .mapToDouble(other -> other.width * other.height / (NEAR * NEAR + wish.dot.distanceSq(other.dot)))
                .sum();
    }

    private void move(int i) {
        Wish wish = wishes.get(i);
        Callout best = placed[i];
        placed[i] = null;
        double least = best == null ? Double.POSITIVE_INFINITY : cost(best);
        for (double length = SHORTEST; length < Math.min(least, LONGEST); length *= GROWTH) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                Callout candidate = towards(wish, 2 * Math.PI * direction / DIRECTIONS, length);
                double cost = cost(candidate);
                if (cost < least - 1e-6) {
                    best = candidate;
                    least = cost;
                }
            }
        }
        placed[i] = best;
    }

    /** As the angle turns, the box slides round the end of the line. */
    private static Callout towards(Wish wish, double angle, double length) {
        double across = StrictMath.cos(angle);
        double down = StrictMath.sin(angle);
        double toEdge = 1 / Math.max(Math.abs(across), Math.abs(down));
        return Callout.of(
                wish,
                wish.dot.getX() + across * (length + toEdge * wish.width / 2),
                wish.dot.getY() + down * (length + toEdge * wish.height / 2));
    }

    private void trade(int i, int j) {
        Callout one = placed[i];
        Callout other = placed[j];
        if (one == null || other == null) {
            return;
        }
        Callout oneAfter = Callout.of(wishes.get(i), other.box.getCenterX(), other.box.getCenterY());
        Callout otherAfter = Callout.of(wishes.get(j), one.box.getCenterX(), one.box.getCenterY());
        if (oneAfter.length() + otherAfter.length() < one.length() + other.length() + THROUGH_A_BOX
                && put(i, one, j, other) < put(i, oneAfter, j, otherAfter)) {
            put(i, one, j, other);
        }
    }

    /** Puts two callouts in, and gives their cost. */
    private double put(int i, Callout one, int j, Callout other) {
        placed[i] = null;
        placed[j] = null;
        double cost = cost(one);
        placed[i] = one;
        cost += cost(other);
        placed[j] = other;
        return cost;
    }

    /** Infinite where there is no room. */
    private double cost(Callout callout) {
        if (!isFree(callout.box)) {
            return Double.POSITIVE_INFINITY;
        }
        double cost = callout.length();
        for (Callout other : placed) {
            if (other != null) {
                cost += callout.line.intersects(other.box) ? THROUGH_A_BOX : 0;
                cost += other.line.intersects(callout.box) ? THROUGH_A_BOX : 0;
                cost += callout.line.intersectsLine(other.line) ? CROSSING : 0;
            }
        }
        return cost;
    }

    private boolean isFree(Rectangle2D box) {
        Rectangle2D apart = grown(box, AIR);
        Rectangle2D clear = grown(box, DOT_RADIUS);
        for (int i = 0; i < placed.length; i++) {
            Callout other = placed[i];
            if (clear.contains(wishes.get(i).dot) || (other != null && apart.intersects(other.box))) {
                return false;
            }
        }
        return frame.contains(apart);
    }

    private static Rectangle2D grown(Rectangle2D box, double by) {
        return new Rectangle2D.Double(
                box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
    }
}
