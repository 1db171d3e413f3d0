package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.RatingScale;
import dev.opbn.datasets.internal.columns.RawAnswer;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the answer in a row, under one {@link Binding}. */
public final class AnswerReader {
    /** What a row says. */
    public sealed interface Outcome {}

    /**
     * An answer. That of a row of a sort has one item, whose pile is in the row.
     *
     * @param option the place that was chosen, from 0; -1 where the layout has no places
     */
    public record Answered(RawAnswer answer, int option) implements Outcome {}

    public enum Skip implements Outcome {
        NO_TRIAL,
        ITEM_MISSING,
        NO_ANSWER,
        /** The answer is one of the codes that the user gave for none. */
        CODED,
        STRAY
    }

    public final Binding binding;
    private final ReadOptions options;
    private final RowSource rows;
    private final int[] itemColumns;
    private final int answerColumn;
    private final int ranks;
    private final MissingItems missing;
    private final @Nullable Choices choices;
    private final RatingColumn ratings;
    private final boolean largerIsCloser;

    /** @throws InputException if the answers' column could be read in two ways */
    AnswerReader(Schema file, RowSource all, Binding binding, ReadOptions options) {
        this.binding = binding;
        this.options = options;
        itemColumns = binding.itemColumns();
        answerColumn = binding.answerColumn();
        rows = all.map(this::withoutCodes);

        ranks = binding.ranks();
        missing = new MissingItems(rows, binding, id -> file.isMatrix() || options.knownIds.contains(id));
        ratings = new RatingColumn(rows, file.separator(), answerColumn);
        choices = binding.layout().hasChoice() ? choices(file, options.choiceCodes) : null;
        largerIsCloser = binding.layout() == Layout.RATING
                ? scale(file, options) == RatingScale.SIMILARITY
                : binding.layout() == Layout.SIMILARITY;
        requireRanksWithoutGaps(file);
    }

    private RatingScale scale(Schema file, ReadOptions options) {
        if (options.ratings != null) {
            return options.ratings;
        }
        // The name under which the sets of word similarities are published
        if (!Header.key(answerName()).equals("score")) {
            throw new InputException(file.source() + ": the name of the column " + quote(answerName())
                    + " does not say whether larger means more alike. If it does, add "
                    + option("ratings", Roles.SIMILARITY)
                    + ", and if it means less alike, " + option("ratings", Roles.DISSIMILARITY) + ".");
        }
        return RatingScale.SIMILARITY;
    }

    private Choices choices(Schema file, List<String> codes) {
        if (codes.isEmpty()) {
            RowSource trials = rows.filter(row -> countMissing(row) == 0);
            return new Choices(binding, ChoiceSurvey.of(binding, trials).coding());
        }
        Choices given = new Choices(binding, codes);
        if (given.options() != Math.max(2, codes.size())) {
            throw new InputException(file.source() + " has choices among " + given.options() + ", so "
                    + option("choiceCodes") + " needs " + given.options() + " codes for it.");
        }
        return given;
    }

    private void requireRanksWithoutGaps(Schema file) {
        int first = ranks == 0 ? 0 : rankNumber(1);
        for (int position = 1; position <= ranks; position++) {
            if (first > 1 || rankNumber(position) != first + position - 1) {
                throw new InputException(
                        file.source() + " has the column " + binding.roles().get(position)
                                + ", but not every rank before it. Number the ranks from 1 without gaps.");
            }
        }
    }

    private int rankNumber(int position) {
        return Integer.parseInt(binding.roles().get(position).substring("rank".length()));
    }

    /** Where the order of the items is the answer, a code stands in an item's place. */
    private Row withoutCodes(Row row) {
        Row cleared = row;
        if (!options.missing.isEmpty()) {
            for (int column : answerColumn < 0 ? itemColumns : new int[] {answerColumn}) {
                cleared = column < row.size() && options.meansMissing(row.cell(column))
                        ? cleared.with(column, "")
                        : cleared;
            }
        }
        return cleared;
    }

    public Outcome read(Row row) {
        if (options.missing.isEmpty()) {
            return outcome(row);
        }
        Row cleared = withoutCodes(row);
        Outcome outcome = outcome(cleared);
        return outcome == Skip.NO_ANSWER && !cleared.equals(row) ? Skip.CODED : outcome;
    }

    private Outcome outcome(Row row) {
        int absent = countMissing(row);
        if (absent == itemColumns.length) {
            return Skip.NO_TRIAL;
        }
        if (binding.layout() == Layout.RANKING) {
            return ranking(row);
        }
        if (absent > 0) {
            return binding.layout().hasAnswerColumn() ? Skip.ITEM_MISSING : Skip.NO_ANSWER;
        }
        if (choices != null) {
            return chosen(row, choices.pick(row));
        }
        return switch (binding.layout().kind) {
            case TRIPLET -> answered(RawAnswer.triplet(id(row, 0), id(row, 1), id(row, 2)));
            case ODD_ONE_OUT -> answered(RawAnswer.oddOneOut(id(row, 0), id(row, 1), id(row, 2)));
            case QUADRUPLET -> answered(RawAnswer.quadruplet(id(row, 0), id(row, 1), id(row, 2), id(row, 3)));
            case RATING -> rating(row);
            case ARRANGEMENT ->
                Double.isNaN(place(row)[0] + place(row)[1])
                        ? Skip.NO_ANSWER
                        : answered(RawAnswer.sort(List.of(id(row, 0)), List.of("")));
            default ->
                Cells.isMissing(row.cell(answerColumn))
                        ? Skip.NO_ANSWER
                        : answered(RawAnswer.sort(List.of(id(row, 0)), List.of("")));
        };
    }

    public double[] place(Row row) {
        return new double[] {ratings.value(row, binding.columns().get(1)), ratings.value(row, answerColumn)};
    }

    private static Outcome answered(RawAnswer answer) {
        return new Answered(answer, -1);
    }

    private int countMissing(Row row) {
        int count = 0;
        for (int column : itemColumns) {
            count += missing.isMissing(row.cell(column)) ? 1 : 0;
        }
        return count;
    }

    private String id(Row row, int position) {
        return row.id(itemColumns[position], binding.roles().get(position));
    }

    private Outcome chosen(Row row, Choices.Pick pick) {
        int option = pick.option();
        if (option < 0) {
            return pick.equals(Choices.Pick.STRAY) ? Skip.STRAY : Skip.NO_ANSWER;
        }
        int other = 1 - option;
        AnswerKind kind = binding.layout().kind;
        RawAnswer answer;
        if (kind == AnswerKind.TRIPLET) {
            answer = RawAnswer.triplet(id(row, 0), id(row, 1 + option), id(row, 1 + other));
        } else if (kind == AnswerKind.QUADRUPLET) {
            answer = RawAnswer.quadruplet(
                    id(row, 2 * option), id(row, 2 * option + 1), id(row, 2 * other), id(row, 2 * other + 1));
        } else {
            answer = RawAnswer.oddOneOut(id(row, option == 0 ? 1 : 0), id(row, option == 2 ? 1 : 2), id(row, option));
        }
        return new Answered(answer.withCount(pick.votes()), option);
    }

    private Outcome rating(Row row) {
        double value = ratings.value(row, answerColumn);
        return Double.isNaN(value)
                ? Skip.NO_ANSWER
                : answered(RawAnswer.rating(id(row, 0), id(row, 1), value, largerIsCloser));
    }

    /** A ranking may be shorter than the header allows, but a rank that is missing before another spoils it. */
    private Outcome ranking(Row row) {
        List<String> ranked = new ArrayList<>();
        List<String> unranked = new ArrayList<>();
        for (int position = 1; position < itemColumns.length; position++) {
            if (!missing.isMissing(row.cell(itemColumns[position]))) {
                if (position <= ranks && ranked.size() < position - 1) {
                    return ranked.isEmpty() ? Skip.NO_ANSWER : Skip.ITEM_MISSING;
                }
                (position <= ranks ? ranked : unranked).add(id(row, position));
            }
        }
        if (ranked.isEmpty()) {
            return Skip.NO_ANSWER;
        }
        return missing.isMissing(row.cell(itemColumns[0])) || ranked.size() + unranked.size() < 2
                ? Skip.ITEM_MISSING
                : answered(RawAnswer.ranking(id(row, 0), ranked, unranked));
    }

    /** Whether a row that ends early lacks nothing but the last items of a ranking. */
    public boolean allowsEnding(Row row) {
        if (binding.layout() != Layout.RANKING) {
            return false;
        }
        for (int column = row.size(); column < rows.header().size(); column++) {
            if (binding.columns().indexOf(column) < 3) {
                return false;
            }
        }
        return true;
    }

    private String answerName() {
        return rows.header().name(answerColumn);
    }

    public InputException stray(Row row) {
        return Objects.requireNonNull(choices).stray(row, options);
    }

    /** The layout in words, with how its choices are written. */
    public String content() {
        String content = binding.layout().content();
        if (choices == null || choices.codes().isEmpty()) {
            return content;
        }
        if (choices.codes().equals(Choices.COUNTS)) {
            return content + ", where true or a positive count means left, and false or a negative count right";
        }
        return content + ", with " + (choices.options() == 2 ? "left and right" : "the three places") + " written as "
                + String.join(", ", choices.codes());
    }

    public List<String> notes() {
        return missing.notes();
    }
}
