package dev.opbn.datasets.internal.io;

import java.util.regex.Pattern;

/**
 * The apostrophe that keeps a spreadsheet from running text as a formula. One that splits rows at semicolons or tabs
 * starts a cell after each, and after a line break, whatever the quotation marks say, so those places get one too.
 */
public final class FormulaGuard {
    private static final String CELL_START = "(?:^|(?<=[;\\t\\n])|(?<=\\r)(?!\\n))";

    /** Text that already looks guarded is guarded again, so that {@link #remove} always gives it back. */
    private static final String FORMULA = "(?=['\"\\x00-\\x20]*+[-=+@])";

    private static final Pattern UNGUARDED = Pattern.compile(CELL_START + FORMULA);
    private static final Pattern GUARDED = Pattern.compile(CELL_START + "'" + FORMULA);

    private FormulaGuard() {}

    public static String add(String text) {
        return UNGUARDED.matcher(text).replaceAll("'");
    }

    public static String remove(String cell) {
        return cell.indexOf('\'') < 0 ? cell : GUARDED.matcher(cell).replaceAll("");
    }
}
