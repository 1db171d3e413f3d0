package dev.opbn.tools.figures.trees;

import dev.opbn.analysis.ItemTree;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What people called their piles, on brackets beside the branches. A bracket stands to the right of those inside it. */
final class Brackets {
    private static final int MOST_COLUMNS = 3;
    private static final int MOST_NAMES = 3;
    private static final double LETTERS = 6;
    private static final double COLUMN = 66;

    private final List<Run> rows;
    private final double pitch;
    private final Map<ItemTree.Branch, Integer> columns = new LinkedHashMap<>();

    /** As many as fit in a width, the most often named first. Each row is {@code pitch} high. */
    Brackets(ItemTree tree, List<Run> rows, double pitch, double width) {
        this.rows = rows;
        this.pitch = pitch;
        int room = Math.min(MOST_COLUMNS, (int) (width / COLUMN));
        List<ItemTree.Branch> chosen = new ArrayList<>();
        tree.branches().stream()
                .filter(branch ->
                        !branch.names().isEmpty() && top(branch) >= 0 && bottom(branch) - top(branch) >= LETTERS)
                .sorted(Comparator.comparingInt(branch ->
                        -branch.names().stream().mapToInt(ItemTree.Name::piles).sum()))
                .forEach(branch -> {
                    chosen.add(branch);
                    if (Collections.max(nested(chosen).values()) >= room) {
                        chosen.remove(branch);
                    }
                });
        columns.putAll(nested(chosen));
    }

    private static Map<ItemTree.Branch, Integer> nested(List<ItemTree.Branch> branches) {
        Map<ItemTree.Branch, Integer> columns = new LinkedHashMap<>();
        branches.stream()
                .sorted(Comparator.comparingInt(ItemTree.Branch::size))
                .forEach(branch -> columns.put(
                        branch,
                        columns.entrySet().stream()
                                .filter(inner -> Run.of(inner.getKey()).overlaps(Run.of(branch)))
                                .mapToInt(inner -> inner.getValue() + 1)
                                .max()
                                .orElse(0)));
        return columns;
    }

    /** Negative for a branch that begins inside a row. */
    private double top(ItemTree.Branch branch) {
        return pitch * rows.stream().map(Run::first).toList().indexOf(branch.first());
    }

    private double bottom(ItemTree.Branch branch) {
        return pitch * (rows.stream().map(Run::end).toList().indexOf(branch.end()) + 1);
    }

    Drawing draw() {
        int count =
                columns.values().stream().mapToInt(column -> column + 1).max().orElse(0);
        return new Drawing(
                count * COLUMN,
                pitch * rows.size(),
                pen -> columns.forEach((branch, column) -> draw(pen, branch, column * COLUMN + 5)));
    }

    private void draw(Pen pen, ItemTree.Branch branch, double x) {
        double top = top(branch);
        double bottom = bottom(branch);
        Path2D bracket = new Path2D.Double();
        bracket.moveTo(x - 2, top + 1);
        bracket.lineTo(x, top + 1);
        bracket.lineTo(x, bottom - 1);
        bracket.lineTo(x - 2, bottom - 1);
        pen.stroke(bracket, Palette.color(0), 0.8);
        List<String> lines = branch.names().stream()
                .limit((long) Math.max(1, Math.min(MOST_NAMES, (bottom - top) / (1.2 * LETTERS))))
                .map(name -> TextBlock.clipped(name.text(), LETTERS, COLUMN - 22)
                                .lines()
                                .get(0) + " (" + name.piles() + ")")
                .toList();
        TextBlock names = new TextBlock(lines, LETTERS, false);
        pen.write(names, x + 3, (top + bottom - names.height()) / 2, Pen.Align.START);
    }

    String caption() {
        return columns.isEmpty()
                ? ""
                : " A bracket has the commonest names, with their counts, of the piles that are most like its branch.";
    }
}
