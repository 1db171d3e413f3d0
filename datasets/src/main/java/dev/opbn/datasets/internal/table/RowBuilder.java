package dev.opbn.datasets.internal.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.io.FormulaGuard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes rows of trimmed cells straight from the parser's buffer, which saves a copy of each. */
final class RowBuilder extends AbstractBaseCsvCallbackHandler<Row> {
    private final Path path;

    /** Where spaces separate, a run of them is one separator. */
    private final boolean keepsEmptyCells;

    private List<String> cells = new ArrayList<>();
    private int characters;
    private boolean undecodable;

    RowBuilder(Path path, char separator) {
        this.path = path;
        keepsEmptyCells = separator != ' ';
    }

    @Override
    protected void handleBegin(long startingLineNumber) {
        cells = new ArrayList<>(cells.size());
        characters = 0;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        characters += length;
        if (index >= Limits.TABLE_COLUMNS || characters > Limits.ROW_CHARACTERS) {
            throw new CsvParseException("The row is past a limit");
        }
        for (int i = offset; i < offset + length; i++) {
            undecodable |= buffer[i] == '\uFFFD' || buffer[i] == '\0';
        }
        String cell = trimmed(buffer, offset, offset + length);
        if (!cell.isEmpty() || keepsEmptyCells) {
            cells.add(cell);
        }
    }

    static String trimmed(char[] buffer, int from, int to) {
        int start = from;
        int end = to;
        while (start < end && isPadding(buffer[start])) {
            start++;
        }
        while (start < end && isPadding(buffer[end - 1])) {
            end--;
        }
        return FormulaGuard.remove(new String(buffer, start, end - start));
    }

    /** More than {@link String#strip} takes: no-break and zero-width spaces, and the marks of files joined together. */
    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= '\u00A0' && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
    }

    @Override
    protected Row buildRecord() {
        return new Row(path, "line", getStartingLineNumber(), cells);
    }

    /** Whether a row so far has held bytes that are no text. */
    boolean metUndecodable() {
        return undecodable;
    }
}
