package dev.opbn.datasets.internal.table;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a table is: in a text file, or on one sheet of a workbook.
 *
 * @param encoding of text with no byte-order mark; null where the user has no option for it, and it is UTF-8
 * @param sheet empty for a text file
 */
public record TableFile(Path path, @Nullable Charset encoding, String sheet) {
    /** On a tie the earlier wins: a comma may be a decimal mark, and a space may be part of a name. */
    private static final String SEPARATORS = "\t;,| ";

    /** A text file, or a workbook's only sheet. */
    public static TableFile of(Path path, @Nullable Charset encoding) {
        List<TableFile> all = all(path, encoding);
        if (all.size() > 1) {
            throw new InputException(path + " has the sheets " + Words.some(sheets(all))
                    + ". Save the one that is meant in a file of its own.");
        }
        return all.get(0);
    }

    /** A text file, or each sheet of a workbook that is shown and holds anything. */
    public static List<TableFile> all(Path path, @Nullable Charset encoding) {
        return switch (InputFormat.of(path)) {
            case TEXT -> List.of(new TableFile(path, encoding, ""));
            case WORKBOOK ->
                Workbook.filledSheets(path).stream()
                        .map(sheet -> new TableFile(path, encoding, sheet))
                        .toList();
            case ARRAY, IMAGES ->
                throw new InputException(path + " is not a table. Give a CSV or plain text file, or a workbook.");
        };
    }

    /** Those of these sheets that a workbook has, which must be at least one. */
    public static List<TableFile> named(Path workbook, List<String> sheets) {
        return Workbook.sheetsAmong(workbook, sheets).stream()
                .map(sheet -> new TableFile(workbook, null, sheet))
                .toList();
    }

    public static List<String> sheets(List<TableFile> files) {
        return files.stream().map(TableFile::sheet).toList();
    }

    public boolean isSheet() {
        return !sheet.isEmpty();
    }

    /** Those that are worth trying. A sheet's cells are apart already, and its numbers are written as in a CSV file. */
    public String separators() {
        return isSheet() ? "," : SEPARATORS;
    }

    @Override
    public String toString() {
        return isSheet() ? path + ", sheet " + quote(sheet) : path.toString();
    }
}
