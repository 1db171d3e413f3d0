package dev.opbn.datasets;

import dev.opbn.datasets.internal.schema.ColumnNames;
import dev.opbn.datasets.internal.schema.ReadOptions;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How to read {@link Judgments}. Each method returns a changed copy. */
public final class JudgmentOptions {
    private static final JudgmentOptions DEFAULTS = new JudgmentOptions(new ReadOptions());

    final ReadOptions values;

    private JudgmentOptions(ReadOptions values) {
        this.values = values;
    }

    public static JudgmentOptions defaults() {
        return DEFAULTS;
    }

    private JudgmentOptions with(Consumer<ReadOptions> change) {
        ReadOptions copy = new ReadOptions(values);
        change.accept(copy);
        return new JudgmentOptions(copy);
    }

    /**
     * Says what the columns are. Either each entry is {@code role=name}, as in {@code anchor=probe}, which overrides
     * what the header would suggest; or the list has a role for every column, in order, of files without a known header:
     * {@code anchor, farther, closer}, say. A name may be a position such as {@code @1}, and in a wide table a range
     * such as {@code pile=J1..J9}.
     */
    public JudgmentOptions columns(List<String> names) {
        return with(options -> options.columns = ColumnNames.parse(names));
    }

    /**
     * Says how a choice is written: the codes for left and right, such as {@code f, j}, or for the three places of an
     * odd-one-out trial. The one word {@code counts} says that a number counts votes: for left if it is positive, and for
     * right if it is negative.
     */
    public JudgmentOptions choiceCodes(String... codes) {
        return with(options -> options.setChoiceCodes(List.of(codes)));
    }

    /** Says what larger numbers mean in a matrix, and in ratings whose header does not. */
    public JudgmentOptions ratings(RatingScale scale) {
        return with(options -> options.ratings = scale);
    }

    /**
     * Keeps only the rows that have this value in this column. Of several values for one column, a row needs one.
     * {@code question} and {@code annotator} mean those columns, whatever a file calls them.
     */
    public JudgmentOptions where(String column, String value) {
        return with(options -> options.where = ReadOptions.plus(options.where, column, value));
    }

    /** Leaves out the rows that have this value in this column. */
    public JudgmentOptions whereNot(String column, String value) {
        return with(options -> options.whereNot = ReadOptions.plus(options.whereNot, column, value));
    }

    /** The encoding of text files that have no byte-order mark. The default is UTF-8. */
    public JudgmentOptions encoding(Charset charset) {
        return with(options -> options.encoding = charset);
    }

    /** The sheets to read, of any workbook. Each is read as a file of its own would be. */
    public JudgmentOptions sheet(String... names) {
        return with(options -> options.sheets = List.of(names));
    }

    /** What stands for no answer in place of a rating, a choice, a pile or a rank: {@code -1}, say. */
    public JudgmentOptions missing(String... codes) {
        return with(
                options -> options.missing = Stream.of(codes).map(String::strip).toList());
    }

    /** Reads once the answers that are there twice, as in an export beside an earlier one. */
    public JudgmentOptions dropDuplicates(boolean drop) {
        return with(options -> options.dropDuplicates = drop);
    }

    /** Reads the files as they are, in spite of these signs. */
    public JudgmentOptions accept(Doubt... doubts) {
        return with(options -> options.accepted = Set.copyOf(List.of(doubts)));
    }

    /** Says that the ids are numbers counted from 1, and has each lowered by one. */
    public JudgmentOptions oneBased(boolean countsFromOne) {
        return with(options -> options.oneBased = countsFromOne);
    }

    /** A file of names, a line each, for judgments that have only numbers: 0 is the first name. */
    public JudgmentOptions ids(Path file) {
        return with(options -> options.ids = file);
    }

    /**
     * Ids that are known to be items, and so are read as they are written. This matters only for an item called {@code
     * NA} or the like, and for items whose ids are two spellings of one, such as {@code 2} and {@code 2.0}.
     */
    public JudgmentOptions knownIds(Ids items) {
        return with(options -> options.knownIds = items);
    }

    /**
     * A table with a row for each participant, whose columns are joined to the answers by annotator. {@link #where} and
     * {@link #keepColumns} can then name them.
     */
    public JudgmentOptions people(Path table) {
        return with(options -> options.people = table);
    }

    /** Keeps these columns for {@link Judgments#column}. Each must be in at least one of the files. */
    public JudgmentOptions keepColumns(List<String> names) {
        return with(options -> options.keepColumns = List.copyOf(names));
    }

    /** Keeps each answer's {@link Judgments#responseTime} and {@link Judgments#side}, where a file has them. */
    public JudgmentOptions keepConduct(boolean keep) {
        return with(options -> options.keepConduct = keep);
    }
}
