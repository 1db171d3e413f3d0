package dev.opbn.tools.figures.draw;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;

/** Colours that stay apart for colour-blind readers. */
public final class Palette {
    public static final Color INK = new Color(0x222222);

    /** Evenly spaced stops of the viridis scale, from dark to light. */
    public static final List<Color> RAMP = colors(0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725);

    /** Okabe and Ito's palette. */
    public static final List<Color> DISTINCT =
            colors(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0xF0E442);

    private Palette() {}

    /** With five shapes that take turns too, tells 40 series apart. */
    public static Color color(int series) {
        return DISTINCT.get(series % DISTINCT.size());
    }

    /** The colour at a share of the way along {@link #RAMP}. */
    public static Color shade(double share) {
        double place = share * (RAMP.size() - 1);
        int stop = Math.min((int) place, RAMP.size() - 2);
        float[] rgb = RAMP.get(stop).getRGBColorComponents(null);
        float[] next = RAMP.get(stop + 1).getRGBColorComponents(null);
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] += (float) (place - stop) * (next[i] - rgb[i]);
        }
        return new Color(rgb[0], rgb[1], rgb[2]);
    }

    private static List<Color> colors(int... rgb) {
        return IntStream.of(rgb).mapToObj(Color::new).toList();
    }
}
