package dev.opbn.tools.figures.dimensions;

import dev.opbn.analysis.AttributeFit;
import dev.opbn.analysis.Dimension;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.draw.ItemLabel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What can be said of a space's dimensions. The figure, the table and the report all show this.
 *
 * @param attributes how well each is predicted by all the rows' dimensions together
 */
public record Reading(String question, int items, List<Row> rows, List<Link> attributes) {
    private static final int MOST_NAMED = 3;
    private static final int SMALLEST_CLASS = 3;

    /** A dimension, and its link to every attribute. */
    public record Row(Dimension dimension, List<Link> links) {
        /** Such as "31% of the variance, stability 0.97". */
        public String facts() {
            if (dimension.sparse()) {
                return String.format(
                                Locale.ROOT,
                                dimension.share() < 0.095 ? "%.1f%% of the similarity" : "%.0f%% of the similarity",
                                100 * dimension.share())
                        + (Double.isNaN(dimension.stability())
                                ? ""
                                : String.format(
                                        Locale.ROOT,
                                        ", replication %.2f",
                                        Math.floor(100 * dimension.stability()) / 100))
                        + (dimension.isUnstable() ? ": does not replicate, so do not name it" : "");
            }
            return Math.round(100 * dimension.share()) + "% of the variance"
                    + (Double.isNaN(dimension.stability())
                            ? ""
                            : String.format(Locale.ROOT, ", stability %.2f", dimension.stability()))
                    + (dimension.isUnstable() ? ": too unsure to name" : "");
        }

        /** The strongest few of the links that chance does not explain, in words; perhaps none. */
        public String follows() {
            return links.stream()
                    .filter(Link::clear)
                    .sorted(Comparator.comparingDouble(link -> -Math.abs(link.correlation)))
                    .limit(MOST_NAMED)
                    .map(Link::toString)
                    .collect(Collectors.joining(", "));
        }
    }

    /**
     * How closely a dimension follows an attribute.
     *
     * @param correlation cross-validated
     * @param clear whether it is more than chance would give, among all the links that were tried
     */
    public record Link(String attribute, double correlation, boolean clear) {
        @Override
        public String toString() {
            return attribute
                    + String.format(Locale.ROOT, " (%.2f)", correlation).replace('-', '−');
        }
    }

    /** The columns have a value for each item. A column of classes gives an attribute for each class. */
    public static Reading of(String question, List<Dimension> dimensions, List<ItemLabel> columns) {
        Map<String, double[]> attributes = new LinkedHashMap<>();
        columns.stream().filter(ItemLabel::tellsItemsApart).forEach(column -> attributes.putAll(attributes(column)));
        int tries = attributes.size() * dimensions.size();
        List<Row> rows = new ArrayList<>();
        for (Dimension dimension : dimensions) {
            List<Link> links = new ArrayList<>();
            attributes.forEach((name, values) -> {
                AttributeFit fit = AttributeFit.of(List.of(dimension.scores()), values);
                links.add(new Link(name, fit.signedCorrelation(), fit.isClearAmong(tries)));
            });
            rows.add(new Row(dimension, links));
        }
        List<double[]> axes = dimensions.stream().map(Dimension::scores).toList();
        List<Link> together = new ArrayList<>();
        attributes.forEach((name, values) -> {
            AttributeFit fit = AttributeFit.of(axes, values);
            together.add(new Link(name, fit.correlation(), fit.isClearAmong(attributes.size())));
        });
        return new Reading(question, axes.get(0).length, rows, together);
    }

    private static Map<String, double[]> attributes(ItemLabel column) {
        if (column.holdsNumbers()) {
            return Map.of(column.name(), column.numbers());
        }
        Map<String, Long> counts = column.values().stream()
                .filter(value -> !value.isEmpty())
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        Map<String, double[]> classes = new LinkedHashMap<>();
        counts.forEach((name, count) -> {
            if (count >= SMALLEST_CLASS) {
                classes.put(
                        column.name() + " = " + name,
                        column.values().stream()
                                .mapToDouble(value -> value.isEmpty() ? Double.NaN : value.equals(name) ? 1 : 0)
                                .toArray());
            }
        });
        return classes;
    }

    public boolean isSparse() {
        return rows.get(0).dimension.sparse();
    }

    public String caption() {
        return (isSparse() ? ofWeights() : ofAxes())
                + (attributes.isEmpty()
                        ? ""
                        : " An attribute is named, with its leave-one-out correlation, where chance does not explain"
                                + " that (5%, Bonferroni).");
    }

    private String ofWeights() {
        long replicated =
                rows.stream().filter(row -> !row.dimension.isUnstable()).count();
        return "The sparse dimensions of the similarity of " + Figure.subject(items, question)
                + ", each with the items that weigh most on it. "
                + (Double.isNaN(rows.get(0).dimension.stability())
                        ? "Their replication was not measured."
                        : "Replication is the correlation between fits to two halves of the people (or of the trials, with fewer than four named people), by Spearman and Brown's formula. It is 0.8 or more for "
                                + replicated + " of these " + rows.size() + ".");
    }

    private String ofAxes() {
        double share = rows.stream().mapToDouble(row -> row.dimension.share()).sum();
        return "The principal axes of the similarity of " + Figure.subject(items, question)
                + ", with the items at both ends. "
                + (rows.size() == 1 ? "This one holds " : "These " + rows.size() + " hold ") + Math.round(100 * share)
                + "% of the variance."
                + (Double.isNaN(rows.get(0).dimension.stability())
                        ? ""
                        : " Stability is an axis's median correlation with its match in the posterior's draws.");
    }
}
