package dev.opbn.tools.figures;

import dev.opbn.tools.figures.draw.Drawing;
import java.util.List;

/** Pictures side by side. */
public record SideBySide(List<? extends Picture> pictures) implements Picture {
    @Override
    public Drawing draw() {
        return Drawing.row(pictures.stream().map(Picture::draw).toList(), 0);
    }
}
