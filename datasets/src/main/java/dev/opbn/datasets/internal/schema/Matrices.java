package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import dev.opbn.datasets.Doubt;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.RatingScale;
import dev.opbn.datasets.internal.io.OptionHint;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.InputFormat;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.TableFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The matrices of one file, which it turns into rows of a pair and its rating. */
final class Matrices {
    /** One matrix, its values in the columns beside it, and the line on which each of its rows stands. */
    private record Entry(SquareMatrix matrix, List<String> beside, IntToLongFunction lineOfRow) {}

    private static final int FEWEST_TO_JUDGE = 6;

    private final TableFile path;
    private final String unit;
    private final List<String> columnsBeside;
    private final List<Entry> entries = new ArrayList<>();

    /** @param unit as {@link Row} has it */
    Matrices(TableFile path, String unit, List<String> columnsBeside) {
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

    Schema asRows(Schema.Form form, ReadOptions options, List<String> notes) {
        for (Entry entry : entries) {
            if (entry.matrix().clearZeroTriangle()) {
                notes.add(path + ": one triangle of the matrix is all zeros, and was taken to be empty.");
            }
        }
        double[] codes =
                options.missing.stream().mapToDouble(Numbers::valueOrNaN).toArray();
        entries.forEach(entry -> entry.matrix().clear(codes));
        List<MatrixEvidence> evidence =
                entries.stream().map(entry -> entry.matrix().evidence()).toList();
        requireSomeSymmetry(evidence, form, options);
        Optional<RatingScale> fitting = fitting(evidence);
        RatingCodes.refuseAny(path, ratings(), options);
        RatingScale scale = options.ratings != null ? options.ratings : scaleByDiagonals(fitting, notes);
        if (fitting.isPresent() && fitting.get() != scale) {
            notes.add(path + ": the matrix fits a space far better the other way round. Check " + option("ratings")
                    + ".");
        }
        judgeZeros(evidence, scale, options, notes);

        Header header = new Header(Stream.concat(Stream.of("a", "b", role(scale)), columnsBeside.stream())
                .toList());
        RowSource rows = new RowSource(header, visitor -> {
            for (Entry entry : entries) {
                if (!entry.matrix().visitRatings((a, b, value) -> visitor.test(row(entry, a, b, value)))) {
                    return;
                }
            }
        });
        return Schema.derived(path, form, rows, notes);
    }

    private static String role(RatingScale scale) {
        return scale == RatingScale.SIMILARITY ? Roles.SIMILARITY : Roles.DISSIMILARITY;
    }

    private DoubleStream ratings() {
        return entries.stream().flatMapToDouble(entry -> entry.matrix().offDiagonal());
    }

    /** The fewer the pairs, the more two unrelated triangles can correlate by chance. */
    private void requireSomeSymmetry(List<MatrixEvidence> evidence, Schema.Form form, ReadOptions options) {
        int size = evidence.get(0).size();
        double symmetry = evidence.stream()
                .mapToDouble(MatrixEvidence::symmetry)
                .filter(Double::isFinite)
                .average()
                .orElse(1);
        if (symmetry < Math.max(0.2, Math.min(0.5, 3 / (size * Math.sqrt(evidence.size()))))
                && !options.accepted.contains(Doubt.ASYMMETRY)) {
            boolean mayBePlaces = form == Schema.Form.BARE_MATRIX
                    && size % 2 == 0
                    && InputFormat.of(path.path()) != InputFormat.ARRAY;
            throw new InputException(
                    path + " is a square of numbers, but has no symmetry, so it does not look like a matrix of ratings."
                            + (mayBePlaces ? " " + WideAdvice.onPlaces(false) : "")
                            + " If it is a matrix, add " + ReadOptions.accepting(Doubt.ASYMMETRY) + ".");
        }
    }

    /** The direction in which the numbers fit a space far better, if there is one. Few items cannot give much evidence. */
    private static Optional<RatingScale> fitting(List<MatrixEvidence> evidence) {
        int size = evidence.get(0).size();
        double errors = size < FEWEST_TO_JUDGE
                ? 0
                : evidence.stream().mapToDouble(MatrixEvidence::transitivity).sum() / Math.sqrt(evidence.size());
        return Math.abs(errors) < Math.min(3, size / 5.0)
                ? Optional.empty()
                : Optional.of(errors > 0 ? RatingScale.SIMILARITY : RatingScale.DISSIMILARITY);
    }

    private RatingScale scaleByDiagonals(Optional<RatingScale> fitting, List<String> notes) {
        List<Optional<RatingScale>> scales =
                entries.stream().map(entry -> entry.matrix().scale()).distinct().toList();
        Optional<RatingScale> shown = scales.size() == 1 ? scales.get(0) : Optional.empty();
        RatingScale likelier = fitting.or(() -> shown).orElse(RatingScale.SIMILARITY);
        boolean similar = likelier == RatingScale.SIMILARITY;
        String meaning = similar ? "more alike" : "less alike";
        OptionHint other = option("ratings", similar ? Roles.DISSIMILARITY : Roles.SIMILARITY);
        if (!shown.equals(Optional.of(likelier))) {
            throw new InputException(path + " is a matrix whose diagonal "
                    + (shown.isEmpty()
                            ? "does not show whether larger means more alike."
                            : "says that larger means " + (similar ? "less" : "more") + " alike.")
                    + (fitting.isPresent()
                            ? " Its numbers fit a space far better if larger means " + meaning + "."
                            : "")
                    + " If larger means " + meaning + ", add " + option("ratings", role(likelier)) + ", and if not, "
                    + other + ".");
        }
        notes.add(path + ": the matrix's diagonal holds its " + (similar ? "largest" : "smallest")
                + " values, so larger was taken to mean " + meaning + ". If not, add " + other + ".");
        return likelier;
    }

    /** Many programs leave a zero where a pair was not rated. */
    private void judgeZeros(List<MatrixEvidence> evidence, RatingScale scale, ReadOptions options, List<String> notes) {
        if (options.accepted.contains(Doubt.CODES)
                || ratings().noneMatch(value -> value == 0)
                || ratings().distinct().limit(3).count() < 3) {
            return;
        }
        double likeness = evidence.stream()
                .mapToDouble(MatrixEvidence::likenessAtZero)
                .filter(Double::isFinite)
                .average()
                .orElse(1);
        if (scale == RatingScale.DISSIMILARITY && likeness < 0.2 && ratings().allMatch(value -> value >= 0)) {
            throw RatingCodes.refusal(
                    path + " has 0 for pairs whose other ratings show that they are not alike.", List.of("0"), options);
        }
        notes.add(path + ": zeros off the diagonal were read as ratings. If they mean no answer, add "
                + options.missingHint(List.of("0")) + ".");
    }

    private Row row(Entry entry, int a, int b, double value) {
        List<String> ids = entry.matrix().ids();
        List<String> cells = new ArrayList<>(List.of(ids.get(a), ids.get(b), Numbers.text(value)));
        cells.addAll(entry.beside());
        return new Row(path.path(), unit, entry.lineOfRow().applyAsLong(a), cells);
    }
}
