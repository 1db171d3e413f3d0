package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.internal.columns.SkippedRows;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.Table;
import dev.opbn.datasets.internal.table.TableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads a table of triplets that could be asked. */
public final class CandidateFile {
    private static final List<String> ROLES = List.of(Roles.ANCHOR, "left", "right");
    private static final List<String> NAMES = List.of(
            Roles.names(Roles.ANCHOR),
            Roles.names("left") + "|" + Roles.names("closer"),
            Roles.names("right") + "|" + Roles.names("farther"));

    @FunctionalInterface
    public interface Sink {
        /** The question is empty if the row names none. */
        void add(Row row, String question, List<String> items);
    }

    private CandidateFile() {}

    /** Returns the notes on what was skipped. */
    public static List<String> read(Path path, Sink sink) {
        Table table = open(path);
        Binding binding = new Binding(
                Layout.ORDERED, ROLES, NAMES.stream().map(table.header()::find).toList());
        MissingItems missing = new MissingItems(table.rows(), binding, id -> false);
        int question = table.header().find(Roles.QUESTION);
        SkippedRows incomplete = new SkippedRows("with an item missing");
        table.rows().forEach(row -> {
            if (table.isShort(row)) {
                throw table.tooShort(row);
            }
            if (binding.columns().stream().map(row::cell).anyMatch(missing::isMissing)) {
                incomplete.add(row::place);
            } else {
                List<String> items = binding.columns().stream()
                        .map(column -> row.id(column, table.header().name(column)))
                        .toList();
                sink.add(row, Cells.composed(Cells.nameIn(row.cell(question))), items);
            }
        });
        return Stream.of(
                        table.notes(),
                        missing.notes(),
                        incomplete.note().stream().toList())
                .flatMap(List::stream)
                .toList();
    }

    private static Table open(Path path) {

        Table table = Table.open(
                TableFile.of(path, null), (header, below) -> NAMES.stream().allMatch(names -> header.find(names) >= 0));
        if (table.hasHeaderRow()) {
            return table;
        }
        FirstRow first = new FirstRow(table);
        if (table.usualWidth() != ROLES.size() || first.isHeader() || first.mayBePandasHeader()) {
            Row row = table.sample().get(0);
            throw row.problem(
                    "found " + Words.some(row.cells()) + ". Start the file with the header anchor,left,right.");
        }
        return table.named(ROLES);
    }
}
