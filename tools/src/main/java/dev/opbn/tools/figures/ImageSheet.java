package dev.opbn.tools.figures;

import static dev.opbn.tools.figures.Style.MARGIN;

import dev.opbn.datasets.Items;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A titled grid of enlarged images, with a label for each row and, if wanted, each column. */
public final class ImageSheet implements Picture {
    private static final int CELL = 96;
    private static final int GAP = 6;
    private static final int LINE = 22;
    private static final FontRenderContext SMOOTH_TEXT = new FontRenderContext(null, true, false);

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
    public BufferedImage draw() {
        int columns = rows.stream().mapToInt(row -> row.images().size()).max().orElse(0);
        int pitch = Math.max(CELL, widest(columnLabels)) + GAP;
        int left = MARGIN + widest(rows.stream().map(Row::label).toList()) + 2 * GAP;
        int top = 2 * MARGIN + LINE + (columnTitle.isEmpty() ? 0 : LINE) + (columnLabels.isEmpty() ? 0 : LINE);
        int gridWidth = Math.max(columns * pitch, width(columnTitle, Style.AXIS));
        int width = Math.max(left + gridWidth, MARGIN + width(title, Style.TITLE)) + MARGIN;
        BufferedImage sheet =
                new BufferedImage(width, top + rows.size() * (CELL + GAP) + MARGIN, BufferedImage.TYPE_INT_RGB);

        Graphics2D pen = Style.pen(sheet);
        centre(pen, title, Style.TITLE, width / 2, MARGIN + LINE - GAP);
        centre(pen, columnTitle, Style.AXIS, left + gridWidth / 2, 2 * (MARGIN + LINE) - 2 * GAP);
        for (int column = 0; column < columnLabels.size(); column++) {
            centre(pen, columnLabels.get(column), Style.LABEL, left + column * pitch + pitch / 2, top - GAP);
        }
        for (int row = 0; row < rows.size(); row++) {
            drawRow(pen, rows.get(row), left, top + row * (CELL + GAP), pitch);
        }
        pen.dispose();
        return sheet;
    }

    private static void drawRow(Graphics2D pen, Row row, int left, int top, int pitch) {
        pen.setFont(Style.LABEL);
        pen.drawString(row.label(), left - GAP - width(row.label(), Style.LABEL), top + CELL / 2 + GAP);
        for (int column = 0; column < row.images().size(); column++) {
            BufferedImage image = row.images().get(column);
            if (image != null) {
                int longer = Math.max(image.getWidth(), image.getHeight());
                int width = image.getWidth() * CELL / longer;
                int height = image.getHeight() * CELL / longer;
                int x = left + column * pitch + (pitch - width) / 2;
                pen.drawImage(image, x, top + (CELL - height) / 2, width, height, null);
            }
        }
    }

    private static void centre(Graphics2D pen, String text, Font font, int middle, int baseline) {
        pen.setFont(font);
        pen.drawString(text, middle - width(text, font) / 2, baseline);
    }

    private static int widest(List<String> labels) {
        return labels.stream()
                .mapToInt(label -> width(label, Style.LABEL))
                .max()
                .orElse(0);
    }

    private static int width(String text, Font font) {
        return (int) Math.ceil(font.getStringBounds(text, SMOOTH_TEXT).getWidth());
    }
}
