package dev.opbn.internal.trials;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.List;
import java.util.Optional;

/**
 * The names behind a model's numbers. Annotators and groups are listed only where the model learns about them.
 *
 * @param masked whether each question has a mask; if not, all have one distance
 * @param answersByAnnotator the training answers that name nobody, and then each annotator's
 * @param groupColumn the column that names the groups, or empty
 * @param cells the combinations of question and group that occur
 * @param unnamedAsLearned whether a row that names nobody is predicted as such rows were in training, as release 1.0.0 did
 */
public record Vocabulary(
        boolean masked,
        List<String> questions,
        List<String> annotators,
        long[] answersByAnnotator,
        String groupColumn,
        List<String> groups,
        List<Cell> cells,
        ResponseScales scales,
        boolean unnamedAsLearned) {

    /** A question as one group answered it. The group -1 holds the rows that name none. */
    public record Cell(int question, int group, long answers) {}

    /** What to tell apart among the answers. */
    public record Distinctions(boolean questions, boolean annotators, String groupColumn) {}

    public static Vocabulary of(Judgments judgments, Distinctions distinctions) {
        List<String> annotators = distinctions.annotators() ? List.copyOf(judgments.annotators()) : List.of();
        long[] answers = new long[annotators.size() + 1];
        for (int row = 0; row < judgments.size(); row++) {
            answers[annotators.isEmpty() ? 0 : judgments.annotator(row) + 1] += judgments.votes(row);
        }
        Optional<Judgments.Column> groups = groups(judgments, distinctions)
                .filter(column -> !column.values().isEmpty());
        return new Vocabulary(
                distinctions.questions(),
                judgments.questions().isEmpty()
                        ? List.of(Judgments.DEFAULT_QUESTION)
                        : List.copyOf(judgments.questions()),
                annotators,
                answers,
                distinctions.groupColumn(),
                groups.map(column -> List.copyOf(column.values())).orElse(List.of()),
                groups.map(column -> cells(judgments, column)).orElse(List.of()),
                ResponseScales.of(judgments),
                /* unnamedAsLearned= */ false);
    }

    /** For reading answers without a model. */
    public static Vocabulary plain(Judgments judgments) {
        return of(judgments, new Distinctions(true, false, ""));
    }

    /** A question's number. Without masks all questions have one distance, so any name will do. */
    public int question(String name) {
        int number = questions.indexOf(name);
        if (number >= 0) {
            return number;
        }
        if (!masked || (questions.size() == 1 && name.equals(Judgments.DEFAULT_QUESTION))) {
            return 0;
        }
        String cause = name.equals(Judgments.DEFAULT_QUESTION)
                ? "No question is named"
                : "The model has no question \"" + name + "\"";
        throw new InputException(cause + ". Name one of its questions: " + String.join(", ", questions) + ".");
    }

    /** The cells' masks, and then the questions' own. */
    public int maskSlots() {
        return cells.size() + questions.size();
    }

    public int maskOf(int question) {
        return cells.size() + question;
    }

    /** The rows that name nobody, each annotator, and then a typical person, who is not learned. */
    public int annotatorSlots() {
        return annotators.size() + 2;
    }

    public int typicalAnnotator() {
        return annotators.size() + 1;
    }

    /** Each cell's row in a table of every question and group, as the files of format 1 have. */
    public int[] denseRows() {
        return cells.stream()
                .mapToInt(cell -> cell.question * (groups.size() + 1) + cell.group + 1)
                .toArray();
    }

    /** With an older model's rating scales, so that its weights keep their meaning. */
    public Vocabulary withScalesOf(Vocabulary older) {
        return new Vocabulary(
                masked,
                questions,
                annotators,
                answersByAnnotator,
                groupColumn,
                groups,
                cells,
                older.scales.extendedBy(scales),
                unnamedAsLearned);
    }

    private static Optional<Judgments.Column> groups(Judgments judgments, Distinctions distinctions) {
        String column = distinctions.groupColumn();
        if (column.isEmpty()) {
            return Optional.empty();
        }
        if (!distinctions.questions()) {
            throw new InputException("mask-by needs a model with masks. Use the variant masked, or leave mask-by out.");
        }
        return Optional.of(judgments
                .column(column)
                .orElseThrow(() -> new InputException("mask-by names the column \"" + column
                        + "\", which the judgments lack. Check its spelling; in Java, "
                        + "read them with JudgmentOptions.keepColumns.")));
    }

    private static List<Cell> cells(Judgments judgments, Judgments.Column groups) {
        Long2LongOpenHashMap answers = new Long2LongOpenHashMap();
        for (int row = 0; row < judgments.size(); row++) {
            answers.addTo(Slots.key(judgments.question(row), groups.code(row)), judgments.votes(row));
        }
        return answers.keySet()
                .longStream()
                .sorted()
                .mapToObj(key -> new Cell((int) (key >> Integer.SIZE), (int) key - 1, answers.get(key)))
                .toList();
    }
}
