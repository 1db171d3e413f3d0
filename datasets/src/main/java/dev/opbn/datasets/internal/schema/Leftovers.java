package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.OptionHint;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Refuses a reading that leaves out a column which looks like an answer. */
final class Leftovers {
    /** A column of choices has no more codes than this. */
    private static final int MOST_CODES = 5;

    /** Under such a name stands what a person did, as against what the experimenter expected. */
    private static final Pattern RESPONSE = Pattern.compile(
            ".*(choice|chosen|response|resp|answer|selected|selection|picked|clicked|pressed|keypress|correct|corr|accuracy)|.*resp.*keys?|keys?|button|pick");

    private final Schema schema;
    private final Binding binding;
    private final ReadOptions options;
    private final RowSource rows;
    private final List<Profile> columns;
    private final List<Profile> items;
    private final List<Profile> unused;

    private Leftovers(Schema schema, RowSource rows, Binding binding, List<Integer> unused, ReadOptions options) {
        this.schema = schema;
        this.binding = binding;
        this.options = options;
        this.rows = rows;
        columns = Profile.of(
                rows.filter(row -> !row.cell(binding.columns().get(0)).isEmpty()));
        items = Arrays.stream(binding.itemColumns()).mapToObj(columns::get).toList();
        this.unused = unused.stream()
                .map(columns::get)
                .filter(column -> column.values().size() > 1)
                .toList();
    }

    /** @param used the columns that have a role in any reading of the header, or that an option names */
    static void check(Schema schema, RowSource rows, Binding binding, Set<Integer> used, ReadOptions options) {
        List<Integer> unused = IntStream.range(0, rows.header().size())
                .filter(column -> !used.contains(column) && !schema.named().containsValue(column))
                .boxed()
                .toList();
        if (schema.form() != Schema.Form.HEADED) {
            return;
        }
        Leftovers leftovers = new Leftovers(schema, rows, binding, unused, options);
        leftovers.requireAllItems();
        if (binding.layout() == Layout.RANKING) {
            leftovers.requireRanksOfIds();
        }
        if (binding.layout().hasAnswerColumn()) {
            Profile answer = leftovers.columns.get(binding.answerColumn());
            if (answer.holdsJson()) {
                throw new InputException(schema.source() + ": " + Advice.json(answer));
            }
            leftovers.requireNoLikeColumns(answer);
        } else {
            leftovers.requireNoChoices();
        }
    }

    /** A header may fit a layout of two items where three were shown, or have an anchor where any of three was picked. */
    private void requireAllItems() {
        Layout layout = binding.layout();
        if (layout == Layout.CHOICE) {
            Profile choice = columns.get(binding.answerColumn());
            if (choice.picksAmong(items).size() == 3
                    && choice.values().size() > MOST_CODES
                    && choice.shareAmong(items.subList(1, 3)) < 0.9) {
                throw new InputException(schema.source() + ": the choice is often "
                        + quote(items.get(0).name()) + ", so that is no anchor." + advice());
            }
        } else if (layout == Layout.RATING || layout == Layout.ODD_LAST) {
            List<Profile> pair = items.subList(0, 2);
            List<Profile> more = unused.stream()
                    .filter(column -> !column.isCalled(Clues.BOOKKEEPING)
                            && column.shareAmong(pair) < 0.02
                            && column.overlap(pair.get(1)) > 0.5
                            && column.drawsLike(pair.get(1)))
                    .toList();
            if (!more.isEmpty() && (layout == Layout.RATING || items.get(2).shareAmong(pair) > 0.25)) {
                throw new InputException(
                        schema.source() + ": " + Profile.names(more) + " seems to hold items too, which "
                                + layout.content() + " of " + Profile.names(items) + " would leave out." + advice()
                                + " If it is no part of the trial, add " + ignoring(more) + ".");
            }
        }
    }

    private String advice() {
        Map<String, Integer> outside = new HashMap<>(schema.named());
        outside.keySet().removeIf(Roles::isOfAnswer);
        return Advice.onChoices(new Survey(rows.header().names(), rows), outside)
                .map(advice -> " " + advice)
                .orElse("");
    }

    private void requireNoChoices() {
        List<Profile> picks = unused.stream()
                .filter(column -> column.picksAmong(items).size() > 1)
                .toList();
        for (Profile column : unused) {
            boolean called = RESPONSE.matcher(Header.key(column.name())).matches();
            boolean codes = called
                    && column.values().size() <= MOST_CODES
                    && column.picksAmong(items).size() != 1;
            // Two such columns are the items as they were shown, left and right.
            if (codes
                    || (picks.contains(column)
                            && (called || (picks.size() == 1 && !column.isCalled("left|right|first|second"))))) {
                throw new InputException(schema.source() + ": the column " + quote(column.name())
                        + " looks like the person's choice, and reading the order of " + Profile.names(items)
                        + " as the answer would leave it out." + advice() + " If the order is the answer, add "
                        + ignoring(List.of(column)) + ".");
            }
        }
    }

    private void requireNoLikeColumns(Profile answer) {
        String role = binding.roles().get(binding.roles().size() - 1);
        boolean knownName = Roles.named(answer.name()).isPresent();
        List<Profile> like = unused.stream()
                .filter(column ->
                        column.numeric() == answer.numeric() && !column.name().isEmpty())
                .filter(column -> column.stem().equals(answer.stem())
                        || (role.equals("y") && column.name().equalsIgnoreCase("z"))
                        || (!knownName && holdAlike(column, answer)))
                .toList();
        if (like.isEmpty()) {
            return;
        }
        String opening = schema.source() + ": " + quote(answer.name())
                + " is one of several like columns, and reading it alone would leave out " + Profile.names(like) + ".";
        List<String> entries = new ArrayList<>(options.columns.entries());
        entries.removeIf(entry -> entry.startsWith(role + "=") || (role.equals("y") && entry.startsWith("x=")));
        boolean spreads = binding.layout().kind == AnswerKind.RATING || binding.layout() == Layout.SORT;
        if (spreads) {
            entries.addAll(ColumnNames.entries(
                    role,
                    rows.header(),
                    Stream.concat(like.stream(), Stream.of(answer))
                            .map(Profile::index)
                            .sorted()
                            .toList()));
        } else if (role.equals("y") && !WideTable.axes(rows.header()).isEmpty()) {
            Map<String, List<Integer>> axes = WideTable.axes(rows.header());
            Stream.of("x", "y")
                    .forEach(axis -> entries.addAll(
                            ColumnNames.entries(axis, rows.header(), axes.getOrDefault(axis, List.of()))));
            spreads = true;
        }
        throw new InputException(opening
                + (spreads
                        ? " If each is a person's, add " + option("columns", entries.toArray(String[]::new)) + "."
                        : " Give each answer a row of its own.")
                + " To read only the one, add " + ignoring(like) + ".");
    }

    private boolean holdAlike(Profile column, Profile answer) {
        if (column.isCalled(Clues.BOOKKEEPING)) {
            return false;
        }
        return binding.layout() == Layout.SORT
                ? items.get(0).isUnique() && Profile.arePiles(column.cells())
                : binding.layout().kind == AnswerKind.RATING && rateAlike(column, answer);
    }

    /** Whether two columns could be two people's ratings of the same pairs. */
    static boolean rateAlike(Profile one, Profile other) {
        DoubleSummaryStatistics ours =
                Arrays.stream(one.numbers()).filter(Double::isFinite).summaryStatistics();
        DoubleSummaryStatistics theirs =
                Arrays.stream(other.numbers()).filter(Double::isFinite).summaryStatistics();
        double shared = Math.min(ours.getMax(), theirs.getMax()) - Math.max(ours.getMin(), theirs.getMin());
        double whole = Math.max(ours.getMax(), theirs.getMax()) - Math.min(ours.getMin(), theirs.getMin());
        return one.isWhole() == other.isWhole() && 2 * shared >= whole;
    }

    /** Ranks that are never more than the number of options, beside columns of other items, are no ids. */
    private void requireRanksOfIds() {
        List<Profile> ranks = items.subList(1, 1 + binding.ranks());
        List<Profile> shown = unused.stream()
                .filter(column -> !column.isCalled(Clues.BOOKKEEPING))
                .filter(column ->
                        column.numeric() == items.get(0).numeric() && column.shareAmong(items.subList(0, 1)) < 0.1)
                .filter(column -> column.overlap(items.get(0)) > 0.5
                        || Clues.alike(column, unused).size() >= ranks.size())
                .toList();
        boolean positions = shown.size() >= Math.max(2, ranks.size())
                && ranks.stream()
                        .flatMap(rank -> rank.values().stream())
                        .allMatch(value -> Numbers.isIndex(value) && Integer.parseInt(value) <= shown.size())
                && ranks.stream().anyMatch(rank -> rank.shareAmong(shown) < 1);
        if (positions) {
            List<String> entries = ColumnNames.entries(Roles.SHOWN, rows.header(), Profile.indices(shown));
            List<String> places = new ArrayList<>(entries);
            places.addAll(ColumnNames.entries(Roles.PLACE, rows.header(), Profile.indices(ranks)));
            throw new InputException(schema.source() + ": the ranks look like positions among " + Profile.names(shown)
                    + ", and not like ids. If " + quote(ranks.get(0).name())
                    + " holds the position of the closest, add " + adding(entries)
                    + (shown.size() == ranks.size()
                            ? ". If it holds the rank of " + quote(shown.get(0).name()) + ", add " + adding(places)
                            : "")
                    + ". If the ranks are ids, add " + ignoring(shown) + ".");
        }
        Set<String> values =
                ranks.stream().flatMap(rank -> rank.values().stream()).collect(Collectors.toSet());
        if (!schema.named().containsKey("rank1")
                && items.get(0).values().size() > values.size() + 1
                && values.size() <= items.size()
                && ranks.get(0).filled() >= MOST_CODES
                && values.stream().allMatch(value -> Numbers.isIndex(value) && Integer.parseInt(value) <= values.size())
                && ranks.stream().allMatch(rank -> rank.shareAmong(shown) < 1)) {
            throw new InputException(schema.source() + ": the ranks hold only " + Words.some(new TreeSet<>(values))
                    + ", which look like positions, and the options that were shown are not in the file. Put the items' ids in their place. If they are ids, give "
                    + option("columns") + " the entry rank1=" + ranks.get(0).name() + ".");
        }
    }

    private OptionHint ignoring(List<Profile> some) {
        return adding(ColumnNames.entries(Roles.IGNORE, rows.header(), Profile.indices(some)));
    }

    private OptionHint adding(List<String> entries) {
        return option(
                "columns",
                Stream.concat(options.columns.entries().stream(), entries.stream())
                        .toArray(String[]::new));
    }
}
