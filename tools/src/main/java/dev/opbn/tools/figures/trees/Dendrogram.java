package dev.opbn.tools.figures.trees;

import dev.opbn.analysis.ItemTree;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.Scale;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;

/** A tree's lines, from the root on the left to its rows on the right, with each branch's share of the draws. */
final class Dendrogram {
    private static final double FIGURES = 5;
    /** Where the rows are lower than a figure, only a branch this tall gets one. */
    private static final double ROOMY = 30;

    private static final double DOUBTFUL = 0.5;
    private static final Color PALE = new Color(0xA0A0A0);

    private final ItemTree tree;
    private final Scale heights;
    private final Map<Run, ItemTree.Branch> branches = new HashMap<>();

    Dendrogram(ItemTree tree, double width) {
        this.tree = tree;
        tree.branches().forEach(branch -> branches.put(Run.of(branch), branch));
        double tallest = tree.branches().get(tree.branches().size() - 1).height();
        heights = new Scale(0, tallest > 0 ? tallest : 1, width, 2 * Figure.EDGE);
    }

    Scale heights() {
        return heights;
    }

    /** The tree cut into at most this many rows. Those that would not fit in their row are parted first. */
    List<Run> rows(int most, int fitting) {
        PriorityQueue<Run> rows =
                new PriorityQueue<>(Comparator.<Run>comparingInt(run -> -Math.max(run.size(), fitting))
                        .thenComparingDouble(run -> run.size() == 1 ? 1 : -heightOf(run))
                        .thenComparingInt(Run::first));
        rows.add(whole());
        while (rows.size() < Math.min(most, whole().size())) {
            rows.addAll(Run.partsOf(Objects.requireNonNull(branches.get(rows.remove()))));
        }
        return rows.stream().sorted(Comparator.comparingInt(Run::first)).toList();
    }

    /** A row of several items ends in a wedge. */
    void draw(Pen pen, List<Run> rows, double pitch) {
        Map<Run, Point2D> nodes = new HashMap<>();
        for (Run row : rows) {
            Point2D node = new Point2D.Double(heights.place(heightOf(row)), pitch * (nodes.size() + 0.5));
            nodes.put(row, node);
            if (row.size() > 1) {
                pen.fill(wedge(node, 0.4 * pitch), Palette.faded(Palette.GREY, 0.7));
            }
        }
        for (ItemTree.Branch branch : tree.branches()) {
            if (Run.partsOf(branch).stream().allMatch(nodes::containsKey)) {
                nodes.put(Run.of(branch), join(pen, branch, nodes, Math.min(0.6, pitch / 4)));
            }
        }
        drawShares(pen, nodes, pitch < FIGURES ? ROOMY / pitch : 0);
    }

    private Point2D join(Pen pen, ItemTree.Branch branch, Map<Run, Point2D> nodes, double thickness) {
        List<Point2D> parts = Run.partsOf(branch).stream().map(nodes::get).toList();
        double x = heights.place(branch.height());
        Path2D fork = new Path2D.Double();
        fork.moveTo(parts.get(0).getX(), parts.get(0).getY());
        fork.lineTo(x, parts.get(0).getY());
        fork.lineTo(x, parts.get(1).getY());
        fork.lineTo(parts.get(1).getX(), parts.get(1).getY());
        pen.stroke(fork, branch.share() < DOUBTFUL ? PALE : Palette.INK, thickness);
        return new Point2D.Double(x, (parts.get(0).getY() + parts.get(1).getY()) / 2);
    }

    /** The root is in every draw. Where figures would touch, the higher branch keeps its own. */
    private void drawShares(Pen pen, Map<Run, Point2D> nodes, double smallest) {
        List<Rectangle2D> taken = new ArrayList<>();
        for (int i = tree.branches().size() - 2; i >= 0 && tree.draws() > 0; i--) {
            ItemTree.Branch branch = tree.branches().get(i);
            Point2D node = nodes.get(Run.of(branch));
            if (node == null || branch.size() < smallest) {
                continue;
            }
            TextBlock share = TextBlock.of(Long.toString(Math.round(100 * branch.share())), FIGURES);
            double middle = Math.min(node.getX(), heights.from() - share.width() / 2);
            Rectangle2D box = new Rectangle2D.Double(
                    middle - share.width() / 2 - 0.4, node.getY() - 2.2, share.width() + 0.8, 4.4);
            if (taken.stream().noneMatch(box::intersects)) {
                taken.add(box);
                pen.fill(box, Color.WHITE);
                pen.write(share, middle, node.getY() - 2.85, Pen.Align.MIDDLE);
            }
        }
    }

    private Shape wedge(Point2D tip, double half) {
        Path2D wedge = new Path2D.Double();
        wedge.moveTo(tip.getX(), tip.getY());
        wedge.lineTo(heights.from(), tip.getY() - half);
        wedge.lineTo(heights.from(), tip.getY() + half);
        wedge.closePath();
        return wedge;
    }

    private Run whole() {
        return new Run(0, tree.ids().size());
    }

    private double heightOf(Run run) {
        ItemTree.Branch branch = branches.get(run);
        return branch == null ? 0 : branch.height();
    }

    String caption() {
        return tree.draws() == 0
                ? ""
                : " A number is the percentage of " + tree.draws() + " posterior draws whose own tree has exactly "
                        + "that branch; under 50, the branch is grey.";
    }
}
