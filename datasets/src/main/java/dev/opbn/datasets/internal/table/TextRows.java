package dev.opbn.datasets.internal.table;

import dev.opbn.datasets.internal.Limits;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Any table with a header, as text. It is read as leniently as judgments are, and held whole in memory. Immutable. */
public final class TextRows {
    private final Header header;
    private final List<Row> rows = new ArrayList<>();

    private TextRows(Table table) {
        header = table.header();
        for (Row row = table.next(); row != null; row = table.next()) {
            rows.add(row);
        }
    }

    /** The header is the first row below any titles. */
    public static TextRows read(Path path) {
        return read(path, null);
    }

    public static TextRows read(Path path, @Nullable Charset encoding) {
        try (Table table = Table.open(TableFile.of(path, encoding), (header, below) -> false)
                .withFirstRowAsHeader()) {
            return Limits.withinHeap(path, () -> new TextRows(table));
        }
    }

    public List<String> columns() {
        return header.names();
    }

    /** The column of this name, in any letter case and whatever joins its words; else -1. */
    public int find(String column) {
        return header.findExactlyOrLoosely(column);
    }

    public int size() {
        return rows.size();
    }

    public Row row(int row) {
        return rows.get(row);
    }

    /** Empty for column -1. */
    public String cell(int row, int column) {
        return rows.get(row).cell(column);
    }

    /** The row's file and line, for messages. */
    public String place(int row) {
        return rows.get(row).place();
    }
}
