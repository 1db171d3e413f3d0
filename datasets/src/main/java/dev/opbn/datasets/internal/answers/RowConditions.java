package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.schema.ReadOptions;
import dev.opbn.datasets.internal.schema.Schema;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The rows that the user asked for, across all the files of one reading. It remembers what never matched. */
final class RowConditions {
    private static final int MOST_VALUES_REMEMBERED = 10_000;

    private final List<Condition> conditions = new ArrayList<>();

    RowConditions(ReadOptions options) {
        options.where.forEach((column, values) -> conditions.add(new Condition(column, values, true)));
        options.whereNot.forEach((column, values) -> conditions.add(new Condition(column, values, false)));
    }

    /** Which rows of one file to keep. A condition on a column that the file lacks keeps them all, with a note. */
    Predicate<Row> in(Schema file, Function<String, Optional<Function<Row, String>>> columns, List<String> notes) {
        List<Predicate<Row>> tests = new ArrayList<>();
        for (Condition condition : conditions) {
            Optional<Function<Row, String>> column = columns.apply(condition.column);
            if (column.isPresent()) {
                tests.add(condition.on(file.rows(), column.get()));
            } else {
                notes.add(file.source() + " has no column " + quote(condition.column) + ", so " + condition.name()
                        + " left it whole.");
            }
        }
        return row -> {
            boolean wanted = true;
            for (Predicate<Row> test : tests) {
                wanted &= test.test(row); // Each must see every row, to know which of its values occur.
            }
            return wanted;
        };
    }

    List<String> columns() {
        return conditions.stream().map(condition -> condition.column).toList();
    }

    /**
     * Notes on the values that no row had, to call when every file has been read.
     *
     * @throws InputException if no file had a condition's column
     */
    List<String> unmatched(String files) {
        List<String> notes = new ArrayList<>();
        for (Condition condition : conditions) {
            if (!condition.applied) {
                throw new InputException("There is no column " + quote(condition.column) + " in " + files + ", which "
                        + condition.name() + " names. Check its name against the header.");
            }
            List<String> absent = condition.values.stream()
                    .filter(value -> !condition.matched.contains(value))
                    .toList();
            if (!absent.isEmpty()) {
                notes.add("No row has " + Words.some(absent) + " in the column " + quote(condition.column) + ", as "
                        + condition.name() + " expects. It holds " + Words.some(condition.seen) + ".");
            }
        }
        return notes;
    }

    private static final class Condition {
        final String column;
        final Set<String> values;
        final boolean keeps;
        final Set<String> matched = new HashSet<>();
        final Set<String> seen = new LinkedHashSet<>();
        boolean applied;

        Condition(String column, Set<String> values, boolean keeps) {
            this.column = column;
            this.values = values;
            this.keeps = keeps;
        }

        String name() {
            return option(keeps ? "where" : "whereNot").toString();
        }

        Predicate<Row> on(RowSource rows, Function<Row, String> cellOf) {
            applied = true;
            Map<String, Boolean> verdicts = new HashMap<>();
            return row -> {
                String cell = cellOf.apply(row);
                Boolean verdict = verdicts.get(cell);
                if (verdict == null) {
                    verdict = matches(
                            cell,
                            key -> rows.anyMatch(
                                    other -> Cells.key(cellOf.apply(other)).equals(key)));
                    if (verdicts.size() < MOST_VALUES_REMEMBERED) {
                        verdicts.put(cell, verdict);
                        seen.add(cell);
                    }
                }
                return verdict == keeps;
            };
        }

        /** Letter case counts only where the value is in the file in the case given. */
        private boolean matches(String cell, Predicate<String> occurs) {
            String key = Cells.key(cell);
            List<String> found = values.stream()
                    .filter(value -> {
                        String wanted = Cells.key(value);
                        return wanted.equals(key)
                                || (wanted.isEmpty() && Cells.isMissing(cell))
                                || (wanted.equalsIgnoreCase(key) && !occurs.test(wanted));
                    })
                    .toList();
            matched.addAll(found);
            return !found.isEmpty();
        }
    }
}
