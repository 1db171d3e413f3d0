package dev.opbn.internal.fit;

import dev.opbn.datasets.Ids;
import dev.opbn.internal.model.paper.Axis;
import dev.opbn.internal.model.paper.Weights;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.trials.ResponseScale;
import dev.opbn.internal.trials.Vocabulary;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;

/** Starts a fit at an older model. Rows are matched by name; a new item, question or person starts afresh. */
public final class WarmStart {
    private WarmStart() {}

    public static void copy(Trained older, Ids ids, Fit fit) {
        Map<Axis, int[]> olderRows = new EnumMap<>(Axis.class);
        for (Weights.Entry entry : fit.weights().entries()) {
            FMatrixRMaj from = older.weights().get(entry.name());
            FMatrixRMaj to = entry.parameter().value();
            int[] rows = entry.axis() == Axis.FIXED
                    ? IntStream.range(0, to.numRows).toArray()
                    : olderRows.computeIfAbsent(
                            entry.axis(),
                            axis -> positions(
                                    names(axis, ids, fit.data().vocabulary()),
                                    names(axis, older.ids(), older.vocabulary())));
            for (int row = 0; row < rows.length && from != null; row++) {
                for (int column = 0; column < to.numCols && rows[row] >= 0; column++) {
                    to.set(row, column, from.get(rows[row], column));
                }
            }
        }
    }

    private static int[] positions(List<?> names, List<?> among) {
        Map<Object, Integer> positions = new HashMap<>();
        IntStream.range(0, among.size()).forEach(position -> positions.put(among.get(position), position));
        return names.stream().mapToInt(name -> positions.getOrDefault(name, -1)).toArray();
    }

    private static List<?> names(Axis axis, Ids ids, Vocabulary vocabulary) {
        return switch (axis) {
            case FIXED -> List.of();
            case ITEMS -> ids;
            case QUESTIONS -> vocabulary.questions();
            case CELLS ->
                vocabulary.cells().stream()
                        .map(cell -> List.of(
                                vocabulary.questions().get(cell.question()),
                                cell.group() < 0 ? "" : vocabulary.groups().get(cell.group())))
                        .toList();
            case ANNOTATORS ->
                Stream.concat(Stream.of(""), vocabulary.annotators().stream()).toList();
            case RATING_SCALES ->
                vocabulary.scales().all().stream().map(ResponseScale::owner).toList();
        };
    }
}
