package dev.opbn.tools.figures.draw;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Items;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A column to colour a map by, with a value for each item: empty where there is none. */
public record ItemLabel(String name, List<String> values) {
    /** The items' own text columns, those of a table, and the folders of images. */
    public static List<ItemLabel> of(Ids ids, @Nullable Items items, @Nullable Attributes table) {
        List<ItemLabel> labels = new ArrayList<>();
        if (table != null) {
            IdMatch match = new IdMatch(ids, table.ids());
            table.names().forEach(name -> labels.add(new ItemLabel(name, table.text(name)).matched(ids, match)));
        }
        if (items != null) {
            IdMatch match = new IdMatch(ids, items.ids());
            items.labels().forEach((name, values) -> labels.add(new ItemLabel(name, values).matched(ids, match)));
            if (items.imageShape().isPresent()) {
                labels.add(folders(items.ids()).matched(ids, match));
            }
        }
        return labels;
    }

    /** Without the leading folders that all the images share. */
    public static ItemLabel folders(List<String> images) {
        String first = Collections.min(images);
        int shared =
                Arrays.mismatch(first.toCharArray(), Collections.max(images).toCharArray());
        int start = first.lastIndexOf('/', shared - 1) + 1;
        return new ItemLabel(
                "folder",
                images.stream()
                        .map(id -> id.substring(start, Math.max(start, id.lastIndexOf('/'))))
                        .toList());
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

    public boolean tellsItemsApart() {
        return values.stream().distinct().count() > 1;
    }
}
