package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.internal.columns.JudgmentData;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Numbers;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes one name of those that differ only in the form of an accent, the direction of a slash, or 2.0 for 2. */
final class Spellings {
    private Spellings() {}

    /** @param known ids that are left as they are */
    static JudgmentData unify(JudgmentData data, Ids known) {
        boolean floatsDiffer = tellsFloatsApart(data);
        List<String> ids = unify(data.ids(), id -> known.contains(id) || (floatsDiffer && isFloat(id)));
        JudgmentData renamed = data.renamed(ids).noting(mergedAmongWords(data.ids(), ids));
        return new JudgmentData(
                renamed.ids(),
                renamed.answers(),
                renamed.text()
                        .renamed(values ->
                                unify(values.stream().map(Cells::composed).toList(), value -> false)),
                renamed.provenance());
    }

    /** Where all ids are numbers, 2.0 is plainly 2. Among words it may be a name, such as a version's. */
    private static List<String> mergedAmongWords(Ids before, List<String> after) {
        return before.stream().allMatch(Numbers::isNumber)
                ? List.of()
                : IntStream.range(0, after.size())
                        .filter(i -> isFloat(before.get(i))
                                && !after.get(i).equals(before.get(i))
                                && before.contains(after.get(i)))
                        .limit(1)
                        .mapToObj(i -> quote(before.get(i)) + " and " + quote(after.get(i))
                                + " were read as one item. If they are two, list both among the items.")
                        .toList();
    }

    /** Notes on names that were kept apart, though they differ in little but their letter case. */
    static List<String> lookalikes(JudgmentData data, Ids known) {
        return Stream.of(
                        lookalikes("items", data.ids().stream().allMatch(known::contains) ? List.of() : data.ids()),
                        lookalikes("questions", data.text().question().values()),
                        lookalikes("annotators", data.text().annotator().values()))
                .flatMap(Optional::stream)
                .toList();
    }

    static Optional<String> lookalikes(String what, Collection<String> names) {
        Map<String, String> first = new HashMap<>();
        for (String name : names) {
            String twin = first.putIfAbsent(Cells.loose(name), name);
            if (twin != null && !twin.equals(name)) {
                return Optional.of(quote(twin) + " and " + quote(name) + " were read as two " + what
                        + ". If they are one, spell them alike.");
            }
        }
        return Optional.empty();
    }

    private static boolean isFloat(String name) {
        return !Cells.plainIfWhole(name).equals(name);
    }

    /** pandas makes floats of a whole column. If instead a few ids are floats, and one is shown beside its twin, it is an item. */
    private static boolean tellsFloatsApart(JudgmentData data) {
        long floats = data.ids().stream().filter(Spellings::isFloat).count();
        if (floats == 0
                || 2 * floats > data.ids().stream().filter(Numbers::isIndex).count()) {
            return false;
        }
        return IntStream.range(0, data.size())
                .mapToObj(data::names)
                .anyMatch(names ->
                        names.stream().anyMatch(name -> isFloat(name) && names.contains(Cells.plainIfWhole(name))));
    }

    /** A name with one spelling keeps it, except that 2.0 is 2 unless it stands among fractions such as 2.5. */
    private static List<String> unify(List<String> names, Predicate<String> isFixed) {
        boolean fractions = names.stream().anyMatch(name -> name.matches("-?\\d*[.,]\\d+") && !isFloat(name));
        Predicate<String> staysAsItIs = isFixed.or(name -> fractions && Numbers.mayBeThousands(name));
        Map<String, Integer> spellings = new HashMap<>();
        names.forEach(name -> spellings.merge(Cells.key(name), 1, Integer::sum));
        return names.stream()
                .map(name -> {
                    String key = Cells.key(name);
                    boolean changes = spellings.getOrDefault(key, 0) > 1 || (isFloat(name) && !fractions);
                    return changes && !staysAsItIs.test(name) ? key : name;
                })
                .toList();
    }
}
