package dev.opbn.tools.figures.draw;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Each item's symbol, and the key to those symbols.
 *
 * @param isPlain whether all the items have the same one
 */
public record Legend(List<Symbol> symbols, Key key, boolean isPlain) {
    public static Legend plain(int items) {
        return new Legend(Collections.nCopies(items, Symbol.ofClass(0)), new Key(), true);
    }

    /** A scale for a column of many numbers, and classes for any other. */
    public static Legend of(ItemLabel label) {
        Map<String, Long> counts = label.values().stream()
                .filter(value -> !value.isEmpty())
                .collect(groupingBy(Function.identity(), TreeMap::new, counting()));
        boolean isNumeric = label.holdsNumbers();
        Comparator<String> order = isNumeric ? Comparator.comparing(BigDecimal::new) : String.CASE_INSENSITIVE_ORDER;
        Key key = new Key().title(label.name() + ":");
        Function<String, Symbol> symbolOf = label.needsScale()
                ? scale(key, Collections.min(counts.keySet(), order), Collections.max(counts.keySet(), order))
                : classes(key, counts, order);
        List<Symbol> symbols = label.values().stream()
                .map(value -> value.isEmpty() ? Symbol.UNKNOWN : symbolOf.apply(value))
                .toList();
        if (symbols.contains(Symbol.UNKNOWN)) {
            key.symbol(Symbol.UNKNOWN, counts.size() > Symbol.KINDS && !isNumeric ? "others" : "not known");
        }
        return new Legend(symbols, key, false);
    }

    /** The ends are shown as they were written, since only the user knows whether they are years or prices. */
    private static Function<String, Symbol> scale(Key key, String least, String most) {
        key.ramp(least, Palette::shade, most);
        double low = Double.parseDouble(least);
        double range = Math.max(Double.MIN_NORMAL, Double.parseDouble(most) - low);
        return value -> Symbol.dot(Palette.shade((Double.parseDouble(value) - low) / range));
    }

    private static Function<String, Symbol> classes(Key key, Map<String, Long> counts, Comparator<String> order) {
        List<String> commonest = counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(Symbol.KINDS)
                .map(Map.Entry::getKey)
                .sorted(order)
                .toList();
        commonest.forEach(name -> key.symbol(Symbol.ofClass(commonest.indexOf(name)), name));
        return value -> commonest.contains(value) ? Symbol.ofClass(commonest.indexOf(value)) : Symbol.UNKNOWN;
    }

    public Symbol symbolOf(int item) {
        return symbols.get(item);
    }
}
