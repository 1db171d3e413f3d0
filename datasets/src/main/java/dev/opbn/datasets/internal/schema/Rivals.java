package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.RatingScale;
import dev.opbn.datasets.internal.columns.RawAnswer;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.schema.AnswerReader.Answered;
import dev.opbn.datasets.internal.schema.AnswerReader.Outcome;
import dev.opbn.datasets.internal.schema.AnswerReader.Skip;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Settles a header that can be read in several ways. Exports often say each answer twice, by number and by name, and
 * then either way will do. Where the ways give different answers, only the user can choose.
 */
final class Rivals {
    private static final int ROWS_COMPARED = 10_000;

    private final Schema file;
    private final Header header;
    private final ReadOptions options;
    private final List<Row> sample = new ArrayList<>();

    private Rivals(Schema file, RowSource rows, ReadOptions options) {
        this.file = file;
        this.options = options;
        header = rows.header();
        rows.scanWhile(row -> sample.add(row) && sample.size() < ROWS_COMPARED);
    }

    static Binding settle(Schema file, RowSource rows, List<Binding> bindings, ReadOptions options) {
        return bindings.size() == 1 ? bindings.get(0) : new Rivals(file, rows, options).settle(bindings);
    }

    private Binding settle(List<Binding> all) {
        List<Binding> filled = orAll(all.stream().filter(this::isFilled).toList(), all);
        List<Binding> rivals =
                orAll(filled.stream().filter(this::namesItemsOneWay).toList(), filled);
        for (Binding candidate : rivals) {
            Optional<List<Outcome>> outcomes = read(candidate, options);
            if (outcomes.isPresent()) {
                List<Binding> opposed = rivals.stream()
                        .filter(other -> !other.equals(candidate) && !yields(other, candidate, outcomes.get()))
                        .toList();
                if (opposed.isEmpty()) {
                    return candidate;
                }
                throw refusal(candidate, opposed.get(0));
            }
        }
        // None can be read. If they take their answers from one column, its own error says why.
        Binding first = rivals.get(0);
        Optional<Binding> other = rivals.stream()
                .filter(rival -> rival.answerColumn() != first.answerColumn())
                .findFirst();
        if (other.isPresent()) {
            throw refusal(first, other.get());
        }
        return first;
    }

    private static List<Binding> orAll(List<Binding> some, List<Binding> all) {
        return some.isEmpty() ? all : some;
    }

    private Set<String> values(int column) {
        return sample.stream()
                .map(row -> row.cell(column))
                .distinct()
                .filter(cell -> !Cells.isMissing(cell))
                .map(Cells::key)
                .collect(Collectors.toSet());
    }

    private boolean isFilled(Binding binding) {
        return binding.layout() == Layout.RANKING
                || binding.columns().stream().noneMatch(column -> values(column).isEmpty());
    }

    /** Not so where the anchor is a number and the candidates are names. */
    private boolean namesItemsOneWay(Binding binding) {
        int[] columns = binding.itemColumns();
        Set<String> first = values(columns[0]);
        return Arrays.stream(columns)
                .skip(1)
                .limit(2)
                .allMatch(column -> values(column).stream().anyMatch(first::contains));
    }

    private Optional<List<Outcome>> read(Binding binding, ReadOptions under) {
        try {
            AnswerReader reader = new AnswerReader(file, RowSource.of(header, sample), binding, under);
            List<Outcome> outcomes = sample.stream().map(reader::read).toList();
            long strays =
                    outcomes.stream().filter(outcome -> outcome == Skip.STRAY).count();
            long answers = outcomes.stream().filter(Answered.class::isInstance).count();
            return strays > Choices.MOST_STRAYS * (answers + strays) ? Optional.empty() : Optional.of(outcomes);
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    /** Whether a rival has nothing else to say than the candidate, under some reading of its answers' column. */
    private boolean yields(Binding rival, Binding candidate, List<Outcome> expected) {
        boolean sameNames = rival.columns().get(0).equals(candidate.columns().get(0));
        Optional<List<Outcome>> outcomes = read(rival, options);
        if (outcomes.isPresent()) {
            return agree(expected, outcomes.get(), sameNames);
        }
        return isWinnerBesideLoser(rival)
                || candidate.columns().contains(rival.answerColumn())
                || otherCodings(rival)
                        .flatMap(coding -> read(rival, coding).stream())
                        .anyMatch(recoded -> agree(expected, recoded, sameNames));
    }

    /** Such a column is the closer item of an ordered triplet, and says nothing of left and right. */
    private boolean isWinnerBesideLoser(Binding rival) {
        return rival.layout() == Layout.CHOICE
                && rival.answerColumn() == header.find("winner")
                && header.find("loser") >= 0;
    }

    private Stream<ReadOptions> otherCodings(Binding rival) {
        List<String> values = values(rival.answerColumn()).stream().sorted().toList();
        List<List<String>> codings = new ArrayList<>(List.of(Choices.IDS));
        if (values.size() == 2 || values.size() == 3) {
            codings.add(values);
            codings.add(List.of(values.get(1), values.get(0)));
        }
        return codings.stream()
                .flatMap(codes -> Arrays.stream(RatingScale.values()).map(scale -> {
                    ReadOptions other = new ReadOptions(options);
                    other.choiceCodes = codes;
                    other.ratings = scale;
                    return other;
                }));
    }

    /** Whether the second list has no answer that the first lacks, or that differs by more than the items' names. */
    private static boolean agree(List<Outcome> expected, List<Outcome> actual, boolean sameNames) {
        Map<String, String> forward = new HashMap<>();
        Map<String, String> backward = new HashMap<>();
        for (int i = 0; i < expected.size(); i++) {
            if (!(actual.get(i) instanceof Answered second) || expected.get(i) == Skip.STRAY) {
                continue;
            }
            if (!(expected.get(i) instanceof Answered first) || !sameForm(first.answer(), second.answer())) {
                return false;
            }
            for (int position = 0; position < first.answer().items().size(); position++) {
                String one = Cells.key(first.answer().items().get(position));
                String other = Cells.key(second.answer().items().get(position));
                boolean paired = other.equals(forward.computeIfAbsent(one, absent -> other))
                        && one.equals(backward.computeIfAbsent(other, absent -> one));
                if (!paired || (sameNames && !one.equals(other))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** One row of a sort cannot show whether two columns make the same piles. */
    private static boolean sameForm(RawAnswer one, RawAnswer other) {
        return one.kind() == other.kind()
                && one.items().size() > 1
                && one.items().size() == other.items().size()
                && one.details().equals(other.details());
    }

    private InputException refusal(Binding one, Binding other) {
        List<String> ours = onlyIn(one, other);
        List<String> theirs = onlyIn(other, one);
        if (ours.size() == 1 && theirs.size() == 1 && Header.key(ours.get(0)).equals(Header.key(theirs.get(0)))) {
            return new InputException(file.source() + " has two columns named " + quote(ours.get(0)) + ". Rename one"
                    + asWide(one, ours.get(0)) + ".");
        }
        return new InputException(file.source() + " can be read in two ways, which do not give the same answers: from "
                + Words.some(ours) + ", or from " + Words.some(theirs) + ". Choose with " + hint(one, other) + " or "
                + hint(other, one) + ".");
    }

    private String asWide(Binding binding, String name) {
        String role = binding.roles().get(binding.roles().size() - 1);
        List<Integer> all = header.findAll(name);
        return !Roles.OF_MANY_COLUMNS.contains(role) || !all.contains(binding.answerColumn())
                ? ""
                : " or, if each is a person's, add "
                        + option(
                                "columns",
                                ColumnNames.entries(role, header, all).toArray(String[]::new));
    }

    private List<String> onlyIn(Binding binding, Binding rival) {
        List<Integer> own = binding.columns().stream()
                .filter(column -> !rival.columns().contains(column))
                .toList();
        return (own.isEmpty() ? binding.columns() : own)
                .stream().map(header::name).toList();
    }

    /** The roles that tell a binding from its rival, and those that the user has named already. */
    private String hint(Binding binding, Binding rival) {
        Map<String, String> theirs = rival.names(header);
        Stream<String> telling = binding.names(header).entrySet().stream()
                .filter(role ->
                        binding.layout() != rival.layout() || !role.getValue().equals(theirs.get(role.getKey())))
                .map(role -> role.getKey() + "=" + role.getValue());
        return option(
                        "columns",
                        Stream.concat(telling, options.columns.entries().stream())
                                .distinct()
                                .toArray(String[]::new))
                .toString();
    }
}
