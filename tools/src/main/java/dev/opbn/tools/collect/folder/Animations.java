package dev.opbn.tools.collect.folder;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Tells image files with several frames from those with one. */
final class Animations {
    /** The chunk that announces the frames comes before the first pixels. */
    private static final Pattern ANIMATED_PNG = Pattern.compile("(?s)\\x89PNG.*?(?:(\\x00{3}\\x08acTL)|IDAT)");

    private Animations() {}

    /**
     * The extension under which browsers play it, or empty for a still image.
     *
     * @throws InputException if it has several pages, of which a browser would show one
     */
    static Optional<String> formatOf(String id, byte[] file) {
        Matcher png = ANIMATED_PNG.matcher(new String(file, StandardCharsets.ISO_8859_1));
        if (png.lookingAt()) {
            return Optional.ofNullable(png.group(1)).map(chunk -> "png");
        }
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            return readers.hasNext() ? formatOf(id, readers.next(), in) : Optional.empty();
        } catch (IOException e) {
            throw InputFiles.unreadable(id, e);
        }
    }

    private static Optional<String> formatOf(String id, ImageReader reader, ImageInputStream in) throws IOException {
        try {
            reader.setInput(in);
            String format = reader.getFormatName().toLowerCase(Locale.ROOT);
            if (!format.matches("gif|webp|tiff?") || reader.getNumImages(true) < 2) {
                return Optional.empty();
            }
            if (format.startsWith("tif")) {
                throw new InputException(
                        id + " has several pages, and only one could be shown. Save each as a file of its own.");
            }
            return Optional.of(format);
        } finally {
            reader.dispose();
        }
    }
}
