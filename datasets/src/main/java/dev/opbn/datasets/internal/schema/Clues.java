package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import dev.opbn.datasets.internal.io.OptionHint;
import dev.opbn.datasets.internal.table.Header;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the columns of a table with no known layout seem to be, and the means to name them in {@link Advice}. */
final class Clues {
    // Words in a column's name that hint at its role, but that no reading takes on trust
    static final String CHOICE =
            "choice|chosen|response|resp|answer|selected|selection|picked|pick|key|keys|keypress|button|buttonpressed|clicked|odd|best|worst|correct|corr|accuracy";
    static final String BOOKKEEPING =
            "rt|time|times|timing|duration|latency|ms|seconds|timestamp|date|trial|trials|index|block|order|age|progress|finished|status|click|count|sd|std|se|var|n|started|stopped";
    static final String PERSON =
            "annotator|participant|participation|subject|subj|sub|user|worker|rater|judge|person|assessor|panell?ist|taster|consumer|respondent|observer|sorter|pid|ppt|responseid|email";
    static final String ANCHOR = "anchor|head|center|centre|reference|ref|query|probe|target|sample|standard|top|cue";
    static final String CLOSER = "closer|close|near|pos|positive|chosen|picked|selected|same|similar|winner";
    static final String FARTHER = "farther|further|far|neg|negative|unchosen|rejected|other|different|dissimilar|loser";
    static final String RATING =
            "rating|score|similarity|sim|dissimilarity|distance|response|resp|answer|value|slider|judge?ment|mean|avg";
    static final String ITEM = "item|card|stimulus|stim|word|image|object|product|sample|wine";
    static final String PILE = "pile|category|cluster|group|bin|stack";

    private static final int MOST_COMPARED = 120;
    final Header header;
    final Survey survey;
    final Map<String, Integer> named;
    final List<Profile> columns;

    /** Those that vary, and that have no role yet which lies outside the answer. */
    final List<Profile> free;

    final Optional<Profile> person;

    Clues(Survey survey, Map<String, Integer> named) {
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

    /** The columns whose names differ from this one's only by a number or a letter, itself included. */
    static List<Profile> alike(Profile column, List<Profile> among) {
        String stem = column.stem();
        return among.stream()
                .filter(other -> other.name().isEmpty() == column.name().isEmpty()
                        && other.stem().equals(stem))
                .toList();
    }

    static List<Profile> mostAlike(List<Profile> some) {
        return some.stream()
                .collect(Collectors.groupingBy(Profile::stem, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparing(List::size))
                .orElse(List.of());
    }

    String label(Profile column) {
        return survey.labels().get(column.index());
    }

    String ratings(List<String> pair, List<Profile> ratings) {
        return "If larger numbers mean more alike, add " + hint(pair, entries(Roles.SIMILARITY, ratings))
                + ", and if they mean less alike, " + hint(pair, entries(Roles.DISSIMILARITY, ratings)) + ".";
    }

    /** One column of ratings, or one for each rater; none if that is not plain. */
    List<Profile> ratingColumns(List<Profile> items) {
        List<Profile> numbers = free.stream()
                .filter(column -> column.numeric() && column.values().size() > 1 && !items.contains(column))
                .filter(column -> !column.name().isEmpty() && !column.isCalled(BOOKKEEPING + "|id"))
                .toList();
        List<Profile> raters = mostAlike(numbers);
        List<Profile> called =
                numbers.stream().filter(column -> column.isCalled(RATING)).toList();
        if (raters.size() > 1 || called.size() == 1) {
            return raters.size() > 1 ? raters : called;
        }
        return numbers.stream().allMatch(column -> Leftovers.rateAlike(column, numbers.get(0))) ? numbers : List.of();
    }

    /** The largest set of columns that draw on the same names, and seldom on the same one in a row. */
    List<Profile> itemColumns() {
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

    Stream<Profile> called(String words, Predicate<Profile> test) {
        return free.stream().filter(column -> column.isCalled(words)).filter(test);
    }

    List<String> entries(String role, List<Profile> some) {
        return ColumnNames.entries(role, header, Profile.indices(some));
    }

    List<String> roles(List<Profile> some, String... roles) {
        return IntStream.range(0, roles.length)
                .mapToObj(i -> roles[i] + "="
                        + ColumnNames.reference(header, some.get(i).index()))
                .toList();
    }

    /** With the person's column, and whatever else the user has said of the columns outside the answer. */
    OptionHint hint(List<String> first, List<String> second) {
        Map<String, Integer> outside = new LinkedHashMap<>(named);
        outside.keySet().removeIf(Roles::isOfAnswer);
        person.ifPresent(column -> outside.put(Roles.ANNOTATOR, column.index()));
        List<String> more = new ArrayList<>(second);
        outside.forEach((role, column) ->
                more.add(role.replaceFirst("\\d+$", "") + "=" + ColumnNames.reference(header, column)));
        return option("columns", join(first, more));
    }

    static String[] join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toArray(String[]::new);
    }
}
