package dev.opbn.tools.figures;

import dev.opbn.datasets.internal.io.AtomicFile;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Something that can be drawn. No display is needed. */
public interface Picture {
    BufferedImage draw();

    /** Writes a PNG file, whole or not at all. */
    default void write(Path file) {
        BufferedImage image = draw();
        AtomicFile.write(file, out -> ImageIO.write(image, "png", out));
    }
}
