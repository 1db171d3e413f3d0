package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.columns.JudgmentCollector.Occasion;
import dev.opbn.datasets.internal.columns.TextColumns;
import dev.opbn.datasets.internal.schema.ReadOptions;
import dev.opbn.datasets.internal.schema.Roles;
import dev.opbn.datasets.internal.schema.Schema;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Row;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns of a file that say who answered what and how, whatever the layout of the answer. */
final class Occasions {
    /** What is said of a whole file: its question, and its annotator if its rows name none. */
    record Given(@Nullable String question, String annotator) {}

    private static final List<String> SIDES = List.of("left", "right");

    private final Header header;
    private final Given given;
    private final Participants people;
    private final boolean keepConduct;
    private final Map<String, Integer> roles = new LinkedHashMap<>();
    private final Map<String, Function<Row, String>> kept = new LinkedHashMap<>();
    private final int question;
    private final int annotator;

    Occasions(Schema file, Given given, ReadOptions options, Participants people) {
        this.people = people;
        header = file.rows().header();
        this.given = given;
        keepConduct = options.keepConduct;
        for (String role : Roles.OF_OCCASION) {
            int column = file.named().containsKey(role) ? file.named().getOrDefault(role, -1) : recognise(file, role);
            if (column >= 0) {
                roles.put(role, column);
            }
        }
        question = column(Roles.QUESTION);
        annotator = column(Roles.ANNOTATOR);
        for (String name : options.keepColumns) {
            if (!TextColumns.isQuestion(name) && !TextColumns.isAnnotator(name)) {
                valueIn(name).ifPresent(value -> kept.put(name, value));
            }
        }
    }

    private int recognise(Schema file, String role) {
        boolean conduct = role.equals(Roles.RESPONSE_TIME) || role.equals(Roles.SIDE);

        int column = header.findAll(Roles.names(role)).stream()
                .filter(found -> !file.named().containsValue(found))
                .findFirst()
                .orElse(-1);
        if (header.isRepeated(column) && (keepConduct || !conduct)) {
            throw new InputException(
                    file.source() + " has two columns named " + quote(header.name(column)) + ". Rename one.");
        }
        if (column < 0 && role.equals(Roles.RESPONSE_TIME)) {
            // PsychoPy names it after the component that took the answer.
            int[] times = IntStream.range(0, header.size())
                    .filter(i -> header.name(i).endsWith(".rt"))
                    .toArray();
            return times.length == 1 ? times[0] : -1;
        }
        return column;
    }

    /** -1 if the file has none. */
    int column(String role) {
        return roles.getOrDefault(role, -1);
    }

    Map<String, Integer> roles() {
        return roles;
    }

    Collection<Integer> keptColumns() {
        return kept.keySet().stream().map(header::findExactlyOrLoosely).toList();
    }

    private String question(Row row) {
        return given.question() != null ? given.question() : Cells.nameIn(row.cell(question));
    }

    private String annotator(Row row) {
        return annotator < 0 ? given.annotator() : Cells.nameIn(row.cell(annotator));
    }

    /** How to get a row's value in the column of this name, if there is one. */
    Optional<Function<Row, String>> valueIn(String name) {
        if (TextColumns.isQuestion(name) && (question >= 0 || given.question() != null)) {
            return Optional.of(this::question);
        }
        if (TextColumns.isAnnotator(name)
                && (annotator >= 0 || !given.annotator().isEmpty())) {
            return Optional.of(this::annotator);
        }
        int column = header.findExactlyOrLoosely(name);
        if (people.has(name)) {
            return Optional.of(row -> people.value(annotator(row), name, row, column));
        }
        return column < 0 ? Optional.empty() : Optional.of(row -> row.cell(column));
    }

    /** @param side 0 or 1 where the answer was a choice of left or right, else -1 */
    Occasion of(Row row, int side) {
        if (kept.isEmpty() && !keepConduct) {
            return new Occasion(question(row), annotator(row), Map.of());
        }
        Map<String, String> columns = new LinkedHashMap<>();
        if (keepConduct) {
            columns.put(Roles.RESPONSE_TIME, row.cell(column(Roles.RESPONSE_TIME)));
            columns.put(Roles.SIDE, side >= 0 ? SIDES.get(side) : row.cell(column(Roles.SIDE)));
        }
        kept.forEach((name, value) -> columns.put(name, value.apply(row)));
        return new Occasion(question(row), annotator(row), columns);
    }
}
