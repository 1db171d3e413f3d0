package dev.opbn.tools.figures.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** What a figure is drawn with, so that one layout serves every format. Lengths are in points, and y goes down. */
public interface Pen {
    void fill(Shape shape, Color colour);

    void stroke(Shape shape, Color colour, double width);

    void image(BufferedImage image, Rectangle2D box);

    /** An image whose pixels stay sharp squares. */
    void pixels(BufferedImage image, Rectangle2D box);

    /** Draws a part, with its top left corner at the given place. */
    void place(Drawing part, double x, double y);

    /**
     * Writes text under {@code top}.
     *
     * @param x where the lines start, have their middle, or end
     */
    void write(TextBlock text, double x, double top, Align align);

    /** Writes text to be read from the bottom up, to the right of {@code left}. */
    void writeUpwards(TextBlock text, double left, double middle);

    /** Which part of each line lies at the given place. */
    enum Align {
        START,
        MIDDLE,
        END
    }
}
