package dev.opbn.datasets.internal.table;

/** The apostrophe that keeps a spreadsheet from running text as a formula. */
public final class FormulaGuard {
    private FormulaGuard() {}

    public static String add(String text) {
        return needsGuard(text) ? "'" + text : text;
    }

    static String remove(String cell) {
        return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
    }

    /** Text that already looks guarded is guarded again, so that {@link #remove} always gives it back. */
    private static boolean needsGuard(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '\'' && c > ' ') {
                return "=+-@".indexOf(c) >= 0;
            }
        }
        return false;
    }
}
