package dev.opbn.tools.figures.trees;

import dev.opbn.analysis.ItemTree;
import dev.opbn.analysis.Togetherness;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.draw.Key;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How often each two items go together, as a shaded matrix beside their tree. */
public final class MatrixFigure {
    private static final double LARGEST_CELL = 20;
    private static final double LINE_OF_NAMES = 6;
    private static final double LINE_OF_PICTURES = 16;
    private static final double TREE = 0.15;
    private static final double LABELS = 0.22;

    private MatrixFigure() {}

    /** The cast knows the items in the tree's order. */
    public static Figure of(Togetherness matrix, Cast cast, double width) {
        ItemTree tree = matrix.tree();
        int items = tree.ids().size();
        List<Run> rows = runs(items, 1);
        boolean asPictures = cast.hasPictures();
        double namesRoom =
                new Brackets(tree, rows, width / 2 / items, 0.27 * width).draw().width();
        double cell = Math.min(LARGEST_CELL, ((1 - TREE - LABELS) * width - namesRoom - 2 * Figure.EDGE) / items);
        double side = cell * items;

        int perLine = (int) Math.ceil((asPictures ? LINE_OF_PICTURES : LINE_OF_NAMES) / cell);
        Drawing labels = Drawing.NOTHING;
        for (Run line : runs(items, perLine)) {
            labels = labels.with(line.line(cast, asPictures, LABELS * width, perLine * cell), 2, line.first() * cell);
        }
        Brackets brackets = new Brackets(tree, rows, cell, namesRoom);
        Drawing named = brackets.draw();
        Dendrogram dendrogram = new Dendrogram(tree, width - side - labels.width() - named.width() - 2 - Figure.EDGE);
        Drawing lines = new Drawing(dendrogram.heights().from(), side, pen -> dendrogram.draw(pen, rows, cell));
        Drawing square = Drawing.column(
                List.of(
                        cells(matrix.shares(), side),
                        perLine == 1 && cast.isMarked()
                                ? columnLabels(cast, asPictures, cell, LABELS * width)
                                : Drawing.NOTHING,
                        new Key()
                                .title("together:")
                                .ramp("0%", Palette::depth, "100%")
                                .within(side)
                                .moved(0, 3),
                        asPictures ? cast.legend().key().within(side) : Drawing.NOTHING),
                2);
        double left = lines.width() + labels.width() + 2;
        return new Figure(
                Drawing.space(width, 0)
                        .with(Drawing.row(List.of(lines, labels), 0), 0, Figure.EDGE)
                        .with(square, left, Figure.EDGE)
                        .with(named, left + side, Figure.EDGE),
                caption(matrix)
                        + (perLine > 1 && cast.isMarked() ? " Each line of labels covers " + perLine + " rows." : "")
                        + dendrogram.caption()
                        + brackets.caption(),
                List.of());
    }

    private static List<Run> runs(int items, int length) {
        return IntStream.iterate(0, first -> first < items, first -> first + length)
                .mapToObj(first -> new Run(first, Math.min(items, first + length)))
                .toList();
    }

    private static Drawing cells(float[][] shares, double side) {
        BufferedImage image = new BufferedImage(shares.length, shares.length, BufferedImage.TYPE_INT_RGB);
        for (int a = 0; a < shares.length; a++) {
            for (int b = 0; b < shares.length; b++) {
                image.setRGB(b, a, (Float.isNaN(shares[a][b]) ? Palette.GREY : Palette.depth(shares[a][b])).getRGB());
            }
        }
        Rectangle2D box = new Rectangle2D.Double(0, 0, side, side);
        return new Drawing(side, side, pen -> {
            pen.pixels(image, box);
            pen.stroke(box, Palette.INK, Axes.LINE);
        });
    }

    private static Drawing columnLabels(Cast cast, boolean asPictures, double cell, double room) {
        if (asPictures) {
            return Drawing.row(cast.tiles(new Run(0, cast.names().size()).items(), cell - 1), 1)
                    .moved(0.5, 0);
        }
        List<Drawing> names = cast.names().stream()
                .map(name -> TextBlock.clipped(name, Math.min(8, cell / 1.2), room))
                .map(name -> new Drawing(
                        cell,
                        name.width(),
                        pen -> pen.writeUpwards(name, (cell - name.height()) / 2, name.width() / 2)))
                .toList();
        return Drawing.row(names, 0);
    }

    private static String caption(Togetherness matrix) {
        boolean hasGaps = Arrays.stream(matrix.shares())
                .anyMatch(row -> IntStream.range(0, row.length).anyMatch(item -> Float.isNaN(row[item])));
        return "How often each two of "
                + Figure.subject(matrix.shares().length, matrix.tree().question())
                + (matrix.sorts() > 0
                        ? " were in one pile, in " + Words.counted(matrix.sorts(), "sort") + "."
                        : " go together: the share of third items beside which the model has them as the closest pair.")
                + (hasGaps ? " Grey pairs were never shown together." : "")
                + " Rows and columns are in the order of the tree, which is by average linkage on the model's distances.";
    }
}
