package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.ColumnSurvey;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.NameTable;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is true of each item, in named columns of numbers or classes: what {@link Oracles} answer from. Immutable. */
public final class Attributes {
    private final Ids ids;
    private final Map<String, Attribute> byName;

    private record Attribute(List<String> text, double @Nullable [] numbers) {
        Attribute select(int[] rows) {
            double[] all = numbers;
            return new Attribute(
                    Items.pick(text, rows),
                    all == null
                            ? null
                            : Arrays.stream(rows).mapToDouble(i -> all[i]).toArray());
        }
    }

    private Attributes(Ids ids, Map<String, Attribute> byName) {
        this.ids = ids;
        this.byName = byName;
    }

    /** Items with no attributes yet. */
    public static Attributes of(List<String> ids) {
        return new Attributes(Ids.of(ids), Map.of());
    }

    /** Reads a table with an {@code id} column. A column of numbers is numeric, and any other holds classes. */
    public static Attributes read(Path path) {
        return read(path, ItemOptions.defaults());
    }

    /** The same, with the options' encoding and sheet. */
    public static Attributes read(Path path, ItemOptions options) {
        return Limits.withinHeap(path, () -> {
            try (ItemTable table = new ItemTable(path, options)) {
                return read(table);
            }
        });
    }

    private static Attributes read(ItemTable table) {
        List<Row> rows = Stream.generate(table::next).limit(table.size()).toList();
        Attributes attributes = of(IntStream.range(0, rows.size())
                .mapToObj(i -> table.id(rows.get(i), i))
                .toList());
        for (int column :
                table.columns(ColumnSurvey.Kind.NUMBERS, ColumnSurvey.Kind.BOOLEANS, ColumnSurvey.Kind.TEXT)) {
            String name = table.name(column);
            attributes = table.isNumeric(column)
                    ? attributes.withNumbers(
                            name,
                            rows.stream()
                                    .mapToDouble(row -> table.number(row, column))
                                    .toArray())
                    : attributes.withClasses(
                            name,
                            rows.stream()
                                    .map(row -> Numbers.isMissing(row.cell(column)) ? "" : row.cell(column))
                                    .toList());
        }
        return attributes;
    }

    /** Adds or replaces a numeric attribute. {@code NaN} is unknown. */
    public Attributes withNumbers(String name, double[] values) {
        if (Arrays.stream(values).anyMatch(value -> Math.abs(value) > Float.MAX_VALUE)) {
            throw new InputException("The attribute " + quote(name) + " has a value beyond 3.4e38. Rescale it.");
        }
        return with(
                name,
                new Attribute(Arrays.stream(values).mapToObj(Attributes::asText).toList(), values.clone()));
    }

    /** Adds or replaces an attribute whose values are only ever the same or different. Empty text is unknown. */
    public Attributes withClasses(String name, List<String> values) {
        return with(name, new Attribute(List.copyOf(values), null));
    }

    private Attributes with(String name, Attribute attribute) {
        if (attribute.text().size() != ids.size()) {
            throw new InputException("The attribute " + quote(name) + " has "
                    + counted(attribute.text().size(), "value") + " for " + counted(ids.size(), "item")
                    + ". Give one for each item.");
        }
        Map<String, Attribute> more = new LinkedHashMap<>(byName);
        more.put(name, attribute);
        return new Attributes(ids, more);
    }

    private static String asText(double value) {
        return Double.isNaN(value)
                ? ""
                : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    public Ids ids() {
        return ids;
    }

    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    public boolean isNumeric(String name) {
        return get(name).numbers() != null;
    }

    /** A numeric attribute's values, with {@code NaN} where unknown. */
    public double[] numbers(String name) {
        double[] numbers = get(name).numbers();
        if (numbers == null) {
            throw new InputException("The attribute " + quote(name) + " holds classes, not numbers.");
        }
        return numbers.clone();
    }

    /** Any attribute's distinct values, numbered from 0 in order of first appearance, with -1 where unknown. */
    public int[] classes(String name) {
        NameTable classes = new NameTable();
        return text(name).stream()
                .mapToInt(value -> value.isEmpty() ? -1 : classes.add(Cells.composed(value)))
                .toArray();
    }

    public List<String> text(String name) {
        return get(name).text();
    }

    /** The items at these distinct positions, in this order. */
    public Attributes select(int[] rows) {
        Map<String, Attribute> chosen = new LinkedHashMap<>();
        byName.forEach((name, attribute) -> chosen.put(name, attribute.select(rows)));
        return new Attributes(Ids.of(Items.pick(ids, rows)), chosen);
    }

    private Attribute get(String name) {
        int index = new Header(names()).findExactlyOrLoosely(name);
        if (index < 0) {
            throw new InputException(
                    "There is no attribute " + quote(name) + ". Choose from " + Words.some(names()) + ".");
        }
        return Objects.requireNonNull(byName.get(names().get(index)));
    }
}
