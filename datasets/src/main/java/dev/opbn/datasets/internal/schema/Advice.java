package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.OptionHint;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Header;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    // Words in a column's name that hint at its role, but that no reading takes on trust
    static final String CHOICE =
            "choice|chosen|response|resp|answer|selected|selection|picked|pick|key|keys|keypress|button|buttonpressed|clicked|odd|best|worst|correct|corr|accuracy";
    static final String BOOKKEEPING =
            "rt|time|times|timing|duration|latency|ms|seconds|timestamp|date|trial|trials|index|block|order|age|progress|finished|status|click|count|sd|std|se|var|n|started|stopped";
    private static final String PERSON =
            "annotator|participant|participation|subject|subj|sub|user|worker|rater|judge|person|assessor|panell?ist|taster|consumer|respondent|observer|sorter|pid|ppt|responseid|email";
    private static final String ANCHOR =
            "anchor|head|center|centre|reference|ref|query|probe|target|sample|standard|top|cue";
    private static final String CLOSER = "closer|close|near|pos|positive|chosen|picked|selected|same|similar|winner";
    private static final String FARTHER =
            "farther|further|far|neg|negative|unchosen|rejected|other|different|dissimilar|loser";
    private static final String RATING =
            "rating|score|similarity|sim|dissimilarity|distance|response|resp|answer|value|slider|judge?ment|mean|avg";
    private static final String ITEM = "item|card|stimulus|stim|word|image|object|product|sample|wine";
    private static final String PILE = "pile|category|cluster|group|bin|stack";

    private static final int MOST_COMPARED = 120;
    private static final int MOST_CODES = 4;

    private final Header header;
    private final Survey survey;
    private final Map<String, Integer> named;
    private final List<Profile> columns;

    /** Those that vary, and that have no role yet which lies outside the answer. */
    private final List<Profile> free;

    private final Optional<Profile> person;

    private Advice(Survey survey, Map<String, Integer> named) {
        this.survey = survey;
        this.named = named;
        header = survey.rows().header();
        columns = Profile.of(survey.rows());
        List<Profile> people = columns.stream()
                .filter(column -> column.isCalled(PERSON) && !column.isCalled(BOOKKEEPING))
                .toList();
        person = named.containsKey(Roles.ANNOTATOR)
                ? Optional.of(columns.get(named.getOrDefault(Roles.ANNOTATOR, 0)))
                : people.stream()
                        .filter(column -> alike(column, columns).size() == 1)
                        .findFirst();
        free = columns.stream()
                .filter(column -> !column.values().isEmpty() && !person.equals(Optional.of(column)))
                .filter(column -> named.entrySet().stream()
                        .noneMatch(role -> role.getValue() == column.index() && !Roles.isOfAnswer(role.getKey())))
                .toList();
    }

    /** @param named the roles that the user gave, which were not enough */
    static InputException refusal(String place, Survey survey, Map<String, Integer> named) {
        Advice advice = new Advice(survey, named);
        String opening = place
                + (advice.header.names().equals(ColumnNames.positions(advice.header.size()))
                        ? ": found " + counted(advice.header.size(), "column") + " and no header"
                        : ": the header " + Words.some(advice.header.names()) + " is no known layout");
        return Stream.<Supplier<Optional<String>>>of(
                        advice::columnForEachPair,
                        advice::pairsInOneColumn,
                        advice::wideSorts,
                        advice::trials,
                        advice::placings,
                        advice::columnForEachPile,
                        advice::wideArrangements,
                        advice::packedCells)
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
        return new Advice(survey, named).trials();
    }

    /** Both ways to read columns that take turns as x and y, after a column of names or with none. */
    static String onPlaces(boolean afterNames) {
        String rows = afterNames ? "@1" : ColumnNames.ROW;
        String x = afterNames ? "x=@2.." : "x=@1..";
        String y = afterNames ? "y=@3.." : "y=@2..";
        String items = "If each row is an item, with an x and a y for each person, add "
                + option("columns", "item=" + rows, x, y) + ".";
        String people = "If each row is a person's, with an x and a y for each item, add "
                + option("columns", "annotator=" + rows, x, y) + ".";
        return afterNames ? items + " " + people : people + " " + items;
    }

    /** The columns whose names differ from this one's only by a number or a letter, itself included. */
    static List<Profile> alike(Profile column, List<Profile> among) {
        String stem = column.stem();
        return among.stream()
                .filter(other -> other.name().isEmpty() == column.name().isEmpty()
                        && other.stem().equals(stem))
                .toList();
    }

    private Optional<String> columnForEachPair() {
        List<Profile> numbers = free.stream().filter(Profile::numeric).toList();
        Map<String, List<Profile>> byPart = new LinkedHashMap<>();
        for (Profile column : numbers) {
            Pattern.compile("\\p{L}+|[^\\p{L}\\p{N}]+")
                    .matcher(label(column))
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .forEach(part -> byPart.computeIfAbsent(part, absent -> new ArrayList<>())
                            .add(column));
        }
        long unexplained =
                numbers.stream().filter(column -> !column.isCalled(BOOKKEEPING)).count();
        return byPart.values().stream()
                .filter(group -> group.size() > 2 && 2 * group.size() >= unexplained)
                .sorted(Comparator.comparing(group -> -group.size()))
                .filter(group ->
                        !PairNames.in(group.stream().map(this::label).toList()).isEmpty())
                .findFirst()
                .map(group -> "It has a column for each pair, such as " + quote(label(group.get(0))) + ". "
                        + ratings(List.of(), group));
    }

    private String label(Profile column) {
        return survey.labels().get(column.index());
    }

    private Optional<String> pairsInOneColumn() {
        List<Profile> texts = free.stream().filter(column -> !column.numeric()).toList();
        if (texts.size() != 1) {
            return Optional.empty();
        }
        List<List<String>> pairs = PairNames.in(List.copyOf(texts.get(0).values()));
        List<Profile> ratings = ratingColumns(texts);
        return ratings.isEmpty()
                        || pairs.stream().flatMap(List::stream).distinct().count() >= pairs.size()
                ? Optional.empty()
                : Optional.of("The column " + quote(texts.get(0).name()) + " names pairs. "
                        + ratings(roles(texts, Roles.PAIR), ratings));
    }

    private String ratings(List<String> pair, List<Profile> ratings) {
        return "If larger numbers mean more alike, add " + hint(pair, entries(Roles.SIMILARITY, ratings))
                + ", and if they mean less alike, " + hint(pair, entries(Roles.DISSIMILARITY, ratings)) + ".";
    }

    /** One column of ratings, or one for each rater; none if that is not plain. */
    private List<Profile> ratingColumns(List<Profile> items) {
        List<Profile> numbers = free.stream()
                .filter(column -> column.numeric() && column.values().size() > 1 && !items.contains(column))
                .filter(column -> !column.name().isEmpty() && !column.isCalled(BOOKKEEPING + "|id"))
                .toList();
        List<Profile> raters = numbers.stream()
                .collect(Collectors.groupingBy(Profile::stem, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparing(List::size))
                .orElse(List.of());
        List<Profile> called =
                numbers.stream().filter(column -> column.isCalled(RATING)).toList();
        if (raters.size() > 1 || called.size() == 1) {
            return raters.size() > 1 ? raters : called;
        }
        return numbers.stream().allMatch(column -> Leftovers.rateAlike(column, numbers.get(0))) ? numbers : List.of();
    }

    private Optional<String> wideSorts() {
        if (columns.size() < 3 || !columns.get(0).isUnique()) {
            return Optional.empty();
        }
        Profile ids = columns.get(0);
        List<Profile> rest = columns.stream()
                .skip(1)
                .filter(column -> !column.values().isEmpty())
                .toList();
        List<Profile> numbered = rest.isEmpty() ? rest : alike(rest.get(rest.size() - 1), rest);
        boolean byNumber = 2 * numbered.size() > rest.size() && numbered.size() > 1;
        List<Profile> sorts = byNumber ? numbered : rest;
        boolean oneType = sorts.stream().map(Profile::numeric).distinct().count() == 1;
        List<Profile> items = itemColumns();
        boolean trials = items.size() > 1
                && (items.contains(ids)
                        || Collections.disjoint(items, sorts)
                        || (items.containsAll(sorts)
                                && sorts.size() < 6
                                && ids.filled() > 12
                                && sorts.get(0).overlap(sorts.get(1)) > 0.5));
        if (sorts.size() < 2 || !(byNumber || oneType) || trials) {
            return Optional.empty();
        }
        double ofColumns = shareOfPiles(sorts.stream().map(Profile::cells).toList());
        double ofRows = shareOfPiles(IntStream.range(0, ids.cells().size())
                .mapToObj(row ->
                        sorts.stream().map(column -> column.cells().get(row)).toList())
                .toList());
        boolean namesPeople = ids.values().stream().allMatch(id -> id.matches("(?i)(" + PERSON + "|[jpsr])\\W*_?\\d+"));
        boolean rowsArePeople = person.equals(Optional.of(ids))
                || (!byNumber && !ids.isCalled(ITEM) && (namesPeople || ofRows > ofColumns));
        if ((rowsArePeople ? ofRows : ofColumns) < 0.7) {
            return Optional.empty();
        }
        String columnsSort = "If each row is an item, and each column holds the piles of one person's sort, add "
                + option("columns", join(roles(List.of(ids), "item"), entries("pile", sorts))) + ".";
        String rowsSort = "If each row is one person's sort, and each column holds an item's pile, add "
                + option("columns", join(roles(List.of(ids), Roles.ANNOTATOR), entries("pile", sorts))) + ".";
        return Optional.of(
                rowsArePeople ? rowsSort + " " + columnsSort : columnsSort + (byNumber ? "" : " " + rowsSort));
    }

    private static double shareOfPiles(List<List<String>> sorts) {
        return (double) sorts.stream().filter(Profile::arePiles).count() / sorts.size();
    }

    /** The largest set of columns that draw on the same names, and seldom on the same one in a row. */
    private List<Profile> itemColumns() {
        List<Profile> varied = free.stream()
                .filter(column -> column.values().size() > 1
                        && (column.isWhole() || !column.numeric())
                        && !column.isCalled(BOOKKEEPING))
                .limit(MOST_COMPARED)
                .toList();
        // A choice is the same as one of the items in many rows, so it would split their set if it came first.
        List<Profile> ordered = varied.stream()
                .sorted(Comparator.comparing(column -> column.isCalled(CHOICE)))
                .toList();
        List<List<Profile>> sets = new ArrayList<>();
        for (Profile column : ordered) {
            sets.stream()
                    .filter(set ->
                            column.shareAmong(set) < 0.25 && set.stream().anyMatch(member -> drawAlike(column, member)))
                    .findFirst()
                    .ifPresentOrElse(set -> set.add(column), () -> sets.add(new ArrayList<>(List.of(column))));
        }
        return sets.stream()
                .filter(set -> set.size() > 1)
                .filter(set -> alike(set.get(0), varied).stream()
                        .allMatch(sibling -> set.contains(sibling)
                                || sibling.numeric() != set.get(0).numeric()
                                || sibling.name().startsWith("@")))
                .max(Comparator.comparing((List<Profile> set) -> !set.get(0).numeric())
                        .thenComparing(set -> set.get(0).isCalled(ITEM))
                        .thenComparing(List::size))
                .orElse(List.of())
                .stream()
                .sorted(Comparator.comparing(Profile::index))
                .toList();
    }

    /** Numbers are much alike, so there a numbered name keeps a column with its own sort. */
    private boolean drawAlike(Profile one, Profile other) {
        boolean apart = one.numeric()
                && (one.isCalled(RATING)
                        || other.isCalled(RATING)
                        || (!one.stem().equals(other.stem())
                                && Math.max(
                                                alike(one, free).size(),
                                                alike(other, free).size())
                                        > 1));
        return !apart && one.drawsLike(other);
    }

    private Optional<String> trials() {
        List<Profile> items = itemColumns();
        if (items.size() == 2) {
            List<Profile> ratings = ratingColumns(items);
            return ratings.isEmpty()
                    ? Optional.empty()
                    : Optional.of("It has a pair in each row, and numbers in " + Profile.names(ratings) + ". "
                            + ratings(roles(items, "a", "b"), ratings));
        }
        if (items.size() < 3) {
            return Optional.empty();
        }
        List<Profile> others =
                free.stream().filter(column -> !items.contains(column)).toList();
        List<Profile> codes = others.stream()
                .filter(column -> column.isCalled(CHOICE)
                        && !column.isCalled(BOOKKEEPING)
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
                    + hint(roles(items, "a", "b", "c"), roles(List.of(choice), "odd")) + ".");
        }
        if (anchor.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(opening + "the one most like " + quote(anchor.get(0).name()) + ", add "
                + (options.size() == 2
                        ? hint(
                                roles(
                                        List.of(anchor.get(0), options.get(0), options.get(1), choice),
                                        Roles.ANCHOR,
                                        "left",
                                        "right",
                                        Roles.CHOICE),
                                List.of())
                        : hint(
                                roles(List.of(anchor.get(0), choice), Roles.ANCHOR, "rank1"),
                                entries(Roles.SHOWN, options)))
                + ".");
    }

    private String coded(List<Profile> items, Profile choice) {
        List<String> codes = choice.values().stream()
                .filter(value ->
                        Collections.frequency(choice.cells(), value) > 0.15 * choice.filled() && !value.startsWith("-"))
                .sorted()
                .toList();
        List<Profile> shown = new ArrayList<>(items);
        shown.sort(Comparator.comparing((Profile item) -> !item.isCalled(ANCHOR))
                .thenComparing(item -> item.isCalled("right|r|" + FARTHER)));
        boolean odd = codes.size() == 3;
        Binding binding = new Binding(
                odd ? Layout.ODD_BY_PLACE : Layout.CHOICE,
                (odd ? Layout.ODD_BY_PLACE : Layout.CHOICE).roles(),
                Profile.indices(Stream.concat((odd ? items : shown).stream(), Stream.of(choice))
                        .toList()));
        List<Profile> inOrder = binding.columns().stream().map(columns::get).toList();
        return "If " + quote(choice.name()) + " says which "
                + (odd
                        ? "of " + Profile.names(items) + " is the odd one out"
                        : "of " + Profile.names(shown.subList(1, 3)) + " is more like "
                                + quote(shown.get(0).name()))
                + ", add " + hint(roles(inOrder, binding.roles().toArray(String[]::new)), List.of()) + "."
                + ChoiceSurvey.of(binding, survey.rows())
                        .doubt()
                        .map(doubt -> " And " + doubt)
                        .orElse("");
    }

    /** Three items and no choice: their order is the answer, and only their names can say how. */
    private Optional<String> ordered(List<Profile> items, List<Profile> others) {
        List<Profile> inOrder = Stream.of(ANCHOR, CLOSER, FARTHER)
                .flatMap(words ->
                        items.stream().filter(item -> item.isCalled(words)).limit(1))
                .distinct()
                .toList();
        return inOrder.size() < 3
                        || others.stream().anyMatch(column -> column.isCalled(CHOICE) && !column.isCalled(BOOKKEEPING))
                ? Optional.empty()
                : Optional.of("If " + quote(inOrder.get(0).name()) + " was found more like "
                        + quote(inOrder.get(1).name()) + " than like "
                        + quote(inOrder.get(2).name()) + ", add "
                        + hint(roles(inOrder, Roles.ANCHOR, "closer", "farther"), List.of()) + ".");
    }

    /** A row for each item of a sort or an arrangement. Items go best by their names, and piles by their numbers. */
    private Optional<String> placings() {
        Optional<Profile> item =
                called(ITEM, column -> !column.isCalled(PILE)).min(Comparator.comparing(Profile::numeric));
        Optional<Profile> x = called("x", Profile::numeric).findFirst();
        Optional<Profile> y = called("y", Profile::numeric).findFirst();
        if (item.isPresent() && x.isPresent() && y.isPresent()) {
            return Optional.of("If each row says where a person placed an item, add "
                    + hint(roles(List.of(item.get(), x.get(), y.get()), "item", "x", "y"), List.of()) + ".");
        }
        Optional<Profile> pile = called(PILE, column -> true)
                .max(Comparator.comparing(column -> column.values().size()));
        return item.isEmpty() || pile.isEmpty() || itemColumns().contains(item.get())
                ? Optional.empty()
                : Optional.of("If each row says on which pile a person put an item, add "
                        + hint(roles(List.of(item.get(), pile.get()), "item", "pile"), List.of()) + ".");
    }

    private Stream<Profile> called(String words, Predicate<Profile> test) {
        return free.stream().filter(column -> column.isCalled(words)).filter(test);
    }

    private Optional<String> columnForEachPile() {
        long cells = free.stream().mapToLong(Profile::filled).sum();
        boolean eachOnce = free.stream()
                        .flatMap(column -> column.values().stream())
                        .distinct()
                        .count()
                == cells;
        boolean ids = free.stream().noneMatch(Profile::numeric) || free.stream().allMatch(Profile::isWhole);
        return eachOnce
                        && ids
                        && free.size() > 1
                        && cells > free.size()
                        && free.stream()
                                .noneMatch(column -> column.name().isEmpty() || column.isCalled(ANCHOR + "|" + CHOICE))
                        && packedCells().isEmpty()
                ? Optional.of("No name is in it twice. If each column is a pile, and lists its items, add "
                        + hint(entries("item", free), List.of()) + ".")
                : Optional.empty();
    }

    /** Each person's name stands above an x and a y: twice, or once as a merged cell. */
    private Optional<String> wideArrangements() {
        int names = columns.size() % 2;
        List<Profile> rest = columns.subList(names, columns.size());
        boolean paired = rest.size() > 5
                && columns.get(0).isUnique()
                && rest.stream()
                        .allMatch(column ->
                                column.numeric() && 2L * column.values().size() > column.filled())
                && IntStream.range(0, rest.size() / 2).allMatch(i -> {
                    String second = rest.get(2 * i + 1).name();
                    return second.startsWith(rest.get(2 * i).name()) || second.matches("|@\\d+|Unnamed: .*");
                });
        return paired ? Optional.of("Its numbers could be places. " + onPlaces(names == 1)) : Optional.empty();
    }

    private Optional<String> packedCells() {
        List<Profile> lists = free.stream()
                .filter(column -> column.values().stream().allMatch(value -> value.split("[,;|]", -1).length > 2))
                .toList();
        if (lists.size() > 1) {
            return Optional.of("The cells of " + Profile.names(lists)
                    + " hold lists, with many trials in one row. These are not read. "
                    + "Give each trial a row of its own, as pandas' explode does.");
        }
        return free.stream()
                .filter(column -> column.isCalled(CHOICE + "|responses") && column.holdsJson())
                .findFirst()
                .map(Advice::json);
    }

    static String json(Profile column) {
        return "The column " + quote(column.name()) + " holds JSON, such as "
                + quote(column.values().iterator().next())
                + ", which is not read. Put the answer in a column of its own.";
    }

    private List<String> entries(String role, List<Profile> some) {
        return ColumnNames.entries(role, header, Profile.indices(some));
    }

    private List<String> roles(List<Profile> some, String... roles) {
        return IntStream.range(0, roles.length)
                .mapToObj(i -> roles[i] + "="
                        + ColumnNames.reference(header, some.get(i).index()))
                .toList();
    }

    /** With the person's column, and whatever else the user has said of the columns outside the answer. */
    private OptionHint hint(List<String> first, List<String> second) {
        Map<String, Integer> outside = new LinkedHashMap<>(named);
        outside.keySet().removeIf(Roles::isOfAnswer);
        person.ifPresent(column -> outside.put(Roles.ANNOTATOR, column.index()));
        List<String> more = new ArrayList<>(second);
        outside.forEach((role, column) ->
                more.add(role.replaceFirst("\\d+$", "") + "=" + ColumnNames.reference(header, column)));
        return option("columns", join(first, more));
    }

    private static String[] join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toArray(String[]::new);
    }
}
