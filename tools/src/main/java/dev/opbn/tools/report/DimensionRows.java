package dev.opbn.tools.report;

import dev.opbn.analysis.Dimension;
import dev.opbn.analysis.Dimensions;
import dev.opbn.tools.figures.dimensions.Reading;
import dev.opbn.tools.figures.draw.ItemLabel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code opbn dimensions} says of one of the model's distances.
 *
 * @param question null where one distance serves every question
 */
record DimensionRows(@Nullable String question, List<Row> rows, String caption) {
    private static final int PICTURES_AT_AN_END = 6;

    /** The items at its ends are by position among the mapped ones, the most extreme first. */
    record Row(int number, String facts, String follows, boolean unsure, List<Integer> lowest, List<Integer> highest) {}

    static List<DimensionRows> all(Sources sources, MappedItems mapped, List<ItemLabel> labels) {
        return sources.mappedQuestions().stream()
                .filter(question -> Dimensions.exist(mapped.embedding(), question))
                .map(question -> Reading.of(question, leading(sources, mapped, question), labels))
                .map(reading -> new DimensionRows(
                        sources.hasSubspaces() ? reading.question() : null,
                        reading.rows().stream().map(DimensionRows::row).toList(),
                        reading.caption()))
                .toList();
    }

    private static List<Dimension> leading(Sources sources, MappedItems mapped, String question) {
        return Dimensions.of(sources.model(), mapped.embedding(), question).leading().stream()
                .map(dimension -> dimension.select(mapped.rows()))
                .toList();
    }

    private static Row row(Reading.Row row) {
        Dimension dimension = row.dimension();
        return new Row(
                dimension.number(),
                row.facts(),
                row.follows(),
                dimension.isUnstable(),
                dimension.lowest(PICTURES_AT_AN_END),
                dimension.highest(dimension.sparse() ? 2 * PICTURES_AT_AN_END : PICTURES_AT_AN_END));
    }
}
