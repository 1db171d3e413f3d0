package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the user said that the columns are, in one of two ways.
 *
 * @param inOrder a name for every column, of files without a known header
 * @param byRole for each role its columns: each a name, a position such as {@code @3}, or a range such as {@code r1..r9}
 */
public record ColumnNames(List<String> inOrder, Map<String, List<String>> byRole) {
    static final ColumnNames NONE = new ColumnNames(List.of(), Map.of());
    /** In place of a column, for a wide table whose rows have no names. */
    static final String ROW = "@row";

    private static final String RANGE = "..";
    private static final Pattern POSITION = Pattern.compile("@[1-9]\\d{0,5}");
    private static final Pattern POSITIONS = Pattern.compile(ROW + "|@\\d+(\\.\\.(@\\d+)?)?");
    private static final int LONGEST_SHOWN = 30;

    public static ColumnNames parse(List<String> entries) {
        if (entries.stream().noneMatch(entry -> entry.contains("="))) {
            return new ColumnNames(entries.stream().map(String::strip).toList(), Map.of());
        }
        Map<String, List<String>> byRole = new LinkedHashMap<>();
        for (String entry : entries.stream().distinct().toList()) {
            String[] parts = entry.split("=", 2);
            if (parts.length < 2 || parts[1].isBlank()) {
                throw new InputException("In " + option("columns") + ", " + quote(entry)
                        + " is not of the form role=name, as the others are. Write every entry so, or none.");
            }
            String role = Roles.given(parts[0].strip())
                    .orElseThrow(() -> new InputException("In " + option("columns") + ", " + quote(parts[0])
                            + " is no role. Write the role first, as in anchor=probe. The roles are " + Roles.LISTED
                            + "."));
            byRole.computeIfAbsent(role, absent -> new ArrayList<>()).add(parts[1].strip());
        }
        return new ColumnNames(List.of(), byRole);
    }

    /** The entries that give a role these columns, with a range for each run of them. */
    static List<String> entries(String role, Header header, List<Integer> columns) {
        List<String> entries = new ArrayList<>();
        for (int from = 0, to = 0; from < columns.size(); from = ++to) {
            while (to + 1 < columns.size() && columns.get(to + 1) == columns.get(to) + 1) {
                to++;
            }
            String last = to == from ? "" : RANGE + reference(header, columns.get(to));
            entries.add(role + "=" + reference(header, columns.get(from)) + last);
        }
        return entries;
    }

    /** A column's name where that can be typed, and otherwise its position. */
    static String reference(Header header, int column) {
        String name = header.name(column);
        boolean plain = name.length() <= LONGEST_SHOWN
                && name.matches("[^,\"`@.\\p{Cc}]+(\\.[^,\"`@.\\p{Cc}]+)*")
                && header.names().indexOf(name) == header.names().lastIndexOf(name);
        return plain ? name : "@" + (column + 1);
    }

    /** The names of the columns of a table that has no header. */
    static List<String> positions(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(position -> "@" + position)
                .toList();
    }

    /** As they were given. */
    List<String> entries() {
        return byRole.entrySet().stream()
                .flatMap(role -> role.getValue().stream().map(name -> role.getKey() + "=" + name))
                .toList();
    }

    public Optional<String> nameOf(String role) {
        return byRole.getOrDefault(role, List.of()).stream().findFirst();
    }

    public Stream<String> names() {
        return byRole.values().stream().flatMap(List::stream);
    }

    /** Whether a row that has all the columns is thereby a header. Any row has positions, and data may have numbers. */
    boolean identifies(Header header) {
        return names().anyMatch(name ->
                        !Numbers.isNumber(name) && !POSITIONS.matcher(name).matches())
                && names().noneMatch(name -> find(header, name).isEmpty());
    }

    boolean areAllPositions() {
        return names().allMatch(POSITIONS.asMatchPredicate());
    }

    boolean anyIn(Header header) {
        return names().anyMatch(name -> !find(header, name).isEmpty());
    }

    private static List<Integer> find(Header header, String name) {
        int exact = header.names().indexOf(name);
        if (exact >= 0) {
            return List.of(exact);
        }
        for (int dots = name.indexOf(RANGE); dots > 0; dots = name.indexOf(RANGE, dots + 1)) {
            String end = name.substring(dots + RANGE.length());
            int first = findOne(header, name.substring(0, dots));
            int last = end.isEmpty() ? header.size() - 1 : findOne(header, end);
            if (first >= 0 && last >= first) {
                return IntStream.rangeClosed(first, last).boxed().toList();
            }
        }
        int column = findOne(header, name);
        return column < 0 ? List.of() : List.of(column);
    }

    private static int findOne(Header header, String name) {
        if (!POSITION.matcher(name).matches()) {
            return header.findExactlyOrLoosely(name);
        }
        int position = Integer.parseInt(name.substring(1));
        return position <= header.size() ? position - 1 : -1;
    }

    /** The columns of each role that was named. */
    Map<String, List<Integer>> locate(Object place, Header header) {
        Map<String, List<Integer>> located = new LinkedHashMap<>();
        byRole.forEach((role, names) -> located.put(
                role,
                names.stream()
                        .filter(name -> !name.equals(ROW))
                        .flatMap(name -> require(place, header, role, name).stream())
                        .distinct()
                        .toList()));
        alternate(located);
        Set<Integer> taken = new HashSet<>();
        located.forEach((role, columns) -> {
            if (columns.size() > 1 && !Roles.OF_MANY_COLUMNS.contains(role)) {
                throw new InputException(
                        option("columns") + " gives the role " + role + " several columns. Give it one.");
            }
            for (int column : Roles.OF_OCCASION.contains(role) ? List.<Integer>of() : columns) {
                if (!taken.add(column)) {
                    throw new InputException(option("columns") + " gives the column " + quote(header.name(column))
                            + " two roles. Give it one.");
                }
            }
        });
        return located;
    }

    private static List<Integer> require(Object place, Header header, String role, String name) {
        List<Integer> columns = find(header, name);
        if (columns.isEmpty()) {
            throw new InputException(place + " has no column " + quote(name) + ", which " + option("columns")
                    + " names as " + role + ". Its header is " + Words.some(header.names())
                    + ". In a file with no header, @1 is the first column.");
        }
        return columns;
    }

    /** Where the ranges of x and y overlap, their columns take turns. */
    private static void alternate(Map<String, List<Integer>> located) {
        List<Integer> xs = located.getOrDefault("x", List.of());
        List<Integer> ys = located.getOrDefault("y", List.of());
        if (xs.size() > 1 && ys.size() > 1 && !Collections.disjoint(xs, ys)) {
            located.put(
                    "x",
                    xs.stream().filter(column -> (column - xs.get(0)) % 2 == 0).toList());
            located.put(
                    "y",
                    ys.stream().filter(column -> (column - ys.get(0)) % 2 == 0).toList());
        }
    }

    /** The roles that have one column each. Every column that is to be ignored has a role of its own. */
    static Map<String, Integer> single(Map<String, List<Integer>> located) {
        Map<String, Integer> named = new LinkedHashMap<>();
        located.forEach((role, columns) -> {
            if (role.equals(Roles.IGNORE)) {
                columns.forEach(column -> named.put(Roles.IGNORE + column, column));
            } else if (columns.size() == 1) {
                named.put(role, columns.get(0));
            }
        });
        return named;
    }
}
