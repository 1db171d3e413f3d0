package dev.opbn.datasets;

import dev.opbn.datasets.internal.image.ImageFile;
import dev.opbn.datasets.internal.image.ImageFiles;
import dev.opbn.datasets.internal.image.LoadedImage;
import dev.opbn.datasets.internal.image.Pixels;
import dev.opbn.datasets.internal.table.InputFormat;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The images of a folder, a zip or a single file, with the ids and in the order that {@link Items#read} gives them.
 * Many threads may use one source.
 *
 * <p>Every image that this class returns is upright, opaque RGB of eight bits: EXIF's turn is applied, and transparency
 * is laid over white. A file that cannot be decoded is an {@link InputException}.
 */
public final class ImageSource implements AutoCloseable {
    private static final String UNNAMED = "The image";

    private final ImageFiles files;

    private ImageSource(ImageFiles files) {
        this.files = files;
    }

    /** Whether {@link Items#read} would read this path as image files, and not as a table or an array. */
    public static boolean isAt(Path path) {
        return InputFormat.of(path) == InputFormat.IMAGES;
    }

    public static ImageSource open(Path path) {
        if (!isAt(path)) {
            throw new InputException(path + " holds no image files. Give a folder or zip of images, or one image.");
        }
        return new ImageSource(ImageFiles.open(path));
    }

    /** Decodes the bytes of an image file, at its full size. */
    public static BufferedImage decode(byte[] file) {
        return new ImageFile(UNNAMED, file).image();
    }

    /** Any image as opaque RGB. One that is so already is returned itself. */
    public static BufferedImage rgb(BufferedImage image) {
        return new LoadedImage(UNNAMED, image).rgb();
    }

    /** Stretches an image to a shape, each new pixel being the mean of the area that it covers. */
    public static BufferedImage resize(BufferedImage image, ImageShape shape) {
        return new LoadedImage(UNNAMED, image).decode().as(shape).toImage();
    }

    public int size() {
        return files.size();
    }

    /** Each image's path within the source, with forward slashes. */
    public List<String> ids() {
        return IntStream.range(0, size()).mapToObj(files::name).toList();
    }

    /** What was skipped, in sentences for the user. */
    public List<String> notes() {
        return files.notes();
    }

    /** The file as it is stored. */
    public byte[] bytes(int index) {
        return files.get(index).bytes();
    }

    /** The upright shape, from the file's header alone. */
    public ImageShape shape(int index) {
        return files.get(index).outline();
    }

    /** At its full size. */
    public BufferedImage image(int index) {
        return files.get(index).image();
    }

    /** In its own proportions, and shrunk if a side is longer than {@code longestSide}. */
    public BufferedImage thumbnail(int index, int longestSide) {
        ImageFile file = files.get(index);
        ImageShape full = file.outline();
        double scale = Math.min(1, (double) longestSide / Math.max(full.height(), full.width()));
        Pixels pixels = file.decode();
        return pixels.as(new ImageShape(
                        (int) Math.max(1, Math.round(scale * full.height())),
                        (int) Math.max(1, Math.round(scale * full.width())),
                        pixels.shape().channels()))
                .toImage();
    }

    @Override
    public void close() {
        files.close();
    }
}
