package dev.opbn.tools.figures.maps;

import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.Pen.Align;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** What says which item a dot is: its name or its picture. {@code size} runs from 1, the largest, to 0. */
sealed interface Mark {
    Callouts.Wish beside(Point2D dot, double size);

    /** A picture gets a frame of this colour. */
    void draw(Pen pen, Callouts.Callout callout, double size, Color frame);

    /** By item. One without a picture gets its name. */
    static NavigableMap<Integer, Mark> of(Cast cast, List<Integer> items) {
        List<Optional<BufferedImage>> pictures = cast.pictures().apply(items);
        NavigableMap<Integer, Mark> marks = new TreeMap<>();
        for (int i = 0; i < items.size(); i++) {
            Mark name = new Name(cast.names().get(items.get(i)));
            marks.put(items.get(i), pictures.get(i).<Mark>map(Photo::new).orElse(name));
        }
        return marks;
    }

    /** The name of an arrow, which stands out whatever the size. */
    record Title(TextBlock text) implements Mark {
        Title(String name) {
            this(TextBlock.wrapped(name, 7.5, 90).atMost(3).bold());
        }

        @Override
        public Callouts.Wish beside(Point2D dot, double size) {
            return new Callouts.Wish(dot, text.width() + 2, text.height());
        }

        @Override
        public void draw(Pen pen, Callouts.Callout callout, double size, Color frame) {
            pen.fill(callout.box(), Color.WHITE);
            pen.write(text, callout.box().getCenterX(), callout.box().getY(), Align.MIDDLE);
        }
    }

    /** Lettering of 5 to 8 points, which is what journals allow. */
    record Name(String name) implements Mark {
        private static final double WIDEST_IN_EMS = 14;
        private static final int MOST_LINES = 6;
        private static final Color BACKING = new Color(255, 255, 255, 170);

        private TextBlock text(double size) {
            double points = 5 + 3 * size;
            return TextBlock.wrapped(name, points, WIDEST_IN_EMS * points).atMost(MOST_LINES);
        }

        @Override
        public Callouts.Wish beside(Point2D dot, double size) {
            TextBlock text = text(size);
            return new Callouts.Wish(dot, text.width() + 1, text.height());
        }

        /** The text keeps to the end of its line, where a narrower font would leave a gap. */
        @Override
        public void draw(Pen pen, Callouts.Callout callout, double size, Color frame) {
            Rectangle2D box = callout.box();
            double along = (callout.line().getX2() - box.getX()) / box.getWidth();
            pen.fill(box, BACKING);
            if (along < 0.25) {
                pen.write(text(size), box.getMinX() + 0.5, box.getY(), Align.START);
            } else if (along > 0.75) {
                pen.write(text(size), box.getMaxX() - 0.5, box.getY(), Align.END);
            } else {
                pen.write(text(size), box.getCenterX(), box.getY(), Align.MIDDLE);
            }
        }
    }

    /** From 4 to 14 millimetres on its longer side. */
    record Photo(BufferedImage image) implements Mark {
        private static final double FRAME = 0.8;

        @Override
        public Callouts.Wish beside(Point2D dot, double size) {
            double scale = (11 + 29 * size) / Math.max(image.getWidth(), image.getHeight());
            return new Callouts.Wish(dot, scale * image.getWidth() + 2 * FRAME, scale * image.getHeight() + 2 * FRAME);
        }

        @Override
        public void draw(Pen pen, Callouts.Callout callout, double size, Color frame) {
            Rectangle2D box = callout.box();
            pen.fill(box, frame);
            pen.image(
                    image,
                    new Rectangle2D.Double(
                            box.getX() + FRAME,
                            box.getY() + FRAME,
                            box.getWidth() - 2 * FRAME,
                            box.getHeight() - 2 * FRAME));
        }
    }
}
