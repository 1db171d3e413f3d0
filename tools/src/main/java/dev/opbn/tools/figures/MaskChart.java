package dev.opbn.tools.figures;

import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Key;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.Scale;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;

/** Masks as a heat map, with a row for each question: {@code new MaskChart(title, model.questions(), model::mask)}. */
public record MaskChart(String title, List<String> questions, Function<String, float[]> maskOf) implements Picture {
    private static final double ROW = 16;
    private static final double WIDTH = 280;

    @Override
    public Drawing draw() {
        List<TextBlock> names =
                questions.stream().map(name -> TextBlock.of(name, 7)).toList();
        double left = names.stream().mapToDouble(TextBlock::width).max().orElse(0) + 4;
        int dimensions = maskOf.apply(questions.get(0)).length;
        double cell = Math.min(WIDTH / dimensions, 28);
        Scale columns = new Scale(-0.5, dimensions - 0.5, left, left + dimensions * cell);
        Drawing cells = new Drawing(columns.to(), ROW * names.size() + Axes.BOTTOM, pen -> {
            for (int row = 0; row < names.size(); row++) {
                pen.write(names.get(row), left - 4, ROW * row + 4, Pen.Align.END);
                float[] mask = maskOf.apply(questions.get(row));
                for (int h = 0; h < dimensions; h++) {
                    pen.fill(
                            new Rectangle2D.Double(left + h * cell, ROW * row, cell - 0.3, ROW - 1),
                            Palette.shade(mask[h]));
                }
            }
            Axes.drawBottom(pen, columns, ROW * names.size(), "latent dimension");
        });
        Key key = new Key().title("weight:").ramp("0", Palette::shade, "1");
        return Picture.titled(
                title, Drawing.column(List.of(cells, key.within(WIDTH).moved(left, 0)), 0));
    }
}
