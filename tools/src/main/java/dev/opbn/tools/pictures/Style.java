package dev.opbn.tools.pictures;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The look that all pictures share. Its colours stay apart for colour-blind readers. */
final class Style {
    static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 17);
    static final Font AXIS = new Font(Font.SANS_SERIF, Font.BOLD, 14);
    static final Font LABEL = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    static final Color INK = new Color(0x222222);
    static final int MARGIN = 16;

    /** Evenly spaced stops of the viridis scale, from dark to light. */
    static final List<Color> RAMP = colors(0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725);

    /** Okabe and Ito's palette. */
    private static final List<Color> DISTINCT =
            colors(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0xF0E442);

    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.SQUARE,
            SeriesMarkers.CROSS,
            SeriesMarkers.DIAMOND);

    private Style() {}

    /** With {@link #marker}, tells 40 series apart. */
    static Color color(int series) {
        return DISTINCT.get(series % DISTINCT.size());
    }

    static Marker marker(int series) {
        return MARKERS.get(series % MARKERS.size());
    }

    /** The colour at a share of the way along {@link #RAMP}. */
    static Color shade(double share) {
        double place = share * (RAMP.size() - 1);
        int stop = Math.min((int) place, RAMP.size() - 2);
        float[] rgb = RAMP.get(stop).getRGBColorComponents(null);
        float[] next = RAMP.get(stop + 1).getRGBColorComponents(null);
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] += (float) (place - stop) * (next[i] - rgb[i]);
        }
        return new Color(rgb[0], rgb[1], rgb[2]);
    }

    static void apply(AxesChartStyler styler) {
        styler.setLocale(Locale.ROOT);
        styler.setChartBackgroundColor(Color.WHITE);
        styler.setChartFontColor(INK);
        styler.setChartPadding(MARGIN);
        styler.setChartTitleFont(TITLE);
        styler.setAxisTitleFont(AXIS);
        styler.setAxisTickLabelsFont(LABEL);
        styler.setLegendFont(LABEL);
        styler.setLegendBorderColor(Color.WHITE);
        styler.setPlotBorderColor(Color.LIGHT_GRAY);
        styler.setPlotGridLinesColor(new Color(0xE4E4E4));
    }

    /** Paints the image white, and returns a pen for it, which the caller disposes of. */
    static Graphics2D pen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setBackground(Color.WHITE);
        pen.clearRect(0, 0, image.getWidth(), image.getHeight());
        pen.setColor(INK);
        return pen;
    }

    private static List<Color> colors(int... rgb) {
        return IntStream.of(rgb).mapToObj(Color::new).toList();
    }
}
