package dev.opbn.tools.figures.draw;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.text.AttributedString;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Lines of text, measured in the system's sans-serif font. That is Arial or a wider one, so the lines still fit where
 * an SVG file is shown in Arial.
 *
 * @param size of the font, in points
 */
public record TextBlock(List<String> lines, double size, boolean isBold) {
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
    private static final double LEADING = 1.2;
    private static final double ASCENT = 0.93;

    public static TextBlock of(String text, double size) {
        return wrapped(text, size, Float.MAX_VALUE);
    }

    /** Broken between words where it can be, and else anywhere. */
    public static TextBlock wrapped(String text, double size, double widest) {
        // XML cannot hold most of these, and none of them has a glyph.
        String plain = text.isEmpty() ? " " : text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ");
        LineBreakMeasurer breaks = new LineBreakMeasurer(
                new AttributedString(plain, Map.of(TextAttribute.FONT, font(size, false))).getIterator(),
                BreakIterator.getLineInstance(Locale.ROOT),
                UNHINTED);
        List<String> lines = new ArrayList<>();
        while (breaks.getPosition() < plain.length()) {
            int end = breaks.nextOffset((float) widest);
            lines.add(plain.substring(breaks.getPosition(), end));
            breaks.setPosition(end);
        }
        return new TextBlock(lines, size, false);
    }

    public TextBlock bold() {
        return new TextBlock(lines, size, true);
    }

    /** Names with commas between them, on lines that break only there. */
    public static TextBlock listed(List<String> names, double size, double widest) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = String.join("", of(names.get(i), size).lines) + (i < names.size() - 1 ? "," : "");
            int last = lines.size() - 1;
            if (last >= 0 && of(lines.get(last) + " " + name, size).width() <= widest) {
                lines.set(last, lines.get(last) + " " + name);
            } else {
                lines.add(name);
            }
        }
        return new TextBlock(lines, size, false);
    }

    /** One line, cut short with an ellipsis if it is wider than this. */
    public static TextBlock clipped(String text, double size, double widest) {
        TextBlock line = of(text, size);
        for (int end = text.length(); end > 1 && line.width() > widest; ) {
            end = text.offsetByCodePoints(Math.min(end, (int) widest), -1);
            line = of(text.substring(0, end).stripTrailing() + "…", size);
        }
        return line;
    }

    /** These lines, or the first few and an ellipsis. */
    public TextBlock atMost(int count) {
        if (lines.size() <= count) {
            return this;
        }
        List<String> kept = new ArrayList<>(lines.subList(0, count));
        kept.set(count - 1, kept.get(count - 1).stripTrailing() + "…");
        return new TextBlock(kept, size, isBold);
    }

    /** Whether this machine has a glyph for every character. */
    boolean hasGlyphs() {
        return lines.stream().allMatch(line -> font().canDisplayUpTo(line) < 0);
    }

    public double width() {
        return lines.stream().mapToDouble(this::widthOf).max().orElse(0);
    }

    public double height() {
        return LEADING * size * lines.size();
    }

    /** How far a line's baseline lies under the top. */
    double baseline(int line) {
        return size * (ASCENT + LEADING * line);
    }

    /** A character that has no glyph here gets a full em, as a Chinese one takes where the SVG is shown. */
    double widthOf(String line) {
        Font font = font();
        int[] known = line.stripTrailing().codePoints().filter(font::canDisplay).toArray();
        long unknown = line.codePoints().filter(c -> !font.canDisplay(c)).count();
        return font.getStringBounds(new String(known, 0, known.length), UNHINTED)
                        .getWidth()
                + size * (double) unknown;
    }

    Font font() {
        return font(size, isBold);
    }

    private static Font font(double size, boolean isBold) {
        return new Font(Font.SANS_SERIF, isBold ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) size);
    }
}
