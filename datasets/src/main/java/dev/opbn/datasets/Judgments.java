package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.answers.JudgmentFiles;
import dev.opbn.datasets.internal.answers.JudgmentWriter;
import dev.opbn.datasets.internal.columns.AnswerColumns;
import dev.opbn.datasets.internal.columns.JudgmentCollector;
import dev.opbn.datasets.internal.columns.JudgmentData;
import dev.opbn.datasets.internal.columns.TextColumn;
import dev.opbn.datasets.internal.columns.TextColumns;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.schema.SquareMatrix;
import dev.opbn.datasets.internal.table.Numbers;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers about how alike items are, of any {@link AnswerKind} and mixed at will, held in columns. Repeated and
 * contradictory answers are all kept. Immutable.
 */
public final class Judgments {
    /** The question of judgments that name none. */
    public static final String DEFAULT_QUESTION = "similarity";

    private final JudgmentData data;
    private final AnswerColumns answers;
    private final TextColumns text;
    private final Set<AnswerKind> kinds;

    private Judgments(JudgmentData data) {
        this.data = data;
        answers = data.answers();
        text = data.text();
        kinds = Collections.unmodifiableSet(answers.kinds());
    }

    /** A file of judgments, and the question that all its rows answer, if it is not to be taken from the file. */
    public record Source(Path path, @Nullable String question) {}

    public record Split(Judgments training, Judgments heldOut) {}

    /** A column of text: its distinct values, and which of them each row has. */
    public static final class Column {
        private final TextColumn column;

        private Column(TextColumn column) {
            this.column = column;
        }

        public List<String> values() {
            return column.values();
        }

        /** An index into {@link #values}, or -1 where the row has no value. */
        public int code(int row) {
            return column.code(row);
        }
    }

    /** Collects judgments in memory. A row that names an item twice is skipped, and counted in the notes. */
    public static final class Builder {
        private final JudgmentCollector rows = new JudgmentCollector();

        private Builder() {}

        public Builder add(String anchor, String closer, String farther) {
            return add(DEFAULT_QUESTION, anchor, closer, farther);
        }

        public Builder add(String question, String anchor, String closer, String farther) {
            return add(question, anchor, closer, farther, null);
        }

        public Builder add(String question, String anchor, String closer, String farther, @Nullable String annotator) {
            return add(Judgment.triplet(anchor, closer, farther)
                    .question(question)
                    .annotator(annotator == null ? "" : annotator));
        }

        public Builder add(Judgment judgment) {
            rows.add(
                    judgment.answer,
                    new JudgmentCollector.Occasion(judgment.question, judgment.annotator, judgment.columns),
                    null);
            return this;
        }

        /**
         * Adds a rating for each cell of a square matrix that is off the diagonal and not {@code NaN}. Where the matrix is
         * symmetric, each pair is added once.
         *
         * @param rating makes each answer, as {@code Judgment::similarity} and {@code Judgment::dissimilarity} do
         */
        public Builder addMatrix(List<String> ids, double[][] matrix, Judgment.Rater rating) {
            new SquareMatrix(Ids.of(ids), matrix).visitRatings((a, b, value) -> {
                add(rating.rate(ids.get(a), ids.get(b), value));
                return true;
            });
            return this;
        }

        public Judgments build() {
            return new Judgments(rows.build(List.of(), List.of()));
        }
    }

    /** Reads tables or NumPy arrays, telling each one's layout from its header. */
    public static Judgments read(Path... paths) {
        return read(Arrays.stream(paths).map(path -> new Source(path, null)).toList(), JudgmentOptions.defaults());
    }

    public static Judgments read(List<Source> sources, JudgmentOptions options) {
        return sources.isEmpty() ? none() : new Judgments(JudgmentFiles.read(sources, options.values));
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Rows of anchor, closer and farther. The ids are the numbers as text. */
    public static Judgments of(int[][] triplets) {
        Builder builder = builder();
        for (int row = 0; row < triplets.length; row++) {
            int[] items = triplets[row];
            if (items.length != 3) {
                throw new InputException("Triplet " + row + " has " + counted(items.length, "number")
                        + ". Give three: anchor, closer and farther.");
            }
            builder.add(Integer.toString(items[0]), Integer.toString(items[1]), Integer.toString(items[2]));
        }
        return builder.build();
    }

    public static Judgments none() {
        return builder().build();
    }

    /** The number of rows. */
    public int size() {
        return answers.size();
    }

    /** The number of answers: the sum of the rows' counts, in which the two rows of an odd-one-out trial count once. */
    public long votes() {
        return IntStream.range(0, size()).mapToLong(this::votes).sum();
    }

    /** The answers that a row adds: its {@link #count}, or 0 for the second row of an odd-one-out trial. */
    public int votes(int row) {
        return kind(row) == AnswerKind.ODD_ONE_OUT && trial(row) != row ? 0 : count(row);
    }

    /** The items that {@link #item}, {@link #anchor}, {@link #closer} and {@link #farther} index. */
    public Ids ids() {
        return data.ids();
    }

    /** Those of the {@link #ids} that some row names, as a selection's may not. Whole numbers are put in order of value. */
    public Ids idsInUse() {
        BitSet used = new BitSet();
        for (int row = 0; row < size(); row++) {
            for (int position = 0; position < itemCount(row); position++) {
                used.set(item(row, position));
            }
        }
        return Ids.of(used.stream().mapToObj(ids()::get).toList()).byValueIfWhole();
    }

    public List<String> questions() {
        return text.question().values();
    }

    /** Empty if no row names one. */
    public List<String> annotators() {
        return text.annotator().values();
    }

    public AnswerKind kind(int row) {
        return answers.kind(row);
    }

    /** The kinds that the rows have, in the order of their declaration. */
    public Set<AnswerKind> kinds() {
        return kinds;
    }

    public int itemCount(int row) {
        return answers.itemCount(row);
    }

    /** An index into {@link #ids}. {@link AnswerKind} says what each position means. */
    public int item(int row, int position) {
        return answers.item(row, position);
    }

    /** Like {@link #closer} and {@link #farther}, for a triplet or a row of an odd-one-out trial only. */
    public int anchor(int row) {
        return answers.first().get(ofTriplet(row));
    }

    public int closer(int row) {
        return answers.second().get(ofTriplet(row));
    }

    public int farther(int row) {
        return answers.third().get(ofTriplet(row));
    }

    /** How many items of a ranking were put in order. They follow the anchor. */
    public int ranked(int row) {
        return answers.ranked(of(AnswerKind.RANKING, row));
    }

    /** A rating as it was written. */
    public double rating(int row) {
        return answers.rating(of(AnswerKind.RATING, row));
    }

    /** Whether a rating is a similarity, and not a dissimilarity. */
    public boolean largerIsCloser(int row) {
        return answers.largerIsCloser(of(AnswerKind.RATING, row));
    }

    /** The pile of a sort's {@link #item}. Each sort numbers its piles from 0, without gaps. */
    public int pile(int row, int position) {
        return answers.pile(of(AnswerKind.SORT, row), position);
    }

    /** What the {@link #pile} of a sort's item was called, as written: perhaps only "3". Empty if it has no name. */
    public String pileName(int row, int position) {
        return text.pileName(row, pile(row, position));
    }

    /** Where an arrangement's {@link #item} lies, as it was written. */
    public double x(int row, int position) {
        return answers.coordinate(of(AnswerKind.ARRANGEMENT, row), position, 0);
    }

    public double y(int row, int position) {
        return answers.coordinate(of(AnswerKind.ARRANGEMENT, row), position, 1);
    }

    /** How far apart an arrangement has the items at two positions, in units that make its distances' mean square 1. */
    public double distance(int row, int one, int other) {
        return StrictMath.hypot(x(row, one) - x(row, other), y(row, one) - y(row, other)) / answers.extent(row);
    }

    private int ofTriplet(int row) {
        return kind(row) == AnswerKind.ODD_ONE_OUT ? row : of(AnswerKind.TRIPLET, row);
    }

    private int of(AnswerKind kind, int row) {
        if (kind(row) != kind) {
            throw new IllegalArgumentException("Row " + row + " is of the kind " + kind(row) + ", not " + kind + ".");
        }
        return row;
    }

    /** An index into {@link #questions}. */
    public int question(int row) {
        return text.question().code(row);
    }

    /** How many times the answer was given: at least 1. */
    public int count(int row) {
        return answers.count().get(row);
    }

    /** An index into {@link #annotators}, or -1. */
    public int annotator(int row) {
        return text.annotator().code(row);
    }

    /**
     * An odd-one-out trial is two adjacent rows, whose farther item is the odd one. For both, this is the number of
     * the first; for any other row it is -1.
     */
    public int trial(int row) {
        return answers.trial(row);
    }

    /** The question, the annotator, or a column that was {@linkplain JudgmentOptions#keepColumns kept}, in any case. */
    public Optional<Column> column(String name) {
        return text.find(name).map(Column::new);
    }

    /** How long the answer took, in the file's own unit, if that was {@linkplain JudgmentOptions#keepConduct kept}; else {@code NaN}. */
    public double responseTime(int row) {
        return Numbers.valueOrNaN(text.kept(TextColumns.RESPONSE_TIME, row));
    }

    /** 0 if the left option was chosen and 1 if the right, if that was {@linkplain JudgmentOptions#keepConduct kept}; else -1. */
    public int side(int row) {
        String side = text.kept(TextColumns.SIDE, row).toLowerCase(Locale.ROOT);
        return kind(row) == AnswerKind.ODD_ONE_OUT
                ? -1
                : List.of("left", "right").indexOf(side);
    }

    /** The trials that were skipped since they showed an item twice, and that have a right answer. A selection keeps them all. */
    public List<CatchTrial> catchTrials() {
        return data.provenance().catchTrials();
    }

    /**
     * The same rows, with {@code items} as their ids. Names are matched by {@link Ids#find}; a row in which two names
     * turn out to mean one item is skipped, and counted in the notes.
     *
     * @throws InputException if a row names an unknown item
     */
    public Judgments over(Ids items) {
        return new Judgments(ItemMatching.over(data, items));
    }

    /** Some of the rows, with the same ids, questions, annotators and column values. */
    public Judgments select(IntPredicate keepRow) {
        return new Judgments(data.select(keepRow));
    }

    /** These rows and then the other's. Ids, questions and annotators are merged by name, and ours keep their numbers. */
    public Judgments plus(Judgments other) {
        return new Judgments(data.plus(other.data));
    }

    /** Holds out about this share of the distinct trials, with all the answers to each. */
    public Split split(double heldOutShare, long seed) {
        if (!(heldOutShare >= 0 && heldOutShare <= 1)) {
            throw new InputException("The share to hold out must be from 0 to 1, not " + heldOutShare + ".");
        }
        return splitBy(row -> splitKey(row, seed) < heldOutShare);
    }

    /**
     * A uniform number in [0, 1), shared by all rows that asked the same: the same anchor and candidates, the same three
     * items of an odd-one-out trial, or the same pairs. Each sort and arrangement has its own. {@link #split} holds a row out when this
     * is below the share.
     */
    public double splitKey(int row, long seed) {
        return SplitKeys.of(this, row, seed);
    }

    /**
     * Holds out the rows that have this value in this {@link #column}.
     *
     * @throws InputException if that is no row, or every row
     */
    public Split splitWhere(String column, String value) {
        Split split = splitBy(text.rowsWhere(column, value));
        if (split.heldOut().size() == 0 || split.training().size() == 0) {
            throw new InputException((split.heldOut().size() == 0 ? "No" : "Every") + " row has " + quote(value)
                    + " in the column " + quote(column)
                    + ". Choose a value that marks the test rows alone; the column holds "
                    + Words.some(column(column).orElseThrow().values()) + ".");
        }
        return split;
    }

    private Split splitBy(IntPredicate isHeldOut) {
        BitSet heldOut = new BitSet(size());
        IntStream.range(0, size()).filter(isHeldOut).forEach(heldOut::set);
        return new Split(select(row -> !heldOut.get(row)), select(heldOut::get));
    }

    /** A row in words, by which to check that the columns were read in the right order. */
    public String sentence(int row) {
        return Sentences.of(this, row, data.names(row));
    }

    /** What the reader skipped or assumed, in sentences for the user. */
    public List<String> notes() {
        return data.provenance().notes();
    }

    /** How each file was read. Empty for judgments made in memory. */
    public List<FileReading> files() {
        return data.provenance().files();
    }

    /** Writes a CSV file that {@link #read} reads back. Among triplets and nothing else, an odd-one-out trial is written as its two triplets. */
    public void write(Path path) {
        AtomicFile.write(path, out -> JudgmentWriter.write(this, data, out));
    }
}
