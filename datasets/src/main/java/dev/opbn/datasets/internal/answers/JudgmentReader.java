package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Doubt;
import dev.opbn.datasets.FileReading;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.columns.JudgmentCollector;
import dev.opbn.datasets.internal.columns.JudgmentData;
import dev.opbn.datasets.internal.columns.RawAnswer;
import dev.opbn.datasets.internal.columns.SkippedRows;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.schema.AnswerReader;
import dev.opbn.datasets.internal.schema.AnswerReader.Answered;
import dev.opbn.datasets.internal.schema.AnswerReader.Outcome;
import dev.opbn.datasets.internal.schema.AnswerReader.Skip;
import dev.opbn.datasets.internal.schema.Choices;
import dev.opbn.datasets.internal.schema.Layout;
import dev.opbn.datasets.internal.schema.RatingCodes;
import dev.opbn.datasets.internal.schema.ReadOptions;
import dev.opbn.datasets.internal.schema.Roles;
import dev.opbn.datasets.internal.schema.Schema;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one file into judgments, whatever their layout, and accounts for every row that it skips. */
final class JudgmentReader {
    private static final double NEARLY_ALL = 0.9;
    private static final int ANSWERS_TO_JUDGE_BY = 20;

    private final Schema file;
    private final Header header;
    private final ReadOptions options;
    private final Occasions occasions;
    private final List<String> conditionColumns;
    private final Predicate<Row> isWanted;
    private final int kindColumn;
    private final int countColumn;
    private final int catchColumn;
    /** By the value in the column of kinds, which is empty where there is no such column. */
    private final Map<String, AnswerReader> readers = new LinkedHashMap<>();

    private final JudgmentCollector collector = new JudgmentCollector();
    private final Sorts sorts = new Sorts();
    private final List<String> notes;
    private final SkippedRows unwanted = new SkippedRows("as asked");
    private final SkippedRows noTrials = new SkippedRows("with no trial");
    private final SkippedRows incomplete = new SkippedRows("with an item missing");
    private final SkippedRows strays = new SkippedRows("whose choice is neither candidate");
    private final SkippedRows coded = new SkippedRows("whose code means no answer");
    private @Nullable InputException firstStray;

    /** Trials that name an item twice, and are not marked as catch trials. */
    private long doubled;

    private final long[] timesChosen = new long[3];
    private long answered;

    JudgmentReader(
            Schema file, Occasions.Given given, ReadOptions options, RowConditions conditions, Participants people) {
        this.file = file;
        this.options = options;
        header = file.rows().header();
        notes = new ArrayList<>(file.notes());
        occasions = new Occasions(file, given, options, people);
        conditionColumns = conditions.columns();
        isWanted = conditions.in(file, occasions::valueIn, notes);
        kindColumn = occasions.column(Roles.KIND);
        countColumn = occasions.column(Roles.COUNT);
        catchColumn = occasions.column(Roles.CATCH_PASSED);
    }

    JudgmentData read() {
        AnswerReader only = kindColumn < 0 ? bind("", List.of(Layout.values())) : null;
        file.rows().forEach(row -> {
            if (!isWanted.test(row)) {
                unwanted.add(row::place);
            } else if (only == null && Cells.isMissing(row.cell(kindColumn))) {
                noTrials.add(row::place);
            } else {
                add(row, only != null ? only : readerOfKindIn(row));
            }
        });
        if (firstStray != null
                && strays.count() > Choices.MOST_STRAYS * (answered + strays.count() + collector.unanswered())) {
            throw firstStray;
        }
        readers.values().forEach(reader -> notes.addAll(reader.notes()));
        notes.addAll(sorts.addTo(collector));
        Stream.of(unwanted, noTrials, incomplete, strays, coded)
                .forEach(skipped -> skipped.note().ifPresent(notes::add));
        JudgmentData data = collector.build(notes, List.of(reading()));
        requireFewSkips(data);
        if (!file.isMatrix() && data.answers().kinds().contains(AnswerKind.RATING)) {
            IntStream.range(0, data.size())
                    .filter(row -> data.answers().kind(row) == AnswerKind.RATING)
                    .boxed()
                    .collect(Collectors.groupingBy(data.text().question()::code))
                    .values()
                    .forEach(rows -> RatingCodes.refuseAny(
                            file.source(), rows.stream().mapToDouble(data.answers()::rating), options));
        }
        return data;
    }

    /** Where so much is lost, the columns are more likely wrong than the rows. */
    private void requireFewSkips(JudgmentData data) {
        long spoiled = incomplete.count() + doubled;
        long lost = spoiled + collector.unanswered();
        boolean many = (spoiled >= ANSWERS_TO_JUDGE_BY / 2 && 4 * spoiled > answered + incomplete.count())
                || (lost >= ANSWERS_TO_JUDGE_BY && lost > answered);
        if (many && !options.accepted.contains(Doubt.SKIPS)) {
            List<String> skips = data.provenance().notes().stream()
                    .filter(note -> note.startsWith("Skipped"))
                    .toList();
            throw new InputException(file.source() + ": too many rows give no answer when read as "
                    + data.provenance().files().get(0).content() + ". " + String.join(" ", skips)
                    + " Check the columns' roles, which " + option("columns") + " sets. If they are right, add "
                    + ReadOptions.accepting(Doubt.SKIPS) + ".");
        }
    }

    /** The layouts that the rows turned out to have. */
    Stream<Layout> layouts() {
        return readers.values().stream().map(reader -> reader.binding.layout());
    }

    private AnswerReader readerOfKindIn(Row row) {
        String kind = row.cell(kindColumn);
        AnswerReader known = readers.get(kind);
        if (known != null) {
            return known;
        }
        List<Layout> layouts = Arrays.stream(Layout.values())
                .filter(layout -> layout.isCalled(kind))
                .toList();
        if (layouts.isEmpty()) {
            throw row.problem(quote(kind) + " is no kind of answer. Use triplet, odd_one_out, quadruplet, ranking, "
                    + "rating, similarity, dissimilarity, sort or arrangement.");
        }
        return bind(kind, layouts);
    }

    private AnswerReader bind(String kind, List<Layout> layouts) {
        RowSource rows =
                file.rows().filter(isWanted.and(row -> row.cell(kindColumn).equals(kind)));
        AnswerReader reader = file.settle(rows, layouts, outsideAnswers(), options);
        readers.put(kind, reader);
        return reader;
    }

    /** The columns that have a role outside the answer, or that an option names. */
    private Set<Integer> outsideAnswers() {
        Set<Integer> used = new HashSet<>(occasions.keptColumns());
        used.addAll(occasions.roles().values());
        conditionColumns.forEach(name -> used.add(header.findExactlyOrLoosely(name)));
        return used;
    }

    private void add(Row row, AnswerReader reader) {
        Outcome outcome = reader.read(row);
        Table table = file.table();
        if (table != null && table.isShort(row) && outcome != Skip.NO_TRIAL && !reader.allowsEnding(row)) {
            if (!isRemark(row)) {
                throw table.tooShort(row);
            }
            outcome = Skip.NO_TRIAL;
        }
        if (outcome instanceof Answered answer) {
            collect(row, reader, answer);
        } else if (outcome == Skip.STRAY) {
            firstStray = firstStray == null ? reader.stray(row) : firstStray;
            strays.add(row::place);
        } else if (outcome == Skip.CODED) {
            coded.add(row::place);
        } else if (outcome == Skip.NO_ANSWER) {
            collector.addUnanswered(row::place);
        } else {
            (outcome == Skip.NO_TRIAL ? noTrials : incomplete).add(row::place);
        }
    }

    /** A comment, or a few words alone on a line, such as the END OF FILE that Gorilla writes. */
    private static boolean isRemark(Row row) {
        return row.isComment() || (row.size() == 1 && row.cell(0).matches("[^\t;,|]* [^\t;,|]*"));
    }

    private void collect(Row row, AnswerReader reader, Answered outcome) {
        RawAnswer answer = outcome.answer();
        long votes = (long) answer.count() * countIn(row);
        if (votes > Limits.COUNT) {
            Limits.requireAtMost(row.place(), votes, "votes", Limits.COUNT, "Check that the column holds counts.");
        }
        answer = answer.withCount((int) votes);
        answered++;
        if (outcome.option() >= 0) {
            timesChosen[outcome.option()]++;
        }
        JudgmentCollector.Occasion occasion =
                occasions.of(row, answer.kind() == AnswerKind.ODD_ONE_OUT ? -1 : outcome.option());
        if (answer.kind() == AnswerKind.SORT) {
            sorts.add(
                    row,
                    occasion,
                    row.cell(occasions.column(Roles.SORT)),
                    answer,
                    reader.binding.layout() == Layout.SORT
                            ? new Sorts.Placing(row.cell(reader.binding.answerColumn()), new double[0])
                            : new Sorts.Placing("", reader.place(row)));
        } else {
            doubled += catchColumn < 0 && answer.kind() != AnswerKind.RATING && answer.namesAnItemTwice() ? 1 : 0;
            collector.add(answer, occasion, row.cell(catchColumn), row::place);
        }
    }

    private int countIn(Row row) {
        if (countColumn < 0) {
            return 1;
        }
        String cell = row.cell(countColumn);
        int value = Cells.isMissing(cell) ? 0 : Numbers.whole(cell).orElse(-1);
        if (value < 0) {
            throw row.problem("the count " + quote(cell)
                    + " is not a whole number from 0 up. Give the number of votes in plain digits.");
        }
        return value;
    }

    private FileReading reading() {
        Map<String, String> roles = new LinkedHashMap<>();
        Set<Integer> used = new HashSet<>(occasions.keptColumns());
        for (AnswerReader reader : readers.values()) {
            roles.putAll(file.isMatrix() ? Map.of() : reader.binding.names(header));
            used.addAll(reader.binding.columns());
        }
        occasions.roles().forEach((role, column) -> {
            if (!role.equals(Roles.SORT)
                    || layouts().anyMatch(layout -> layout == Layout.SORT || layout == Layout.ARRANGEMENT)) {
                roles.put(role, header.name(column));
                used.add(column);
            }
        });
        conditionColumns.forEach(name -> used.add(header.findExactlyOrLoosely(name)));
        List<String> ignored = IntStream.range(0, header.size())
                .filter(column -> !used.contains(column))
                .mapToObj(column -> header.name(column).isEmpty() ? "column " + (column + 1) : header.name(column))
                .toList();
        String content =
                readers.values().stream().map(AnswerReader::content).distinct().collect(Collectors.joining("; "));
        return new FileReading(
                file.source().toString(),
                file.isMatrix() ? "a matrix of " + content : content,
                roles,
                ignored,
                warnings());
    }

    private List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        long choices = Arrays.stream(timesChosen).sum();
        long most = Arrays.stream(timesChosen).max().orElse(0);
        if (choices >= ANSWERS_TO_JUDGE_BY && most >= NEARLY_ALL * choices) {
            List<String> places = layouts().anyMatch(layout -> layout.kind == AnswerKind.ODD_ONE_OUT)
                    ? List.of("first place", "second place", "third place")
                    : List.of("left", "right");
            String place =
                    places.get(Arrays.stream(timesChosen).boxed().toList().indexOf(most));
            warnings.add(file.source() + ": nearly all answers are on one side: " + Words.number(most) + " of "
                    + Words.number(choices) + " chose the " + place
                    + ". Unless the file is sorted so, check how the choice is written; "
                    + option("choiceCodes") + " says how.");
        }
        return warnings;
    }
}
