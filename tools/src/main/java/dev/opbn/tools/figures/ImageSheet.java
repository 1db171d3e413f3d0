package dev.opbn.tools.figures;

import dev.opbn.datasets.Items;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A titled grid of enlarged images, with a label for each row and, if wanted, each column. */
public final class ImageSheet implements Picture {
    private static final double CELL = 32;
    private static final double GAP = 2;
    private static final double LETTERS = 6;

    private record Row(String label, List<@Nullable BufferedImage> images) {}

    private final String title;
    private final List<Row> rows = new ArrayList<>();
    private String columnTitle = "";
    private List<String> columnLabels = List.of();

    public ImageSheet(String title) {
        this.title = title;
    }

    /** Says what the columns are, and labels each. Either may be empty. */
    public ImageSheet columns(String heading, List<String> labels) {
        columnTitle = heading;
        columnLabels = List.copyOf(labels);
        return this;
    }

    /** Adds a row of all these items' images. */
    public ImageSheet row(String label, Items images) {
        return row(
                label, IntStream.range(0, images.size()).mapToObj(images::image).toList());
    }

    /** Adds a row, in which a null leaves its cell empty. */
    public ImageSheet row(String label, List<? extends @Nullable BufferedImage> images) {
        rows.add(new Row(label, new ArrayList<>(images)));
        return this;
    }

    @Override
    public Drawing draw() {
        double cell = Math.max(CELL, widest(columnLabels));
        double left = widest(rows.stream().map(Row::label).toList()) + GAP;
        List<Drawing> lines = new ArrayList<>();
        lines.add(Drawing.row(
                        columnLabels.stream()
                                .map(label -> text(label).centredIn(cell))
                                .toList(),
                        GAP)
                .moved(left + GAP, 0));
        rows.forEach(row -> lines.add(draw(row, left, cell)));
        Drawing grid = Drawing.column(lines, GAP);
        Drawing heading = text(columnTitle).centredIn(grid.width() - left).moved(left, 0);
        return Picture.titled(title, columnTitle.isEmpty() ? grid : Drawing.column(List.of(heading, grid), GAP));
    }

    private static Drawing draw(Row row, double left, double cell) {
        return new Drawing(left + row.images.size() * (GAP + cell), CELL, pen -> {
            pen.write(TextBlock.of(row.label, LETTERS), left, (CELL - LETTERS) / 2, Pen.Align.END);
            for (int column = 0; column < row.images.size(); column++) {
                BufferedImage image = row.images.get(column);
                if (image != null) {
                    double scale = CELL / Math.max(image.getWidth(), image.getHeight());
                    double width = scale * image.getWidth();
                    double height = scale * image.getHeight();
                    double x = left + GAP + column * (GAP + cell) + (cell - width) / 2;
                    pen.pixels(image, new Rectangle2D.Double(x, (CELL - height) / 2, width, height));
                }
            }
        });
    }

    private static Drawing text(String words) {
        return Drawing.of(TextBlock.of(words, LETTERS));
    }

    private static double widest(List<String> labels) {
        return labels.stream().mapToDouble(label -> text(label).width()).max().orElse(0);
    }
}
