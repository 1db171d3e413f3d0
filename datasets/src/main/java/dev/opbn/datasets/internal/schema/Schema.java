package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.Table;
import dev.opbn.datasets.internal.table.TableFile;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a file's cells hold. Whether it is a table, an array, a matrix or a wide table, it is from here on rows of one
 * answer each, under a header.
 *
 * @param named the columns whose roles are settled already
 * @param table the table that the rows are lines of, if they are
 * @param separator which says something of the decimal mark
 */
public record Schema(
        TableFile source,
        Form form,
        RowSource rows,
        Map<String, Integer> named,
        @Nullable Table table,
        char separator,
        List<String> notes) {
    public enum Form {
        /** Under the file's own header. */
        HEADED,
        /** Under roles that the user listed, or that three bare columns have. */
        LISTED,
        /** Unfolded from a table with many answers in a row. */
        WIDE,
        /** One sort, with a column for each pile. */
        PILES,
        MATRIX,
        /** A matrix whose ids are the positions of its rows, from 0. */
        BARE_MATRIX
    }

    static Schema of(Table table, Form form, RowSource rows, Map<String, Integer> named, List<String> notes) {
        return new Schema(table.file(), form, rows, named, table, table.separator(), notes);
    }

    /** Of rows that were made from the file's own. */
    static Schema derived(TableFile source, Form form, RowSource rows, List<String> notes) {
        return new Schema(source, form, rows, Map.of(), null, ',', notes);
    }

    Schema naming(Map<String, Integer> roles) {
        return new Schema(source, form, rows, roles, table, separator, notes);
    }

    /**
     * Settles which columns hold the answers of these rows, and how their choices are written.
     *
     * @param layouts those that the rows may have: all, or those of one kind in a file of several
     * @param outside the columns that have another use
     */
    public AnswerReader settle(RowSource some, List<Layout> layouts, Set<Integer> outside, ReadOptions options) {
        Header header = rows.header();
        List<Binding> bindings = Binding.all(header, named, layouts);
        if (bindings.isEmpty()) {
            throw Advice.refusal(source.toString(), new Survey(header.names(), some), named);
        }
        Binding binding = Rivals.settle(this, some, bindings, options);
        Set<Integer> used = new HashSet<>(outside);
        bindings.forEach(rival -> used.addAll(rival.columns()));
        Arrays.stream(Layout.values())
                .filter(other -> !layouts.contains(other))
                .flatMap(other -> Binding.all(header, named, List.of(other)).stream())
                .forEach(other -> used.addAll(other.columns()));
        Leftovers.check(this, some, binding, used, options);
        return new AnswerReader(this, some, binding, options);
    }

    public boolean isMatrix() {
        return form == Form.MATRIX || form == Form.BARE_MATRIX;
    }

    /** Whether several such files are several people. */
    public boolean isOnePersons() {
        return isMatrix() || form == Form.PILES;
    }
}
