package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The {@link Advice} for tables that have many answers in a row. Each method is empty unless its layout fits. */
final class WideAdvice {
    private final Clues clues;

    WideAdvice(Clues clues) {
        this.clues = clues;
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

    Optional<String> columnForEachPair() {
        List<Profile> numbers = clues.free.stream().filter(Profile::numeric).toList();
        Map<String, List<Profile>> byPart = new LinkedHashMap<>();
        for (Profile column : numbers) {
            Pattern.compile("\\p{L}+|[^\\p{L}\\p{N}]+")
                    .matcher(clues.label(column))
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .forEach(part -> byPart.computeIfAbsent(part, absent -> new ArrayList<>())
                            .add(column));
        }
        long unexplained = numbers.stream()
                .filter(column -> !column.isCalled(Clues.BOOKKEEPING))
                .count();
        return byPart.values().stream()
                .filter(group -> group.size() > 2 && 2L * group.size() >= unexplained)
                .sorted(Comparator.comparing(group -> -group.size()))
                .filter(group ->
                        !PairNames.in(group.stream().map(clues::label).toList()).isEmpty())
                .findFirst()
                .map(group -> "It has a column for each pair, such as " + quote(clues.label(group.get(0))) + ". "
                        + clues.ratings(List.of(), group));
    }

    Optional<String> pairsInOneColumn() {
        List<Profile> texts =
                clues.free.stream().filter(column -> !column.numeric()).toList();
        if (texts.size() != 1) {
            return Optional.empty();
        }
        List<List<String>> pairs = PairNames.in(List.copyOf(texts.get(0).values()));
        List<Profile> ratings = clues.ratingColumns(texts);
        return ratings.isEmpty()
                        || pairs.stream().flatMap(List::stream).distinct().count() >= pairs.size()
                ? Optional.empty()
                : Optional.of("The column " + quote(texts.get(0).name()) + " names pairs. "
                        + clues.ratings(clues.roles(texts, Roles.PAIR), ratings));
    }

    Optional<String> wideSorts() {
        Optional<Profile> first = clues.columns.stream()
                .filter(column -> column.isUnique()
                        && column.filled() == column.cells().size()
                        && (column.index() == 0 || !column.numeric()))
                .min(Comparator.comparing(Profile::numeric));
        if (first.isEmpty()) {
            return Optional.empty();
        }
        Profile ids = first.get();
        List<Profile> rest = clues.columns.stream()
                .filter(column ->
                        column.index() != ids.index() && !column.values().isEmpty())
                .toList();
        List<Profile> numbered = Clues.mostAlike(rest);
        boolean byNumber = 2 * numbered.size() > rest.size() && numbered.size() > 1;
        List<Profile> sorts = byNumber ? numbered : rest;
        boolean oneType = sorts.stream().map(Profile::numeric).distinct().count() == 1;
        List<Profile> items = clues.itemColumns();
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
        boolean namesPeople =
                ids.values().stream().allMatch(id -> id.matches("(?i)(" + Clues.PERSON + "|[jpsr])\\W*_?\\d+"));
        boolean rowsArePeople = clues.person.equals(Optional.of(ids))
                || (!byNumber && !ids.isCalled(Clues.ITEM) && (namesPeople || ofRows > ofColumns));
        if ((rowsArePeople ? ofRows : ofColumns) < 0.7) {
            return Optional.empty();
        }
        String columnsSort = "If each row is an item, and each column holds the piles of one person's sort, add "
                + option("columns", Clues.join(clues.roles(List.of(ids), "item"), clues.entries("pile", sorts))) + ".";
        String rowsSort = "If each row is one person's sort, and each column holds an item's pile, add "
                + option(
                        "columns", Clues.join(clues.roles(List.of(ids), Roles.ANNOTATOR), clues.entries("pile", sorts)))
                + ".";
        return Optional.of(
                rowsArePeople ? rowsSort + " " + columnsSort : columnsSort + (byNumber ? "" : " " + rowsSort));
    }

    private static double shareOfPiles(List<List<String>> sorts) {
        return (double) sorts.stream().filter(Profile::arePiles).count() / sorts.size();
    }

    Optional<String> columnForEachPile() {
        long cells = clues.free.stream().mapToLong(Profile::filled).sum();
        boolean eachOnce = clues.free.stream()
                        .flatMap(column -> column.values().stream())
                        .distinct()
                        .count()
                == cells;
        boolean ids = clues.free.stream().noneMatch(Profile::numeric)
                || clues.free.stream().allMatch(Profile::isWhole);
        return eachOnce
                        && ids
                        && clues.free.size() > 1
                        && cells > clues.free.size()
                        && clues.free.stream()
                                .noneMatch(column ->
                                        column.name().isEmpty() || column.isCalled(Clues.ANCHOR + "|" + Clues.CHOICE))
                ? Optional.of("No name is in it twice. If each column is a pile, and lists its items, add "
                        + clues.hint(clues.entries("item", clues.free), List.of()) + ".")
                : Optional.empty();
    }

    /** Each person's name stands above an x and a y: twice, or once as a merged cell. */
    Optional<String> wideArrangements() {
        int names = clues.columns.size() % 2;
        List<Profile> rest = clues.columns.subList(names, clues.columns.size());
        boolean paired = rest.size() > 5
                && clues.columns.get(0).isUnique()
                && rest.stream()
                        .allMatch(column ->
                                column.numeric() && 2L * column.values().size() > column.filled())
                && IntStream.range(0, rest.size() / 2).allMatch(i -> {
                    String second = rest.get(2 * i + 1).name();
                    return second.startsWith(rest.get(2 * i).name()) || second.matches("|@\\d+|Unnamed: .*");
                });
        return paired ? Optional.of("Its numbers could be places. " + onPlaces(names == 1)) : Optional.empty();
    }
}
