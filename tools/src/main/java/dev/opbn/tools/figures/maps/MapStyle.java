package dev.opbn.tools.figures.maps;

import java.util.List;

/**
 * How a map is drawn.
 *
 * @param width of the figure, in points
 * @param across the number of the dimension on the x axis
 */
public record MapStyle(double width, int across, int up, Ellipses ellipses, List<Arrow> arrows) {
    boolean showsLeadingPlane() {
        return Math.min(across, up) == 1 && Math.max(across, up) == 2;
    }
}
