package dev.opbn.tools.figures.draw;

import dev.opbn.datasets.internal.io.AtomicFile;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Something of a known size, in points, that draws itself with any {@link Pen}. Figures are built of these. */
public record Drawing(double width, double height, Consumer<Pen> strokes) {
    public static final Drawing NOTHING = space(0, 0);

    public static Drawing space(double width, double height) {
        return new Drawing(width, height, pen -> {});
    }

    public static Drawing of(TextBlock text) {
        return new Drawing(text.width(), text.height(), pen -> pen.write(text, 0, 0, Pen.Align.START));
    }

    /** Side by side, with their tops level. */
    public static Drawing row(List<Drawing> parts, double gap) {
        return parts.stream()
                .reduce((left, right) -> left.with(right, left.width + gap, 0))
                .orElse(NOTHING);
    }

    /** One under another, flush left. */
    public static Drawing column(List<Drawing> parts, double gap) {
        return parts.stream()
                .filter(part -> part.height > 0)
                .reduce((upper, lower) -> upper.with(lower, 0, upper.height + gap))
                .orElse(NOTHING);
    }

    /** In rows, as words flow. */
    public static Drawing flow(List<Drawing> parts, double width, double across, double down) {
        List<Drawing> rows = new ArrayList<>();
        for (Drawing part : parts) {
            int last = rows.size() - 1;
            if (last < 0 || rows.get(last).width + across + part.width > width + 1e-6) {
                rows.add(part);
            } else {
                rows.set(last, row(List.of(rows.get(last), part), across));
            }
        }
        return column(rows, down);
    }

    /** This, and another over it whose top left corner is at the given place. */
    public Drawing with(Drawing other, double x, double y) {
        return new Drawing(Math.max(width, x + other.width), Math.max(height, y + other.height), pen -> {
            strokes.accept(pen);
            pen.place(other, x, y);
        });
    }

    /** With free space above and to the left. */
    public Drawing moved(double x, double y) {
        return height == 0 ? this : NOTHING.with(this, x, y);
    }

    public Drawing centredIn(double room) {
        return space(room, 0).with(this, Math.max(0, (room - width) / 2), 0);
    }

    public Drawing padded(double margin) {
        return space(width + 2 * margin, height + 2 * margin).with(this, margin, margin);
    }

    /** Writes SVG if the name ends in .svg, and else PNG, whole or not at all. Returns any notes. */
    public List<String> write(Path file, double dotsPerInch) {
        Drawing sheet = new Drawing(width, height, pen -> {
            pen.fill(new Rectangle2D.Double(0, 0, width, height), Color.WHITE);
            strokes.accept(pen);
        });
        List<String> notes = new ArrayList<>();
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
            AtomicFile.write(file, out -> SvgPen.draw(sheet, out));
        } else {
            AtomicFile.write(file, out -> notes.addAll(PngPen.draw(sheet, dotsPerInch, out)));
        }
        return notes;
    }
}
