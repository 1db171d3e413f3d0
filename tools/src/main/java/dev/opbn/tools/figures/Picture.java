package dev.opbn.tools.figures;

import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.TextBlock;
import java.nio.file.Path;
import java.util.List;

/** A chart or a sheet of images, for the screen. No display is needed. */
public interface Picture {
    double DOTS_PER_INCH = 216;

    Drawing draw();

    /** Writes SVG if the name ends in .svg, and else PNG. */
    default void write(Path file) {
        draw().write(file, DOTS_PER_INCH);
    }

    static Drawing titled(String title, Drawing body) {
        Drawing heading = Drawing.of(TextBlock.of(title, 9).bold());
        return Drawing.column(List.of(heading.centredIn(body.width()), body), 4).padded(6);
    }
}
