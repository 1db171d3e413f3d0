package dev.opbn.tools.figures.draw;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.internal.io.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column to colour a map by, with a value for each item: empty where there is none. */
public record ItemLabel(String name, List<String> values) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern CODE = Pattern.compile("1?\\d");
    private static final Pattern FEW_WORDS = Pattern.compile("[^\\s@]{1,30}( [^\\s@]{1,30}){0,3}");

    /** The items' own text columns, those of a table, and the folders of images. */
    public static List<ItemLabel> of(Ids ids, @Nullable Items items, @Nullable Attributes table) {
        List<ItemLabel> labels = new ArrayList<>(columns(ids, items, table));
        if (items != null && items.imageShape().isPresent()) {
            labels.add(folders(ids, items.ids()));
        }
        return labels;
    }

    /** The same without the folders. */
    public static List<ItemLabel> columns(Ids ids, @Nullable Items items, @Nullable Attributes table) {
        List<ItemLabel> labels = new ArrayList<>();
        if (table != null) {
            IdMatch match = new IdMatch(ids, table.ids());
            table.names().forEach(name -> labels.add(new ItemLabel(name, table.text(name)).matched(ids, match)));
        }
        if (items != null) {
            IdMatch match = new IdMatch(ids, items.ids());
            items.labels().forEach((name, values) -> labels.add(new ItemLabel(name, values).matched(ids, match)));
        }
        return labels;
    }

    /** Without the leading folders that all the images share. */
    public static ItemLabel folders(Ids ids, Ids images) {
        String first = Collections.min(images);
        int shared =
                Arrays.mismatch(first.toCharArray(), Collections.max(images).toCharArray());
        int start = first.lastIndexOf('/', shared - 1) + 1;
        return new ItemLabel(
                        "folder",
                        images.stream()
                                .map(id -> id.substring(start, Math.max(start, id.lastIndexOf('/'))))
                                .toList())
                .matched(ids, new IdMatch(ids, images));
    }

    /** The label of that name, in any case. Throws InputException if there is none. */
    public static ItemLabel named(String name, List<ItemLabel> labels) {
        List<String> names = labels.stream().map(ItemLabel::name).toList();
        return Stream.concat(
                        labels.stream().filter(label -> label.name().equals(name)),
                        labels.stream().filter(label -> label.name().equalsIgnoreCase(name)))
                .findFirst()
                .orElseThrow(() -> new InputException("There is no label " + Words.quote(name) + ". "
                        + (names.isEmpty() ? "Give" : "Choose from " + Words.some(names) + ", or give")
                        + " a table that has it with --labels."));
    }

    private ItemLabel matched(Ids ids, IdMatch match) {
        return select(IntStream.range(0, ids.size()).map(match::row).toArray());
    }

    /** The values at these rows, where -1 stands for none. */
    public ItemLabel select(int[] rows) {
        return new ItemLabel(
                name,
                Arrays.stream(rows)
                        .mapToObj(row -> row < 0 ? "" : values.get(row))
                        .toList());
    }

    public boolean holdsNumbers() {
        return filled().allMatch(NUMBER.asMatchPredicate());
    }

    /** Whether it holds more numbers than there are colours, other than the codes of classes, such as 0 to 9. */
    public boolean needsScale() {
        return holdsNumbers()
                && filled().distinct().count() > Palette.DISTINCT.size()
                && !(holdsClasses() && filled().allMatch(CODE.asMatchPredicate()));
    }

    /** For a column that {@link #holdsNumbers}; NaN where there is none. */
    public double[] numbers() {
        return values.stream()
                .mapToDouble(value -> value.isEmpty() ? Double.NaN : Double.parseDouble(value))
                .toArray();
    }

    /** Whether it sorts the items into classes: its values are a few words each, and most of them come up again. */
    public boolean holdsClasses() {
        Map<String, Long> counts = filled().collect(groupingBy(Function.identity(), counting()));
        long alone = counts.values().stream().filter(count -> count == 1).count();
        return 2 * alone < filled().count() && counts.keySet().stream().allMatch(FEW_WORDS.asMatchPredicate());
    }

    private Stream<String> filled() {
        return values.stream().filter(value -> !value.isEmpty());
    }

    public boolean tellsItemsApart() {
        return values.stream().distinct().count() > 1;
    }
}
