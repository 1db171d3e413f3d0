package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.internal.table.Header;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way to read a header: a layout, and the column that takes each of its roles. */
public record Binding(Layout layout, List<String> roles, List<Integer> columns) {
    /** More rivals than anyone could be asked to choose among. */
    private static final int MOST = 64;

    /**
     * Every way to read a header, best first.
     *
     * @param named the columns whose roles the user gave. Each binding has all of those roles that are part of an answer
     */
    static List<Binding> all(Header header, Map<String, Integer> named, Collection<Layout> layouts) {
        List<String> required =
                named.keySet().stream().filter(Roles::isOfAnswer).toList();
        List<Binding> all = layouts.stream()
                .filter(layout -> layout != Layout.SALMON || required.isEmpty())
                .flatMap(layout -> of(layout, header, named))
                .filter(binding -> binding.roles.containsAll(required))
                .toList();
        if (all.isEmpty()) {
            return layouts.contains(Layout.ODD_LAST) && List.of("odd").containsAll(required)
                    ? oddBesideAnyTwo(header, named).stream().toList()
                    : List.of();
        }
        // Beside a triplet, a score or a distance is some model's. And a,b,odd is but a part of a,b,c,odd.
        boolean ofThree = all.get(0).layout.isOfThree();
        boolean hasThird = all.stream().anyMatch(binding -> binding.layout == Layout.ODD_BY_ID);
        return all.stream()
                .filter(binding -> binding.layout.isOfThree() == ofThree)
                .filter(binding -> !hasThird || binding.layout != Layout.ODD_LAST)
                .limit(MOST)
                .toList();
    }

    static boolean anyFits(Header header) {
        return !all(header, Map.of(), Arrays.asList(Layout.values())).isEmpty();
    }

    private static Stream<Binding> of(Layout layout, Header header, Map<String, Integer> named) {
        List<String> roles = layout == Layout.RANKING ? rankingRoles(header, named) : layout.roles();
        List<List<Integer>> ways = roles.isEmpty() ? List.of() : List.of(List.of());
        for (String role : roles) {
            List<Integer> candidates = candidates(layout, role, header, named);
            ways = ways.stream()
                    .flatMap(way -> candidates.stream()
                            .filter(column -> !way.contains(column))
                            .map(column -> Stream.concat(way.stream(), Stream.of(column))
                                    .toList()))
                    .limit(MOST)
                    .toList();
        }
        return ways.stream().map(columns -> new Binding(layout, roles, columns));
    }

    static List<Integer> candidates(Layout layout, String role, Header header, Map<String, Integer> named) {
        Integer given = named.get(role);
        return given != null
                ? List.of(given)
                : header.findAll(layout.names(role)).stream()
                        .filter(column -> !named.containsValue(column))
                        .toList();
    }

    /** The anchor, the ranks and the unranked, each by its number; none if they make no ranking. */
    private static List<String> rankingRoles(Header header, Map<String, Integer> named) {
        Stream<String> unclaimed = IntStream.range(0, header.size())
                .filter(column -> !named.containsValue(column))
                .mapToObj(column -> Header.key(header.name(column)));
        List<String> numbered = Stream.concat(named.keySet().stream(), unclaimed)
                .distinct()
                .map(Roles.NUMBERED::matcher)
                .filter(Matcher::matches)
                .sorted(Comparator.comparing((Matcher role) -> role.group(1))
                        .thenComparing(role -> Integer.valueOf(role.group(2))))
                .map(Matcher::group)
                .toList();
        return numbered.size() < 2 || !numbered.get(0).startsWith("rank")
                ? List.of()
                : Stream.concat(Stream.of(Roles.ANCHOR), numbered.stream()).toList();
    }

    /** Next to {@code odd}, the other two items may have any names, so long as nothing else could be taken for them. */
    private static Optional<Binding> oddBesideAnyTwo(Header header, Map<String, Integer> named) {
        List<Integer> odd = candidates(Layout.ODD_LAST, "odd", header, named);
        if (odd.size() != 1) {
            return Optional.empty();
        }
        List<Integer> taken = new ArrayList<>(odd);
        taken.addAll(named.values());
        Stream.of(Roles.QUESTION, Roles.ANNOTATOR, Roles.COUNT)
                .forEach(role -> taken.add(header.find(Roles.names(role))));
        List<Integer> others = IntStream.range(0, header.size())
                .filter(column ->
                        !taken.contains(column) && !header.name(column).isEmpty())
                .boxed()
                .toList();
        return others.size() == 2
                ? Optional.of(new Binding(
                        Layout.ODD_LAST, Layout.ODD_LAST.roles(), List.of(others.get(0), others.get(1), odd.get(0))))
                : Optional.empty();
    }

    int[] itemColumns() {
        return columns.stream()
                .limit(columns.size() - (layout == Layout.ARRANGEMENT ? 2L : layout.hasAnswerColumn() ? 1L : 0L))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** -1 where the order of the items is the answer. */
    public int answerColumn() {
        return layout.hasAnswerColumn() ? columns.get(columns.size() - 1) : -1;
    }

    /** How many columns of a ranking hold ranked items. */
    int ranks() {
        return (int) roles.stream().filter(role -> role.startsWith("rank")).count();
    }

    /** The name in the header of each role's column. */
    public Map<String, String> names(Header header) {
        Map<String, String> names = new LinkedHashMap<>();
        for (int i = 0; i < roles.size(); i++) {
            String name = header.name(columns.get(i));
            names.put(roles.get(i), name.isEmpty() ? "@" + (columns.get(i) + 1) : name);
        }
        return names;
    }
}
