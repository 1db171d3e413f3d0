package dev.opbn.settings;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The values that a setting can take, and their text. The parser throws IllegalArgumentException on any other. */
record Domain<T>(String label, String expected, Function<String, T> parser, Function<T, String> formatter) {
    private static final int MOST_UNITS = 16_384;
    private static final int MOST_LAYERS = 16;

    static <E extends Enum<E>> Domain<E> of(Class<E> type) {
        Function<E, String> formatter =
                value -> value.name().toLowerCase(Locale.ROOT).replace('_', '-');
        List<String> names =
                Arrays.stream(type.getEnumConstants()).map(formatter).toList();
        return new Domain<>(
                String.join("|", names),
                "one of " + String.join(", ", names),
                text -> Enum.valueOf(type, text.toUpperCase(Locale.ROOT).replace('-', '_')),
                formatter);
    }

    static Domain<Long> anyWholeNumber() {
        return new Domain<>("N", "a whole number", Long::valueOf, Object::toString);
    }

    static Domain<Integer> wholeNumbers(int least, int most) {
        return new Domain<>(
                "N",
                "a whole number from " + least + " to " + most,
                text -> within(Integer.valueOf(text), least, most),
                Object::toString);
    }

    static Domain<Double> numbers(double least, double most) {
        return new Domain<>(
                "X",
                "a number from " + plain(least) + " to " + plain(most),
                text -> within(Double.valueOf(text), least, most),
                Domain::plain);
    }

    static Domain<List<Integer>> widths() {
        return new Domain<>(
                "N,N",
                "up to " + MOST_LAYERS + " widths from 1 to " + MOST_UNITS + " with commas between, or none",
                Domain::parseWidths,
                widths -> widths.isEmpty()
                        ? "none"
                        : widths.stream().map(Object::toString).collect(joining(",")));
    }

    static Domain<Boolean> truth() {
        return new Domain<>(
                "true|false",
                "true or false",
                text -> switch (text.toLowerCase(Locale.ROOT)) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> throw new IllegalArgumentException(text);
                },
                Object::toString);
    }

    static Domain<String> column() {
        return new Domain<>("COLUMN", "a column's name", text -> text, text -> text);
    }

    private static List<Integer> parseWidths(String text) {
        if (text.equalsIgnoreCase("none")) {
            return List.of();
        }
        String[] widths = text.split(",", -1);
        within(widths.length, 1, MOST_LAYERS);
        return Arrays.stream(widths)
                .map(width -> within(Integer.valueOf(width.strip()), 1, MOST_UNITS))
                .toList();
    }

    private static <N extends Number> N within(N value, double least, double most) {
        if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw new IllegalArgumentException(value + " is out of range");
        }
        return value;
    }

    private static String plain(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }
}
