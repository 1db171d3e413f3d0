package dev.opbn.tools.figures.draw;

import dev.opbn.datasets.internal.io.Words;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws a PNG image, and records its resolution in it. */
final class PngPen implements Pen {
    /** A larger drawing gets a lower resolution, so that it fits in the heap. */
    private static final double MOST_PIXELS = 40e6;

    private final Graphics2D graphics;
    private final List<String> illegible = new ArrayList<>();

    private PngPen(BufferedImage image, double dotsPerPoint) {
        graphics = image.createGraphics();
        graphics.setRenderingHints(Map.of(
                RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON,
                RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON,
                RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE,
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC));
        graphics.scale(dotsPerPoint, dotsPerPoint);
    }

    /** Returns a note if some text came out as empty boxes. */
    static List<String> draw(Drawing drawing, double dotsPerInch, OutputStream out) throws IOException {
        double scale = Math.min(dotsPerInch / 72, Math.sqrt(MOST_PIXELS / drawing.width() / drawing.height()));
        BufferedImage image = new BufferedImage(
                (int) (scale * drawing.width()), (int) (scale * drawing.height()), BufferedImage.TYPE_INT_RGB);
        PngPen pen = new PngPen(image, scale);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            drawing.strokes().accept(pen);
            writer.setOutput(stream);
            writer.write(new IIOImage(image, null, resolution(writer, image, 72 * scale)));
        } finally {
            writer.dispose();
            pen.graphics.dispose();
        }
        return pen.illegible.isEmpty()
                ? List.of()
                : List.of("This machine has no font for " + Words.some(pen.illegible) + ". Install one, or write SVG.");
    }

    private static IIOMetadata resolution(ImageWriter writer, BufferedImage image, double dotsPerInch)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        String perMetre = Long.toString(Math.round(dotsPerInch / 0.0254));
        IIOMetadataNode chunk = new IIOMetadataNode("pHYs");
        chunk.setAttribute("pixelsPerUnitXAxis", perMetre);
        chunk.setAttribute("pixelsPerUnitYAxis", perMetre);
        chunk.setAttribute("unitSpecifier", "meter");
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(chunk);
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    @Override
    public void fill(Shape shape, Color colour) {
        graphics.setColor(colour);
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width) {
        graphics.setColor(colour);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        graphics.draw(shape);
    }

    @Override
    public void image(BufferedImage image, Rectangle2D box) {
        double across = box.getWidth() / image.getWidth();
        double down = box.getHeight() / image.getHeight();
        graphics.drawImage(image, new AffineTransform(across, 0, 0, down, box.getX(), box.getY()), null);
    }

    @Override
    public void pixels(BufferedImage image, Rectangle2D box) {
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        image(image, box);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    }

    @Override
    public void place(Drawing part, double x, double y) {
        AffineTransform before = graphics.getTransform();
        graphics.translate(x, y);
        part.strokes().accept(this);
        graphics.setTransform(before);
    }

    @Override
    public void write(TextBlock text, double x, double top, Align align) {
        double shareBefore =
                switch (align) {
                    case START -> 0;
                    case MIDDLE -> 0.5;
                    case END -> 1;
                };
        if (!text.hasGlyphs()) {
            illegible.add(String.join("", text.lines()));
        }
        graphics.setColor(Palette.INK);
        graphics.setFont(text.font());
        for (int i = 0; i < text.lines().size(); i++) {
            String line = text.lines().get(i);
            graphics.drawString(line, (float) (x - shareBefore * text.widthOf(line)), (float) (top + text.baseline(i)));
        }
    }

    @Override
    public void writeUpwards(TextBlock text, double left, double middle) {
        AffineTransform upright = graphics.getTransform();
        graphics.rotate(-Math.PI / 2, left, middle);
        write(text, left, middle, Align.MIDDLE);
        graphics.setTransform(upright);
    }
}
