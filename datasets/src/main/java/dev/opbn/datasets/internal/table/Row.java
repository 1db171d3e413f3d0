package dev.opbn.datasets.internal.table;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The trimmed cells of one row, and where it is.
 *
 * @param unit what {@code line} counts: lines from 1, or an array's rows from 0
 */
public record Row(Path file, String unit, long line, List<String> cells) {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s;,|]+");

    public int size() {
        return cells.size();
    }

    /** Empty past the row's end, and for column -1, which is how an absent column is numbered. */
    public String cell(int column) {
        return column < 0 || column >= cells.size() ? "" : cells.get(column);
    }

    /** A cell that must name an item. */
    public String id(int column, String columnName) {
        String id = cell(column);
        if (id.isEmpty()) {
            throw problem("the " + quote(columnName) + " cell is empty. Fill it in, or remove the row.");
        }
        if (hasLineBreak(id)) {
            throw problem("the id " + quote(id) + " runs over several lines. Close its quotation mark.");
        }
        return id;
    }

    /** On text as short as an id, one plain loop is quicker than two calls of {@code indexOf}. */
    private static boolean hasLineBreak(String id) {
        for (int i = 0; i < id.length(); i++) {
            if (id.charAt(i) == '\n' || id.charAt(i) == '\r') {
                return true;
            }
        }
        return false;
    }

    /** A copy with one cell changed. */
    public Row with(int column, String cell) {
        List<String> changed = new ArrayList<>(cells);
        changed.set(column, cell);
        return holding(changed);
    }

    /** A copy cut or padded to this many cells. */
    public Row resized(int width) {
        return holding(IntStream.range(0, width).mapToObj(this::cell).toList());
    }

    /** Other cells at the same place. */
    public Row holding(List<String> others) {
        return new Row(file, unit, line, others);
    }

    public boolean isComment() {
        return cell(0).equals("#") || cell(0).startsWith("# ") || cell(0).startsWith("% ") || cell(0).equals("%");
    }

    /** The row split at every common separator, without the mark of a comment. */
    public List<String> words() {
        return SEPARATORS
                .splitAsStream(String.join(" ", cells).replaceFirst("^[#%]+", ""))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    public String place() {
        return file + ", " + unit + " " + line;
    }

    public InputException problem(String message) {
        return new InputException(place() + ": " + message);
    }

    public List<String> filledCells() {
        return cells.subList(0, filledWidth());
    }

    /** The number of cells up to the last that is not empty. */
    public int filledWidth() {
        int width = size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }
}
