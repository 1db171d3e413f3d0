package dev.opbn.datasets.internal.columns;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The columns of judgments that hold text other than ids.
 *
 * @param piles the names of a sort's piles, with {@link #BETWEEN_PILES} between them
 */
public record TextColumns(TextColumn question, TextColumn annotator, TextColumn piles, Map<String, TextColumn> kept) {
    static final String BETWEEN_PILES = "\0";

    public static final String QUESTION = "question";
    public static final String ANNOTATOR = "annotator";
    public static final String RESPONSE_TIME = "response_time";
    public static final String SIDE = "side";

    public static boolean isQuestion(String name) {
        return Header.key(name).equals(QUESTION);
    }

    public static boolean isAnnotator(String name) {
        return Header.key(name).equals(ANNOTATOR);
    }

    /** Every column that is there, by name. */
    public Map<String, TextColumn> all() {
        Map<String, TextColumn> all = new LinkedHashMap<>();
        all.put(QUESTION, question);
        if (!annotator.values().isEmpty()) {
            all.put(ANNOTATOR, annotator);
        }
        all.putAll(kept);
        return all;
    }

    public Optional<TextColumn> find(String name) {
        return all().entrySet().stream()
                .filter(entry -> Header.key(entry.getKey()).equals(Header.key(name)))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** A row's text in the kept column of exactly this name; empty if there is none. */
    public String kept(String name, int row) {
        TextColumn column = kept.get(name);
        return column == null ? "" : column.text(row);
    }

    /** Empty if the pile has none. */
    public String pileName(int row, int pile) {
        String[] names = piles.text(row).split(BETWEEN_PILES, -1);
        return pile < names.length ? names[pile] : "";
    }

    /** Letter case counts only where the value is there in the case given. */
    public IntPredicate rowsWhere(String name, String value) {
        TextColumn column = find(name)
                .orElseThrow(() -> new InputException("The judgments have no column " + quote(name) + ". Choose from "
                        + Words.some(all().keySet()) + ", or keep that column when reading them."));
        List<String> keys = column.values().stream().map(Cells::key).toList();
        String wanted = Cells.key(value);
        Predicate<String> matches = keys.contains(wanted) ? wanted::equals : wanted::equalsIgnoreCase;
        return row -> matches.test(column.code(row) < 0 ? "" : keys.get(column.code(row)));
    }

    TextColumns select(int[] rows) {
        return map(column -> column.select(rows), piles.select(rows));
    }

    /** With each column's list of values replaced. */
    public TextColumns renamed(UnaryOperator<List<String>> newNames) {
        return map(column -> column.renamed(newNames), piles);
    }

    private TextColumns map(UnaryOperator<TextColumn> change, TextColumn newPiles) {
        Map<String, TextColumn> changed = new LinkedHashMap<>();
        kept.forEach((name, column) -> changed.put(name, change.apply(column)));
        return new TextColumns(change.apply(question), change.apply(annotator), newPiles, changed);
    }

    TextColumns plus(TextColumns other) {
        Map<String, TextColumn> both = new LinkedHashMap<>();
        Stream.concat(kept.keySet().stream(), other.kept.keySet().stream())
                .forEach(name ->
                        both.computeIfAbsent(name, absent -> orBlank(name).plus(other.orBlank(name))));
        return new TextColumns(
                question.plus(other.question), annotator.plus(other.annotator), piles.plus(other.piles), both);
    }

    private TextColumn orBlank(String name) {
        return find(name).orElseGet(() -> TextColumn.blank(question.codes().size()));
    }
}
