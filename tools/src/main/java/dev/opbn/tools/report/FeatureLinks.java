package dev.opbn.tools.report;

import dev.opbn.Model;
import dev.opbn.datasets.Items;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The features of a table that go with one space: those in which an item is most like its neighbours there.
 *
 * @param question null where one distance serves every question
 * @param features the strongest first
 */
record FeatureLinks(@Nullable String question, List<Link> features) {
    private static final int SHOWN = 10;

    /** @param likeness the feature's correlation between items and their neighbours */
    record Link(String name, double likeness) {}

    /** Without the items, their decoded means stand in for them. Empty for images and for ids alone. */
    static List<FeatureLinks> of(Sources sources, Sample sample, List<Space> spaces) {
        Model model = sources.model();
        if (model.imageShape().isPresent() || (sources.inputs().isEmpty() && !model.canDecode())) {
            return List.of();
        }
        Items items = sources.inputs()
                .map(given -> given.select(sample.rows()))
                .orElseGet(() -> model.decode(sample.means()));
        float[][] rows = IntStream.range(0, items.size()).mapToObj(items::row).toArray(float[][]::new);
        List<String> names = model.featureNames().isEmpty()
                ? IntStream.range(0, items.width())
                        .mapToObj(column -> "column " + column)
                        .toList()
                : model.featureNames();
        return spaces.stream()
                .map(space -> new FeatureLinks(space.question(), strongest(names, rows, space.neighbors())))
                .filter(links -> !links.features().isEmpty())
                .toList();
    }

    static List<Link> strongest(List<String> names, float[][] rows, int[][] neighbors) {
        return IntStream.range(0, names.size())
                .mapToObj(column -> new Link(names.get(column), likeness(rows, column, neighbors)))
                .filter(link -> link.likeness() > 0)
                .sorted(Comparator.comparingDouble(Link::likeness).reversed())
                .limit(SHOWN)
                .toList();
    }

    /** One less Geary's C: 1 if neighbours are equal, 0 if they differ as any two items do, NaN for a constant. */
    private static double likeness(float[][] rows, int column, int[][] neighbors) {
        double squares = 0;
        int pairs = 0;
        for (int item = 0; item < rows.length; item++) {
            for (int neighbor : neighbors[item]) {
                double gap = (double) rows[item][column] - rows[neighbor][column];
                if (!Double.isNaN(gap)) {
                    squares += gap * gap;
                    pairs++;
                }
            }
        }
        return 1 - squares / pairs / (2 * Points.variance(rows, column));
    }
}
