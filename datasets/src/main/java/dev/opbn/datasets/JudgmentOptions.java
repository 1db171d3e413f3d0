package dev.opbn.datasets;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How to read {@link Judgments}. Each method returns a changed copy. */
public final class JudgmentOptions {
    private static final JudgmentOptions DEFAULTS = new JudgmentOptions(List.of(), false, null, List.of());

    final List<String> columns;
    final boolean oneBased;
    final @Nullable Path ids;
    final List<String> keepColumns;

    private JudgmentOptions(List<String> columns, boolean oneBased, @Nullable Path ids, List<String> keepColumns) {
        this.columns = columns;
        this.oneBased = oneBased;
        this.ids = ids;
        this.keepColumns = keepColumns;
    }

    public static JudgmentOptions defaults() {
        return DEFAULTS;
    }

    /** Names every column, in order, of files without a known header: {@code anchor, farther, closer}, say. */
    public JudgmentOptions columns(List<String> names) {
        return new JudgmentOptions(names.stream().map(String::strip).toList(), oneBased, ids, keepColumns);
    }

    /** Says that the ids are numbers counted from 1, and has each lowered by one. */
    public JudgmentOptions oneBased(boolean countsFromOne) {
        return new JudgmentOptions(columns, countsFromOne, ids, keepColumns);
    }

    /** A file of names, a line each, for judgments that have only numbers: 0 is the first name. */
    public JudgmentOptions ids(Path file) {
        return new JudgmentOptions(columns, oneBased, file, keepColumns);
    }

    /** Keeps these columns for {@link Judgments#column}. Each must be in at least one of the files. */
    public JudgmentOptions keepColumns(List<String> names) {
        return new JudgmentOptions(columns, oneBased, ids, List.copyOf(names));
    }
}
