package dev.opbn.tools.figures;

import dev.opbn.tools.figures.draw.Palette;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.lines.SeriesLines;

/** Named lines through marked points, with a legend. */
public final class LineChart implements Picture {
    private record Line(String name, double[] x, double[] y, double @Nullable [] errors) {}

    private final String title;
    private final String xLabel;
    private final String yLabel;
    private final List<Line> lines = new ArrayList<>();
    private boolean logarithmicX;

    public LineChart(String title, String xLabel, String yLabel) {
        this.title = title;
        this.xLabel = xLabel;
        this.yLabel = yLabel;
    }

    public LineChart logarithmicX() {
        logarithmicX = true;
        return this;
    }

    public LineChart line(String name, double[] x, double[] y) {
        return line(name, x, y, null);
    }

    /** A line whose error bars reach {@code errors} above and below it. */
    public LineChart line(String name, double[] x, double[] y, double @Nullable [] errors) {
        lines.add(new Line(name, x, y, errors));
        return this;
    }

    @Override
    public BufferedImage draw() {
        XYChart chart = new XYChart(820, 500);
        chart.setTitle(title);
        chart.setXAxisTitle(xLabel);
        chart.setYAxisTitle(yLabel);
        Style.apply(chart.getStyler());
        chart.getStyler().setErrorBarsColorSeriesColor(true);
        if (logarithmicX) {
            chart.getStyler()
                    .setXAxisLogarithmic(true)
                    .setXAxisLogarithmicDecadeOnly(true)
                    .setXAxisDecimalPattern("#,###");
        }
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            XYSeries series = chart.addSeries(line.name(), line.x(), line.y(), line.errors());
            series.setMarker(Style.marker(i)).setMarkerColor(Palette.color(i));
            series.setLineStyle(SeriesLines.SOLID).setLineColor(Palette.color(i));
        }
        return BitmapEncoder.getBufferedImage(chart);
    }
}
