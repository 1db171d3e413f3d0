package dev.opbn.tools.pictures;

import java.awt.image.BufferedImage;
import java.text.NumberFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.lines.SeriesLines;

/** Named lines through marked points, with a legend. */
public final class LineChart implements Picture {
    private final XYChart chart = new XYChart(820, 500);

    public LineChart(String title, String xLabel, String yLabel) {
        chart.setTitle(title);
        chart.setXAxisTitle(xLabel);
        chart.setYAxisTitle(yLabel);
        Style.apply(chart.getStyler());
        chart.getStyler().setErrorBarsColorSeriesColor(true);
    }

    public LineChart logarithmicX() {
        chart.getStyler().setXAxisLogarithmic(true).setXAxisLogarithmicDecadeOnly(false);
        chart.getStyler().setxAxisTickLabelsFormattingFunction(LineChart::logarithmicLabel);
        return this;
    }

    public LineChart line(String name, double[] x, double[] y) {
        return line(name, x, y, null);
    }

    /** A line whose error bars reach {@code errors} above and below it. */
    public LineChart line(String name, double[] x, double[] y, double @Nullable [] errors) {
        int index = chart.getSeriesMap().size();
        XYSeries series = chart.addSeries(name, x, y, errors);
        series.setMarker(Style.marker(index)).setMarkerColor(Style.color(index));
        series.setLineStyle(SeriesLines.SOLID).setLineColor(Style.color(index));
        return this;
    }

    @Override
    public BufferedImage draw() {
        return BitmapEncoder.getBufferedImage(chart);
    }

    /** Labels the ticks at 1, 2 and 5 of each decade, since the labels of the others would overlap. */
    private static String logarithmicLabel(double tick) {
        String label = NumberFormat.getInstance(Locale.ROOT).format(tick);
        return label.matches("[0.]*[125][0,]*") ? label : " ";
    }
}
