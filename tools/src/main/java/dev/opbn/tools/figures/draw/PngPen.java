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
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws a PNG image at the resolution that journals ask for, and records that resolution in it. */
public final class PngPen implements Pen {
    private static final double DOTS_PER_INCH = 600;
    private static final double DOTS_PER_POINT = DOTS_PER_INCH / 72;

    private final Graphics2D graphics;
    private final List<String> illegible = new ArrayList<>();

    private PngPen(BufferedImage image) {
        graphics = image.createGraphics();
        graphics.setRenderingHints(Map.of(
                RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON,
                RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON,
                RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE,
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC));
        graphics.scale(DOTS_PER_POINT, DOTS_PER_POINT);
    }

    /** Returns a note if some text came out as empty boxes. */
    public static List<String> draw(double width, double height, Consumer<Pen> drawing, OutputStream out)
            throws IOException {
        BufferedImage image = new BufferedImage(
                (int) (DOTS_PER_POINT * width), (int) (DOTS_PER_POINT * height), BufferedImage.TYPE_INT_RGB);
        PngPen pen = new PngPen(image);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            drawing.accept(pen);
            writer.setOutput(stream);
            writer.write(new IIOImage(image, null, resolution(writer, image)));
        } finally {
            writer.dispose();
            pen.graphics.dispose();
        }
        return pen.illegible.isEmpty()
                ? List.of()
                : List.of("This machine has no font for " + Words.some(pen.illegible) + ". Install one, or write SVG.");
    }

    private static IIOMetadata resolution(ImageWriter writer, BufferedImage image) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        String perMetre = Long.toString(Math.round(DOTS_PER_INCH / 0.0254));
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
        graphics.setFont(TextBlock.font(text.size()));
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
