package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The one place that says why a table's schema could not be settled. It looks at what the columns hold, and prints the
 * options that would read them. Where they do not show the kind of answer, it suggests none.
 */
final class Advice {
    /** A refusal with no advice, since the table may hold anything. */
    static final class UnknownKind extends InputException {
        private static final long serialVersionUID = 1;

        UnknownKind(String message) {
            super(message);
        }
    }

    static final String KNOWN_HEADERS =
            "anchor,closer,farther or anchor,left,right,choice or a,b,odd or a,b,similarity "
                    + "or anchor,rank1,rank2 or closer1,closer2,farther1,farther2 or annotator,item,pile or annotator,item,x,y";

    private static final int MOST_CODES = 4;

    private final Clues clues;

    private Advice(Clues clues) {
        this.clues = clues;
    }

    /** @param named the roles that the user gave, which were not enough */
    static InputException refusal(String place, Survey survey, Map<String, Integer> named) {
        Clues clues = new Clues(survey, named);
        Advice advice = new Advice(clues);
        WideAdvice wide = new WideAdvice(clues);
        String opening = place
                + (clues.header.names().equals(ColumnNames.positions(clues.header.size()))
                        ? ": found " + counted(clues.header.size(), "column") + " and no header"
                        : ": the header " + Words.some(clues.header.names()) + " is no known layout");
        return Stream.<Supplier<Optional<String>>>of(
                        wide::columnForEachPair,
                        wide::pairsInOneColumn,
                        wide::wideSorts,
                        advice::trials,
                        advice::placings,
                        advice::packedCells,
                        wide::columnForEachPile,
                        wide::wideArrangements)
                .flatMap(attempt -> attempt.get().stream())
                .findFirst()
                .map(text -> new InputException(opening + ". " + text))
                .orElseGet(
                        () -> new UnknownKind(
                                opening + ", and the cells do not show what kind of answer they are. "
                                        + "Give each column its role with " + option("columns")
                                        + ", as ROLE=NAME or as a list in order, or in a header. "
                                        + "The kinds have the roles " + KNOWN_HEADERS
                                        + ". Where each person has a column, a role takes a range, as ROLE=FIRST..LAST. A matrix has the same ids above and beside it."));
    }

    /** How to read the choices among a table's items, if its cells show that. */
    static Optional<String> onChoices(Survey survey, Map<String, Integer> named) {
        return new Advice(new Clues(survey, named)).trials();
    }

    private Optional<String> trials() {
        List<Profile> items = clues.itemColumns();
        if (items.size() == 2) {
            List<Profile> ratings = clues.ratingColumns(items);
            return ratings.isEmpty()
                    ? Optional.empty()
                    : Optional.of("It has a pair in each row, and numbers in " + Profile.names(ratings) + ". "
                            + clues.ratings(clues.roles(items, "a", "b"), ratings));
        }
        if (items.size() < 3) {
            return Optional.empty();
        }
        List<Profile> others =
                clues.free.stream().filter(column -> !items.contains(column)).toList();
        List<Profile> codes = others.stream()
                .filter(column -> column.isCalled(Clues.CHOICE)
                        && !column.isCalled(Clues.BOOKKEEPING)
                        && column.values().size() <= MOST_CODES
                        && column.values().size() > 1)
                .toList();
        List<Profile> picks = others.stream()
                .filter(column -> !codes.contains(column) || !column.numeric())
                .filter(column -> column.picksAmong(items).size() > 1)
                .toList();
        if (picks.size() == 2
                && picks.get(0).shareAmong(picks.subList(1, 2)) < 0.1
                && picks.get(0).picksAmong(items).size() > 2) {
            return Optional.of("Each row picks two of its items, in " + Profile.names(picks)
                    + ", as best-worst trials do. These are not read. "
                    + "Write what each trial implies as rows of anchor,closer,farther.");
        }
        if (picks.size() == 1) {
            return picked(items, picks.get(0));
        }
        if (items.size() > 3 || !picks.isEmpty() || codes.size() > 1) {
            return Optional.empty();
        }
        return codes.isEmpty() ? ordered(items, others) : Optional.of(coded(items, codes.get(0)));
    }

    private Optional<String> picked(List<Profile> items, Profile choice) {
        List<Profile> options = choice.picksAmong(items);
        List<Profile> anchor =
                items.stream().filter(item -> !options.contains(item)).toList();
        String opening =
                "The column " + quote(choice.name()) + " picks one of " + Profile.names(options) + ". If that is ";
        if (anchor.isEmpty() && items.size() == 3) {
            return Optional.of(opening + "the odd one out, add "
                    + clues.hint(clues.roles(items, "a", "b", "c"), clues.roles(List.of(choice), "odd")) + ".");
        }
        if (anchor.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(opening + "the one most like " + quote(anchor.get(0).name()) + ", add "
                + (options.size() == 2
                        ? clues.hint(
                                clues.roles(
                                        List.of(anchor.get(0), options.get(0), options.get(1), choice),
                                        Roles.ANCHOR,
                                        "left",
                                        "right",
                                        Roles.CHOICE),
                                List.of())
                        : clues.hint(
                                clues.roles(List.of(anchor.get(0), choice), Roles.ANCHOR, "rank1"),
                                clues.entries(Roles.SHOWN, options)))
                + ".");
    }

    private String coded(List<Profile> items, Profile choice) {
        List<String> codes = choice.values().stream()
                .filter(value ->
                        Collections.frequency(choice.cells(), value) > 0.15 * choice.filled() && !value.startsWith("-"))
                .sorted()
                .toList();
        List<Profile> shown = new ArrayList<>(items);
        shown.sort(Comparator.comparing((Profile item) -> !item.isCalled(Clues.ANCHOR))
                .thenComparing(item -> item.isCalled("right|r|" + Clues.FARTHER)));
        boolean odd = codes.size() == 3;
        Binding binding = new Binding(
                odd ? Layout.ODD_BY_PLACE : Layout.CHOICE,
                (odd ? Layout.ODD_BY_PLACE : Layout.CHOICE).roles(),
                Profile.indices(Stream.concat((odd ? items : shown).stream(), Stream.of(choice))
                        .toList()));
        List<Profile> inOrder =
                binding.columns().stream().map(clues.columns::get).toList();
        return "If " + quote(choice.name()) + " says which "
                + (odd
                        ? "of " + Profile.names(items) + " is the odd one out"
                        : "of " + Profile.names(shown.subList(1, 3)) + " is more like "
                                + quote(shown.get(0).name()))
                + ", add " + clues.hint(clues.roles(inOrder, binding.roles().toArray(String[]::new)), List.of()) + "."
                + ChoiceSurvey.of(binding, clues.survey.rows())
                        .doubt()
                        .map(doubt -> " And " + doubt)
                        .orElse("");
    }

    /** Three items and no choice: their order is the answer, and only their names can say how. */
    private Optional<String> ordered(List<Profile> items, List<Profile> others) {
        List<Profile> inOrder = Stream.of(Clues.ANCHOR, Clues.CLOSER, Clues.FARTHER)
                .flatMap(words ->
                        items.stream().filter(item -> item.isCalled(words)).limit(1))
                .distinct()
                .toList();
        return inOrder.size() < 3
                        || others.stream()
                                .anyMatch(
                                        column -> column.isCalled(Clues.CHOICE) && !column.isCalled(Clues.BOOKKEEPING))
                ? Optional.empty()
                : Optional.of("If " + quote(inOrder.get(0).name()) + " was found more like "
                        + quote(inOrder.get(1).name()) + " than like "
                        + quote(inOrder.get(2).name()) + ", add "
                        + clues.hint(clues.roles(inOrder, Roles.ANCHOR, "closer", "farther"), List.of()) + ".");
    }

    /** A row for each item of a sort or an arrangement. Items go best by their names, and piles by their numbers. */
    private Optional<String> placings() {
        Optional<Profile> item = clues.called(Clues.ITEM, column -> !column.isCalled(Clues.PILE))
                .min(Comparator.comparing(Profile::numeric));
        Optional<Profile> x = clues.called("x", Profile::numeric).findFirst();
        Optional<Profile> y = clues.called("y", Profile::numeric).findFirst();
        if (item.isPresent() && x.isPresent() && y.isPresent()) {
            return Optional.of("If each row says where a person placed an item, add "
                    + clues.hint(clues.roles(List.of(item.get(), x.get(), y.get()), "item", "x", "y"), List.of())
                    + ".");
        }
        Optional<Profile> pile = clues.called(Clues.PILE, column -> true)
                .max(Comparator.comparing(column -> column.values().size()));
        return item.isEmpty() || pile.isEmpty() || clues.itemColumns().contains(item.get())
                ? Optional.empty()
                : Optional.of("If each row says on which pile a person put an item, add "
                        + clues.hint(clues.roles(List.of(item.get(), pile.get()), "item", "pile"), List.of()) + ".");
    }

    private Optional<String> packedCells() {
        List<Profile> lists = clues.free.stream()
                .filter(column -> column.values().stream().allMatch(value -> value.split("[,;|]", -1).length > 2))
                .toList();
        if (lists.size() > 1) {
            return Optional.of("The cells of " + Profile.names(lists)
                    + " hold lists, with many trials in one row. These are not read. "
                    + "Give each trial a row of its own, as pandas' explode does.");
        }
        return clues.free.stream()
                .filter(column -> column.isCalled(Clues.CHOICE + "|responses") && column.holdsJson())
                .findFirst()
                .map(Advice::json);
    }

    static String json(Profile column) {
        return "The column " + quote(column.name()) + " holds JSON, such as "
                + quote(column.values().iterator().next())
                + ", which is not read. Put the answer in a column of its own.";
    }
}
