package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Unfolds a table in which one role has many columns, into a row for each cell. A column's name says what its row does
 * not: the person where the row has the items, and the items where the row is a person's.
 */
final class WideTable {
    private static final List<String> SPREAD =
            List.of(Roles.SIMILARITY, Roles.DISSIMILARITY, Roles.RATING, "pile", "x", "item");

    /** The x or y at either end of a column's name. */
    private static final Pattern AXIS = Pattern.compile(
            "(?i)([xy])(?:[\\W_]+|(?-i:(?=[\\dA-Z]))|$)(.*)|(.*?)(?:[\\W_]+|(?<=\\d)|(?-i:(?<=[a-z])(?=[XY])))([xy])");

    private final Table table;
    private final Header header;
    private final Survey survey;
    private final Map<String, List<Integer>> located;
    private final List<String> notes;

    /** The header of the unfolded rows, and how to make each of their cells from a row and the number of a column. */
    private final List<String> names = new ArrayList<>();

    private final List<Cell> cells = new ArrayList<>();
    private final Map<String, Integer> named = new LinkedHashMap<>();

    /** The items that the columns' labels name, where each column is a pair. */
    private final Set<String> pairedItems = new HashSet<>();

    @FunctionalInterface
    private interface Cell {
        String of(Row row, long rowNumber, int spread);
    }

    private WideTable(Table table, Survey survey, Map<String, List<Integer>> located, List<String> notes) {
        this.table = table;
        this.survey = survey;
        this.located = new LinkedHashMap<>(located);
        this.notes = notes;
        header = table.header();
    }

    /** Empty if the table has one answer in a row. */
    static Optional<Schema> unfold(Table table, Survey survey, Map<String, List<Integer>> located, List<String> notes) {
        WideTable wide = new WideTable(table, survey, located, notes);
        if (located.keySet().stream().noneMatch(role -> Roles.isOfAnswer(role) && !role.equals("item"))) {
            wide.located.putAll(axes(table.header()));
        }
        return SPREAD.stream()
                .filter(role ->
                        wide.columns(role).size() > 1 || (located.containsKey(Roles.PAIR) && located.containsKey(role)))
                .findFirst()
                .map(wide::unfold);
    }

    /** The columns X1, Y1, X2, Y2 and their like, if the header has several such pairs and no other kind of answer. */
    static Map<String, List<Integer>> axes(Header header) {
        Map<String, List<Integer>> axes = Map.of("x", new ArrayList<>(), "y", new ArrayList<>());
        Map<String, List<String>> owners = Map.of("x", new ArrayList<>(), "y", new ArrayList<>());
        for (int column = 0; column < header.size(); column++) {
            Matcher name = AXIS.matcher(header.name(column));
            if (name.matches()) {
                String axis =
                        Objects.requireNonNullElse(name.group(1), name.group(4)).toLowerCase(Locale.ROOT);
                Objects.requireNonNull(axes.get(axis)).add(column);
                Objects.requireNonNull(owners.get(axis)).add(owner(header.name(column)));
            }
        }
        List<String> people = owners.getOrDefault("x", List.of());
        if (people.size() < 2 || !people.equals(owners.get("y"))) {
            return Map.of();
        }
        // Beside one plain x and y, start_x and start_y are no other person's.
        boolean numbered = people.stream().allMatch(person -> person.matches("\\d*"));
        boolean other = Binding.all(header, Map.of(), List.of(Layout.values())).stream()
                .anyMatch(binding -> binding.layout() != Layout.ARRANGEMENT || !numbered);
        return other ? Map.of() : axes;
    }

    private static String owner(String name) {
        Matcher axis = AXIS.matcher(name);
        return axis.matches() ? Objects.requireNonNullElse(axis.group(2), axis.group(3)) : name;
    }

    private List<Integer> columns(String role) {
        return located.getOrDefault(role, List.of());
    }

    private Schema unfold(String role) {
        List<Integer> spread = columns(role);
        List<Integer> ys = role.equals("x") ? columns("y") : List.of();
        if (role.equals("x") && ys.size() != spread.size()) {
            throw new InputException(table.file() + " has " + counted(spread.size(), "column") + " for x and "
                    + ys.size() + " for y. Give " + option("columns") + " as many of each.");
        }
        keepOthers(Stream.concat(spread.stream(), ys.stream()).collect(Collectors.toSet()));
        add(role, span(spread), (row, number, i) -> row.cell(spread.get(i)));
        for (String owner : List.of(Roles.ANNOTATOR, "item")) {
            if (located.containsKey(owner) && columns(owner).isEmpty()) {
                numberRows(owner);
            }
        }
        if (!ys.isEmpty()) {
            add("y", span(ys), (row, number, i) -> row.cell(ys.get(i)));
        }
        List<String> labels = spread.stream().map(survey.labels()::get).toList();
        List<String> heads = spread.stream().map(header::name).toList();
        switch (role) {
            case "item" -> addNames("pile", heads);
            case "pile" -> addItemOrPerson(heads, withoutSharedQuestion(labels));
            case "x" -> {
                List<String> owners = heads.stream().map(WideTable::owner).toList();
                addItemOrPerson(owners, owners);
            }
            default -> addPairOrPerson(heads, labels);
        }
        requireNoneLeftOut(role, spread);
        boolean piles = role.equals("item");
        RowSource rows = new RowSource(new Header(names), visitor -> {
            long[] number = {0};
            survey.rows().scanWhile(row -> {
                if (!piles && table.isShort(row)) {
                    throw table.tooShort(row);
                }
                if (row.cell(0).matches("(?i)(grand )?totals?:?")
                        && row.equals(table.sample().get(table.sample().size() - 1))) {
                    throw row.problem("this looks like a row of totals. Remove it, or move it up if it is an item's.");
                }
                long rowNumber = number[0]++;
                return IntStream.range(0, spread.size())
                        .filter(i -> !Cells.isMissing(row.cell(spread.get(i))))
                        .allMatch(i -> visitor.test(row.holding(cells.stream()
                                .map(cell -> cell.of(row, rowNumber, i))
                                .toList())));
            });
        });
        return new Schema(
                table.file(),
                piles ? Schema.Form.PILES : Schema.Form.WIDE,
                rows,
                named,
                null,
                table.separator(),
                notes);
    }

    /** A range may stop short of the columns that are like its own: numbered alike, or naming two of the same items. */
    private void requireNoneLeftOut(String role, List<Integer> spread) {
        List<Profile> all = Profile.of(survey.rows());
        Set<String> stems =
                spread.stream().map(column -> all.get(column).stem()).collect(Collectors.toSet());
        Set<Integer> taken = located.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        List<Profile> left = all.stream()
                .filter(column -> !taken.contains(column.index())
                        && !column.values().isEmpty()
                        && column.numeric() == all.get(spread.get(0)).numeric())
                .filter(column -> pairedItems.isEmpty()
                        ? table.hasHeaderRow() && !column.stem().isEmpty() && stems.equals(Set.of(column.stem()))
                        : !column.isCalled(Clues.BOOKKEEPING)
                                && namesPair(survey.labels().get(column.index())))
                .toList();
        if (!left.isEmpty()) {
            throw new InputException(table.file() + ": the columns for " + role + " leave out " + Profile.names(left)
                    + ", which look like them. In " + option("columns")
                    + ", give these the same role, or add the entries "
                    + String.join(",", ColumnNames.entries(Roles.IGNORE, header, Profile.indices(left))) + ".");
        }
    }

    private boolean namesPair(String label) {
        return pairedItems.stream()
                        .filter(label::contains)
                        .filter(item -> !Numbers.isNumber(item)
                                && label.matches(
                                        "(?s)(.*[^\\p{L}\\p{N}])?" + Pattern.quote(item) + "([^\\p{L}\\p{N}].*)?"))
                        .count()
                > 1;
    }

    private void keepOthers(Set<Integer> spread) {
        Map<String, Integer> given = ColumnNames.single(located);
        for (int column = 0; column < header.size(); column++) {
            int kept = column;
            if (!spread.contains(column)) {
                given.forEach((role, at) -> {
                    if (at == kept) {
                        named.put(role, names.size());
                    }
                });
                names.add(header.name(column));
                cells.add((row, number, i) -> row.cell(kept));
            }
        }
    }

    private String span(List<Integer> columns) {
        String first = ColumnNames.reference(header, columns.get(0));
        return columns.size() == 1
                ? first
                : first + ".." + ColumnNames.reference(header, columns.get(columns.size() - 1));
    }

    private void add(String role, String name, Cell cell) {
        named.put(role, names.size());
        names.add(name);
        cells.add(cell);
    }

    /** Items count from 0, as the rows of an array do, and people from 1. */
    private void numberRows(String role) {
        add(role, "the rows' numbers", (row, number, i) -> Long.toString(number + (role.equals("item") ? 0 : 1)));
    }

    /** Columns that have no names of their own are numbered. */
    private void addNames(String role, List<String> given) {
        boolean own =
                table.hasHeaderRow() && !given.contains("") && Set.copyOf(given).size() == given.size();
        if (!own && role.equals("item") && table.hasHeaderRow()) {
            throw new InputException(table.file() + ": the columns " + Words.some(given)
                    + " do not each name an item of their own. Give them the items' ids as names.");
        }
        int first = role.equals("item") ? 0 : 1;
        add(
                role,
                own ? "the columns' names" : "the columns' numbers",
                (row, number, i) -> own ? given.get(i) : Integer.toString(first + i));
    }

    private boolean has(String role, String aliases) {
        return named.containsKey(role)
                || new Header(names).findAll(aliases).stream().anyMatch(column -> !named.containsValue(column));
    }

    private void addItemOrPerson(List<String> people, List<String> items) {
        boolean hasPerson = has(Roles.ANNOTATOR, Roles.names(Roles.ANNOTATOR));
        boolean hasItem = has("item", Roles.names("item"));
        if (hasPerson && !hasItem) {
            addNames("item", items);
            return;
        }
        if (!hasItem && cells.size() > named.size()) {
            int first = IntStream.range(0, names.size())
                    .filter(column -> !named.containsValue(column))
                    .findFirst()
                    .orElseThrow();
            named.put("item", first);
            notes.add(table.file()
                    + ": each row was read as an item, named in the first column that has no other role. If each row is a person's, give that column the role annotator with "
                    + option("columns") + ".");
        } else if (!hasItem) {
            numberRows("item");
        }
        addNames(hasPerson ? Roles.SORT : Roles.ANNOTATOR, people);
    }

    /** Survey tools put the question before each item: "Sort these - fig". */
    private static List<String> withoutSharedQuestion(List<String> labels) {
        Matcher question = Pattern.compile("(?s)(.*(?: - | \\[)).+").matcher(labels.get(0));
        if (!question.matches() || !labels.stream().allMatch(label -> label.startsWith(question.group(1)))) {
            return labels;
        }
        return labels.stream()
                .map(label -> label.substring(question.end(1)).replaceFirst("]$", ""))
                .toList();
    }

    private void addPairOrPerson(List<String> people, List<String> labels) {
        boolean hasPerson = has(Roles.ANNOTATOR, Roles.names(Roles.ANNOTATOR));
        if (named.remove(Roles.PAIR) != null) {
            int column = columns(Roles.PAIR).get(0);
            Set<String> distinct = new LinkedHashSet<>();
            survey.rows().forEach(row -> distinct.add(row.cell(column)));
            distinct.remove("");
            addPair(header.name(column), List.copyOf(distinct), (row, number, i) -> row.cell(column));
        } else if (!has("a", Roles.namesInPair("a")) || !has("b", Roles.namesInPair("b"))) {
            addPair("the columns' names", labels, (row, number, i) -> labels.get(i))
                    .forEach(pairedItems::addAll);
            if (!hasPerson) {
                numberRows(Roles.ANNOTATOR);
            }
            return;
        }
        if (people.size() > 1) {
            addNames(hasPerson ? Roles.QUESTION : Roles.ANNOTATOR, people);
        }
    }

    private List<List<String>> addPair(String name, List<String> labels, Cell label) {
        List<List<String>> pairs = PairNames.in(labels);
        if (pairs.isEmpty()) {
            throw new InputException(table.file() + ": " + Words.some(labels)
                    + " do not each name two items, in one pattern such as \"fig - plum\". Rename them so, or name the items' columns: "
                    + "give " + option("columns") + " the roles a and b.");
        }
        Map<String, List<String>> pairOfLabel = new HashMap<>();
        IntStream.range(0, labels.size()).forEach(i -> pairOfLabel.put(labels.get(i), pairs.get(i)));
        List<String> none = List.of("", "");
        add(
                "a",
                name,
                (row, number, i) ->
                        pairOfLabel.getOrDefault(label.of(row, number, i), none).get(0));
        add(
                "b",
                name,
                (row, number, i) ->
                        pairOfLabel.getOrDefault(label.of(row, number, i), none).get(1));
        return pairs;
    }
}
