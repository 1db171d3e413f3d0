package dev.opbn.tools.figures.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Draws SVG in which text is text, so that it can be searched and edited. */
final class SvgPen implements Pen {
    private static final String SVG = "http://www.w3.org/2000/svg";
    private static final String XLINK = "http://www.w3.org/1999/xlink";
    /** By {@link PathIterator}'s number for a kind of segment. */
    private static final String COMMANDS = "MLQCZ";

    private static final double PIXELS_PER_POINT = 4;
    private static final int[] COORDINATES = {2, 2, 4, 6, 0};

    private final Document document;
    private final Element root;

    /** Where the part that is being drawn lies. Nested groups would make the file hard to edit. */
    private final AffineTransform shift = new AffineTransform();

    private SvgPen(double width, double height) throws ParserConfigurationException {
        document =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
        root = add(document, "svg");
        root.setAttribute("width", number(width) + "pt");
        root.setAttribute("height", number(height) + "pt");
        root.setAttribute("viewBox", "0 0 " + number(width) + " " + number(height));
        root.setAttribute("font-family", "Arial, Helvetica, 'Liberation Sans', sans-serif");
        root.setAttribute("fill", Palette.hex(Palette.INK));
    }

    static void draw(Drawing drawing, OutputStream out) throws IOException {
        try {
            SvgPen pen = new SvgPen(drawing.width(), drawing.height());
            drawing.strokes().accept(pen);
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(pen.document), new StreamResult(out));
        } catch (ParserConfigurationException | TransformerException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void fill(Shape shape, Color colour) {
        path(shape, "fill", colour);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width) {
        Element path = path(shape, "stroke", colour);
        path.setAttribute("fill", "none");
        path.setAttribute("stroke-width", number(width));
    }

    @Override
    public void image(BufferedImage picture, Rectangle2D box) {
        image(DataUrls.of(picture, Math.max(picture.getWidth(), picture.getHeight())), box);
    }

    /** Many viewers smooth an image whatever it asks for, so it is enlarged here. */
    @Override
    public void pixels(BufferedImage picture, Rectangle2D box) {
        int times = (int) Math.ceil(PIXELS_PER_POINT * box.getWidth() / picture.getWidth());
        BufferedImage large = new AffineTransformOp(
                        AffineTransform.getScaleInstance(times, times), AffineTransformOp.TYPE_NEAREST_NEIGHBOR)
                .filter(picture, null);
        image(DataUrls.lossless(large), box);
    }

    @Override
    public void place(Drawing part, double x, double y) {
        AffineTransform before = new AffineTransform(shift);
        shift.translate(x, y);
        part.strokes().accept(this);
        shift.setTransform(before);
    }

    private void image(String url, Rectangle2D box) {
        Element image = add(root, "image");
        image.setAttribute("x", across(box.getX()));
        image.setAttribute("y", down(box.getY()));
        image.setAttribute("width", number(box.getWidth()));
        image.setAttribute("height", number(box.getHeight()));
        // Drawing programs still want the older name of this attribute.
        image.setAttributeNS(XLINK, "xlink:href", url);
    }

    @Override
    public void write(TextBlock block, double x, double top, Align align) {
        text(block, x, top, align);
    }

    @Override
    public void writeUpwards(TextBlock block, double left, double middle) {
        text(block, left, middle, Align.MIDDLE)
                .setAttribute("transform", "rotate(-90 " + across(left) + " " + down(middle) + ")");
    }

    private Element text(TextBlock block, double x, double top, Align align) {
        Element text = add(root, "text");
        text.setAttribute("font-size", number(block.size()));
        if (block.isBold()) {
            text.setAttribute("font-weight", "bold");
        }
        text.setAttribute("text-anchor", align.name().toLowerCase(Locale.ROOT));
        for (int i = 0; i < block.lines().size(); i++) {
            Element line = add(text, "tspan");
            line.setAttribute("x", across(x));
            line.setAttribute("y", down(top + block.baseline(i)));
            line.setTextContent(block.lines().get(i));
        }
        return text;
    }

    private Element path(Shape shape, String paint, Color colour) {
        StringBuilder outline = new StringBuilder();
        double[] coordinates = new double[6];
        for (PathIterator segments = shape.getPathIterator(shift); !segments.isDone(); segments.next()) {
            int kind = segments.currentSegment(coordinates);
            outline.append(COMMANDS.charAt(kind));
            for (int i = 0; i < COORDINATES[kind]; i++) {
                outline.append(i == 0 ? "" : " ").append(number(coordinates[i]));
            }
        }
        Element path = add(root, "path");
        path.setAttribute("d", outline.toString());
        path.setAttribute(paint, Palette.hex(colour));
        if (colour.getAlpha() < 255) {
            path.setAttribute(paint + "-opacity", number(colour.getAlpha() / 255.0));
        }
        return path;
    }

    private Element add(Node parent, String name) {
        return (Element) parent.appendChild(document.createElementNS(SVG, name));
    }

    private String across(double x) {
        return number(x + shift.getTranslateX());
    }

    private String down(double y) {
        return number(y + shift.getTranslateY());
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(100 * value), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
