package dev.opbn.tools.figures.draw;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Files as URLs, so that a page or a drawing can hold them itself. */
public final class DataUrls {
    /** Pictures up to this side are shown enlarged, where JPEG's artefacts would show. */
    private static final int LARGEST_LOSSLESS = 32;

    private static final float JPEG_QUALITY = 0.85f;

    private DataUrls() {}

    public static String of(String mediaType, byte[] bytes) {
        return "data:" + mediaType + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }

    /** An image that holds one or more pictures, of which the longest side is {@code side}. */
    public static String of(BufferedImage image, int side) {
        return side <= LARGEST_LOSSLESS ? lossless(image) : encoded(image, "jpeg");
    }

    static String lossless(BufferedImage image) {
        return encoded(image, "png");
    }

    private static String encoded(BufferedImage image, String format) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        if (format.equals("jpeg")) {
            options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            options.setCompressionQuality(JPEG_QUALITY);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return of("image/" + format, bytes.toByteArray());
    }
}
