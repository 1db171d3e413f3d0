package dev.opbn.tools.figures.maps;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.opbn.tools.figures.draw.ItemLabel;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.Pen.Align;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Each item's symbol, by its value of a label, and the key to those symbols, in rows under the map. */
final class Legend {

    private static final double SIZE = 7;
    private static final double SYMBOL_ROOM = 9;
    private static final double GAP = 9;
    private static final double RAMP_WIDTH = 80;
    private static final int RAMP_STEPS = 40;

    /** A picture of some width, and the words after it. */
    private record Key(double lead, Swatch swatch, TextBlock words) {}

    private interface Swatch {
        void draw(Pen pen, double left, double middle);
    }

    private final double width;
    private final List<Key> keys = new ArrayList<>();
    private final List<Symbol> symbols;

    /** No key, and one symbol for all. */
    Legend(int items) {
        width = 0;
        symbols = Collections.nCopies(items, Symbol.ofClass(0));
    }

    /** A scale for a column of many numbers, and classes for any other. */
    Legend(ItemLabel label, double width) {
        this.width = width;
        Map<String, Long> counts = label.values().stream()
                .filter(value -> !value.isEmpty())
                .collect(groupingBy(Function.identity(), TreeMap::new, counting()));
        boolean isNumeric = label.holdsNumbers();
        Comparator<String> order = isNumeric ? Comparator.comparing(BigDecimal::new) : String.CASE_INSENSITIVE_ORDER;

        words(label.name() + ":");
        Function<String, Symbol> symbolOf = isNumeric && counts.size() > Palette.DISTINCT.size()
                ? scale(Collections.min(counts.keySet(), order), Collections.max(counts.keySet(), order))
                : classes(counts, order);
        symbols = label.values().stream()
                .map(value -> value.isEmpty() ? Symbol.UNKNOWN : symbolOf.apply(value))
                .toList();
        if (symbols.contains(Symbol.UNKNOWN)) {
            symbol(Symbol.UNKNOWN, counts.size() > Symbol.KINDS && !isNumeric ? "others" : "not known");
        }
    }

    /** The ends are shown as they were written, since only the user knows whether they are years or prices. */
    private Function<String, Symbol> scale(String least, String most) {
        words(least);
        keys.add(new Key(RAMP_WIDTH + GAP, Legend::drawRamp, text(most)));
        double low = Double.parseDouble(least);
        double range = Math.max(Double.MIN_NORMAL, Double.parseDouble(most) - low);
        return value -> Symbol.dot(Palette.shade((Double.parseDouble(value) - low) / range));
    }

    private static void drawRamp(Pen pen, double left, double middle) {
        // Each step runs on to the end, so that no seam shows between them.
        for (int step = 0; step < RAMP_STEPS; step++) {
            double start = RAMP_WIDTH * step / RAMP_STEPS;
            pen.fill(
                    new Rectangle2D.Double(left + start, middle - 3, RAMP_WIDTH - start, 6),
                    Palette.shade(step / (RAMP_STEPS - 1.0)));
        }
    }

    private Function<String, Symbol> classes(Map<String, Long> counts, Comparator<String> order) {
        List<String> commonest = counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(Symbol.KINDS)
                .map(Map.Entry::getKey)
                .sorted(order)
                .toList();
        commonest.forEach(name -> symbol(Symbol.ofClass(commonest.indexOf(name)), name));
        return value -> commonest.contains(value) ? Symbol.ofClass(commonest.indexOf(value)) : Symbol.UNKNOWN;
    }

    private void words(String words) {
        keys.add(new Key(0, (pen, left, middle) -> {}, text(words)));
    }

    private void symbol(Symbol symbol, String words) {
        keys.add(new Key(SYMBOL_ROOM, (pen, left, middle) -> symbol.draw(pen, left + 3, middle), text(words)));
    }

    private TextBlock text(String words) {
        return TextBlock.wrapped(words, SIZE, width - SYMBOL_ROOM);
    }

    Symbol symbolOf(int item) {
        return symbols.get(item);
    }

    boolean isEmpty() {
        return keys.isEmpty();
    }

    double height() {
        return boxes().stream()
                .mapToDouble(box -> box.getMaxY() + GAP / 2)
                .max()
                .orElse(0);
    }

    void draw(Pen pen, double left, double top) {
        List<Rectangle2D> boxes = boxes();
        for (int i = 0; i < keys.size(); i++) {
            Key key = keys.get(i);
            double x = left + boxes.get(i).getX();
            double y = top + boxes.get(i).getY();
            key.swatch.draw(pen, x, y + 0.6 * SIZE);
            pen.write(key.words, x + key.lead, y, Align.START);
        }
    }

    /** The keys flow as words do. */
    private List<Rectangle2D> boxes() {
        List<Rectangle2D> boxes = new ArrayList<>();
        double x = 0;
        double y = 0;
        double nextRow = 0;
        for (Key key : keys) {
            double needed = key.lead + key.words.width();
            if (x + needed > width) {
                x = 0;
                y = nextRow;
            }
            boxes.add(new Rectangle2D.Double(x, y, needed, key.words.height()));
            x += needed + GAP;
            nextRow = Math.max(nextRow, y + key.words.height() + 2);
        }
        return boxes;
    }
}
