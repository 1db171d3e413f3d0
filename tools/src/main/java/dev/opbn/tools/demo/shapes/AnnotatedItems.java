package dev.opbn.tools.demo.shapes;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Items;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Items, and what is true of each, in the same order. */
public record AnnotatedItems(Items items, Attributes attributes) {
    /** Also offers the attributes as the items' labels. */
    public static AnnotatedItems labelled(Items items, Attributes attributes) {
        Map<String, List<String>> labels = new LinkedHashMap<>();
        attributes.names().forEach(name -> labels.put(name, attributes.text(name)));
        return new AnnotatedItems(items.withLabels(labels), attributes);
    }

    public AnnotatedItems select(int[] rows) {
        return new AnnotatedItems(items.select(rows), attributes.select(rows));
    }
}
