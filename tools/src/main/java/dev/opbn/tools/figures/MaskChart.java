package dev.opbn.tools.figures;

import dev.opbn.tools.figures.draw.Palette;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.style.HeatMapStyler;
import org.knowm.xchart.style.Styler.ChartTheme;

/** Masks as a heat map, with a row for each question: {@code new MaskChart(title, model.questions(), model::mask)}. */
public record MaskChart(String title, List<String> questions, Function<String, float[]> maskOf) implements Picture {
    @Override
    public BufferedImage draw() {
        List<String> upwards = new ArrayList<>(questions);
        Collections.reverse(upwards);
        List<float[]> masks = upwards.stream().map(maskOf).toList();
        int dimensions = masks.get(0).length;
        List<Number[]> cells = new ArrayList<>();
        for (int row = 0; row < masks.size(); row++) {
            for (int h = 0; h < dimensions; h++) {
                cells.add(new Number[] {h, row, masks.get(row)[h]});
            }
        }
        HeatMapChart chart =
                new HeatMapChart(Math.max(760, 260 + 22 * dimensions), 200 + 40 * masks.size(), ChartTheme.XChart);
        chart.setTitle(title);
        chart.setXAxisTitle("latent dimension (colour: the mask's weight, from 0 to 1)");
        chart.setYAxisTitle("question");
        HeatMapStyler styler = chart.getStyler();
        Style.apply(styler);
        styler.setRangeColors(Palette.RAMP.toArray(Color[]::new));
        styler.setMin(0).setMax(1);
        styler.setHeatMapValueDecimalPattern("0.0");
        styler.setGradientColorColumnHeight(100);
        styler.setPlotContentSize(1);
        styler.setPlotGridLinesVisible(false);
        chart.addSeries("mask", IntStream.range(0, dimensions).boxed().toList(), upwards, cells);
        return BitmapEncoder.getBufferedImage(chart);
    }
}
