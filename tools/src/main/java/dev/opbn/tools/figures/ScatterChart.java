package dev.opbn.tools.figures;

import dev.opbn.tools.figures.draw.Palette;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.Marker;

/** Named groups of points, each an x and a y, with a legend in the order of the map that holds them. */
public final class ScatterChart implements Picture {
    private final XYChart chart = new XYChart(900, 860);

    public ScatterChart(String title, String xLabel, String yLabel) {
        chart.setTitle(title);
        chart.setXAxisTitle(xLabel);
        chart.setYAxisTitle(yLabel);
        Style.apply(chart.getStyler());
        chart.getStyler().setDefaultSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        chart.getStyler().setMarkerSize(7);
        chart.getStyler().setLegendPadding(6);
    }

    /** Groups with no order, told apart by colour and shape. */
    public ScatterChart classes(Map<String, List<float[]>> groups) {
        groups.forEach((name, points) -> add(name, points, Palette.color(drawn()), Style.marker(drawn())));
        return this;
    }

    /** Groups in ascending order, shaded from dark to light. */
    public ScatterChart levels(Map<String, List<float[]>> groups) {
        double last = Math.max(1, groups.size() - 1);
        groups.forEach((name, points) -> add(name, points, Palette.shade(drawn() / last), Style.marker(0)));
        return this;
    }

    @Override
    public BufferedImage draw() {
        return BitmapEncoder.getBufferedImage(chart);
    }

    private int drawn() {
        return chart.getSeriesMap().size();
    }

    private void add(String name, List<float[]> points, Color color, Marker marker) {
        double[] x = points.stream().mapToDouble(point -> point[0]).toArray();
        double[] y = points.stream().mapToDouble(point -> point[1]).toArray();
        chart.addSeries(name, x, y).setMarker(marker).setMarkerColor(color);
    }
}
