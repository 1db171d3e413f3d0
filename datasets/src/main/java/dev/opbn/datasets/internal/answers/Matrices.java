package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import dev.opbn.datasets.RatingScale;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The matrices of one file, which it turns into rows of a pair and its rating. */
final class Matrices {
    /** One matrix, its values in the columns beside it, and the line on which each of its rows stands. */
    private record Entry(SquareMatrix matrix, List<String> beside, IntToLongFunction lineOfRow) {}

    private final Path path;
    private final String unit;
    private final List<String> columnsBeside;
    private final List<Entry> entries = new ArrayList<>();

    /** @param unit as {@link Row} has it */
    Matrices(Path path, String unit, List<String> columnsBeside) {
        this.path = path;
        this.unit = unit;
        this.columnsBeside = columnsBeside;
    }

    static List<String> positions(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }

    void add(SquareMatrix matrix, List<String> beside, IntToLongFunction lineOfRow) {
        entries.add(new Entry(matrix, beside, lineOfRow));
    }

    AnswerFile asRows(AnswerFile.Form form, ReadOptions options, List<String> notes) {
        for (Entry entry : entries) {
            if (entry.matrix().clearZeroTriangle()) {
                notes.add(path + ": one triangle of the matrix is all zeros, and was taken to be empty.");
            }
        }
        RatingScale scale = options.ratings != null ? options.ratings : scaleByDiagonals(notes);
        String role = scale == RatingScale.SIMILARITY ? Roles.SIMILARITY : Roles.DISSIMILARITY;
        Header header = new Header(
                Stream.concat(Stream.of("a", "b", role), columnsBeside.stream()).toList());
        RowSource rows = new RowSource(header, visitor -> {
            for (Entry entry : entries) {
                if (!entry.matrix().visitRatings((a, b, value) -> visitor.test(row(entry, a, b, value)))) {
                    return;
                }
            }
        });
        return new AnswerFile(path, form, rows, Map.of(), null, notes);
    }

    private RatingScale scaleByDiagonals(List<String> notes) {
        List<Optional<RatingScale>> scales =
                entries.stream().map(entry -> entry.matrix().scale()).distinct().toList();
        if (scales.size() != 1 || scales.get(0).isEmpty()) {
            throw SquareMatrix.scaleInDoubt(path);
        }
        RatingScale scale = scales.get(0).get();
        boolean similar = scale == RatingScale.SIMILARITY;
        notes.add(path + ": the matrix's diagonal holds its " + (similar ? "largest" : "smallest")
                + " values, so larger was taken to mean " + (similar ? "more" : "less") + " alike. If not, add "
                + option("ratings", similar ? Roles.DISSIMILARITY : Roles.SIMILARITY) + ".");
        return scale;
    }

    private Row row(Entry entry, int a, int b, double value) {
        List<String> ids = entry.matrix().ids();
        List<String> cells = new ArrayList<>(List.of(ids.get(a), ids.get(b), Numbers.text(value)));
        cells.addAll(entry.beside());
        return new Row(path, unit, entry.lineOfRow().applyAsLong(a), cells);
    }
}
