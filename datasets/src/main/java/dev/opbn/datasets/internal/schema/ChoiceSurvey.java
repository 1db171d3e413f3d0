package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds how a column of choices is coded, where only one coding fits it. It reads no further than it has to. */
final class ChoiceSurvey {
    private static final int ROWS_BETWEEN_DECISIONS = 2000;
    private static final int MOST_VALUES_KEPT = 16;
    /** Among this many trials, someone would have picked the third place. */
    private static final int MANY_TRIALS = 10;
    /** A code for a side makes up at least this share of the answers. */
    private static final double SHARE_OF_A_SIDE = 0.25;

    private static final List<String> PLACES = List.of("1", "2", "3");

    private final Binding binding;
    private final String columnName;
    private final Choices byId;
    private final Map<String, Integer> values = new LinkedHashMap<>();
    private @Nullable Row first;
    private long answers;
    private long idsOrWords;
    private long booleansOrWords;
    private long numbers;
    private boolean negative;

    private ChoiceSurvey(Binding binding, Header header) {
        this.binding = binding;
        columnName = header.name(binding.answerColumn());
        byId = new Choices(binding, Choices.IDS);
    }

    static ChoiceSurvey of(Binding binding, RowSource trials) {
        ChoiceSurvey survey = new ChoiceSurvey(binding, trials.header());
        trials.filter(row -> !Cells.isMissing(row.cell(binding.answerColumn()))).scanWhile(row -> {
            survey.see(row);
            return survey.answers % ROWS_BETWEEN_DECISIONS != 0
                    || survey.decide().isEmpty();
        });
        return survey;
    }

    /**
     * The coding, as {@link Choices} takes it.
     *
     * @throws InputException if the column could be read in two ways
     */
    List<String> coding() {
        return decide().orElseThrow(() -> Objects.requireNonNull(first).problem(question()));
    }

    /** Why the coding cannot be told, and the options that tell it. */
    Optional<String> doubt() {
        return decide().isPresent() ? Optional.empty() : Optional.of(question());
    }

    private void see(Row row) {
        String cell = row.cell(binding.answerColumn());
        first = first == null ? row : first;
        answers++;
        boolean word = byId.byWord(cell) >= 0;
        idsOrWords += word || byId.byId(row) >= 0 ? 1 : 0;
        booleansOrWords += word || Cells.isBoolean(cell) ? 1 : 0;
        OptionalInt number = Numbers.whole(cell);
        numbers += number.isPresent() ? 1 : 0;
        negative |= number.orElse(0) < 0;
        String value = Cells.key(cell);
        if (values.size() < MOST_VALUES_KEPT || values.containsKey(value)) {
            values.merge(value, 1, Integer::sum);
        }
    }

    private Optional<List<String>> decide() {
        if (answers == 0) {
            return Optional.of(Choices.IDS);
        }
        return Optional.ofNullable(byId.options() == 3 ? amongThree() : betweenTwo());
    }

    private @Nullable List<String> amongThree() {
        boolean places =
                binding.layout() == Layout.ODD_BY_PLACE && nearlyAll(countOf(PLACES)) && !values.containsKey("0");
        if (places) {
            return values.containsKey("3") || answers < MANY_TRIALS ? PLACES : null;
        }
        return nearlyAll(idsOrWords) ? Choices.IDS : null;
    }

    private @Nullable List<String> betweenTwo() {
        // cblearn's name for a column of counts
        boolean response = Header.key(columnName).equals("response");
        if (Set.of("0", "1", "2").containsAll(values.keySet())) {
            return !response && idsOrWords == answers ? Choices.IDS : null;
        }
        boolean countable = nearlyAll(numbers + booleansOrWords);
        if (nearlyAll(idsOrWords) && !(response && negative) && !hasCodeForNoAnswer()) {
            return Choices.IDS;
        }
        if (countable && (negative || numbers == 0)) {
            return hasCodeForNoAnswer() ? null : Choices.COUNTS;
        }
        if (2 * idsOrWords > answers) {
            return Choices.IDS; // with too many strays, of which the reader complains
        }
        return countable && response && !looksLikeTwoCodes() ? Choices.COUNTS : null;
    }

    /** Votes run as far below zero as above. Two codes for the sides, and a negative one for a missed trial, do not. */
    private boolean hasCodeForNoAnswer() {
        List<String> sides = values.keySet().stream().filter(Numbers::isIndex).toList();
        long negatives = countOf(
                values.keySet().stream().filter(value -> value.startsWith("-")).toList());
        if (sides.size() != 2 || negatives == 0) {
            return false;
        }
        return sides.contains("0")
                ? countOf(List.of("0")) > Math.min((double) negatives, Math.max(2, SHARE_OF_A_SIDE * answers))
                : !sides.stream().allMatch(side -> values.containsKey("-" + side))
                        || negatives < SHARE_OF_A_SIDE * answers;
    }

    /** Key codes such as 37 and 39, perhaps with a third for a missed trial. */
    private boolean looksLikeTwoCodes() {
        return values.size() <= 3
                && values.values().stream()
                                .filter(count -> count >= SHARE_OF_A_SIDE * answers)
                                .count()
                        >= Math.min(2, values.size())
                && (values.size() == 2 || answers >= MANY_TRIALS);
    }

    private boolean nearlyAll(long count) {
        return answers - count <= Choices.MOST_STRAYS * answers;
    }

    private long countOf(List<String> some) {
        return some.stream().mapToLong(value -> values.getOrDefault(value, 0)).sum();
    }

    private String question() {
        List<String> codes = likelyCodes();
        String[] rest =
                values.keySet().stream().filter(value -> !codes.contains(value)).toArray(String[]::new);
        String missing = rest.length == 0 || rest.length > 2 ? "" : " " + option("missing", rest);
        String opening = "the column " + quote(columnName) + " holds "
                + Words.some(values.keySet().stream().sorted().toList());
        String message;
        if (byId.options() == 3) {
            message =
                    opening + ", which name neither the row's items nor clearly their position. Give the codes of the "
                            + "first, second and third item, as in " + hint(codes) + missing + ".";
        } else {
            message = opening + ", which name neither the candidates nor clearly their sides. Add " + hint(codes)
                    + missing + " if "
                    + quote(codes.get(0)) + " means left, or " + hint(List.of(codes.get(1), codes.get(0))) + missing
                    + " if it means right."
                    + (nearlyAll(numbers)
                            ? " If the numbers count the votes for left, and 0 is no answer, add "
                                    + hint(Choices.COUNTS) + "."
                            : "");
        }
        return message;
    }

    /** The commonest values in their own order, with stand-ins for any that never occur. A correct 1 is the first. */
    private List<String> likelyCodes() {
        Stream<String> commonest = values.keySet().stream()
                .sorted(Comparator.comparing((String value) -> value.startsWith("-") && hasCodeForNoAnswer())
                        .thenComparing(value -> -countOf(List.of(value))));
        Stream<String> standIns = numbers > 0 ? Stream.of("1", "0", "2") : Stream.of("OTHER", "THIRD");
        return Stream.concat(commonest, standIns)
                .distinct()
                .limit(byId.options())
                .sorted(
                        columnName.matches("(?i).*(corr|accura).*")
                                ? Comparator.<String>reverseOrder()
                                : Comparator.<String>naturalOrder())
                .toList();
    }

    private static String hint(List<String> codes) {
        return option("choiceCodes", codes.toArray(String[]::new)).toString();
    }
}
