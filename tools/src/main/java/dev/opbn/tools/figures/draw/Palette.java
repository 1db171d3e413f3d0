package dev.opbn.tools.figures.draw;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;

/** Colours that stay apart for colour-blind readers. */
public final class Palette {
    public static final Color INK = new Color(0x222222);

    /** For lines that guide the eye, and for what is not known. */
    public static final Color GREY = new Color(0xC8C8C8);

    /** Evenly spaced stops of the viridis scale, from dark to light. */
    public static final List<Color> RAMP = colors(0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725);

    /** Okabe and Ito's palette. */
    public static final List<Color> DISTINCT =
            colors(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0xF0E442);

    /** Brewer's blues, from white. */
    private static final List<Color> BLUES = colors(0xFFFFFF, 0xC6DBEF, 0x6BAED6, 0x2171B5, 0x08306B);

    private Palette() {}

    public static Color color(int series) {
        return DISTINCT.get(series % DISTINCT.size());
    }

    /** The colour at a share of the way along {@link #RAMP}. */
    public static Color shade(double share) {
        return along(RAMP, share);
    }

    private static Color along(List<Color> stops, double share) {
        double place = Math.max(0, Math.min(1, share)) * (stops.size() - 1);
        int stop = Math.min((int) place, stops.size() - 2);
        float[] rgb = stops.get(stop).getRGBColorComponents(null);
        float[] next = stops.get(stop + 1).getRGBColorComponents(null);
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] += (float) (place - stop) * (next[i] - rgb[i]);
        }
        return new Color(rgb[0], rgb[1], rgb[2]);
    }

    /** From white to dark blue, for how much of something there is. */
    public static Color depth(double share) {
        return along(BLUES, share);
    }

    /** A colour for a place in the unit circle: grey in the middle, and a hue for each bearing. */
    public static Color wheel(double x, double y) {
        float strength = (float) Math.min(1, Math.hypot(x, y));
        return Color.getHSBColor((float) (Math.atan2(y, x) / (2 * Math.PI)), strength, 0.7f + 0.2f * strength);
    }

    public static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }

    public static String hex(Color colour) {
        return String.format("#%06x", colour.getRGB() & 0xFFFFFF);
    }

    private static List<Color> colors(int... rgb) {
        return IntStream.of(rgb).mapToObj(Color::new).toList();
    }
}
