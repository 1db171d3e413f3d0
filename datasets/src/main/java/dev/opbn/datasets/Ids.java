package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.IdList;
import dev.opbn.datasets.internal.table.NameTable;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Distinct item ids, in order. Ids are text: {@code 007} is not {@code 7}. Immutable. */
public final class Ids extends AbstractList<String> implements RandomAccess {
    private static final Pattern EXTENSION = Pattern.compile("(?<=[^/])\\.[A-Za-z][A-Za-z0-9]{1,4}$");
    private static final Pattern WHOLE = Pattern.compile("-?[0-9]{1,18}");
    private static final int NOT_FOUND = -1;
    private static final int AMBIGUOUS = -2;
    private static final int LONGEST_COMPARED = 100;

    /** The ways to name an item other than by its exact id, from the most telling to the least. */
    private static final List<Function<String, String>> SPELLINGS = List.of(
            id -> id, Cells::plainIfWhole, Ids::fileName, Ids::withoutExtension, id -> withoutExtension(fileName(id)));

    private final NameTable table;
    private volatile @Nullable List<Map<String, Integer>> aliases;

    private Ids(NameTable table) {
        this.table = table;
    }

    /**
     * Copies a list of ids.
     *
     * @throws InputException if an id is there twice
     */
    public static Ids of(List<String> ids) {
        if (ids instanceof Ids same) {
            return same;
        }
        NameTable table = new NameTable();
        for (String id : ids) {
            int position = table.size();
            int first = table.add(id);
            if (first != position) {
                throw new InputException("Items " + first + " and " + position + " both have the id " + quote(id)
                        + ". Give each item an id of its own.");
            }
        }
        return new Ids(table);
    }

    /** Reads a list of names, a line each. */
    public static Ids read(Path path) {
        return IdList.read(path, null);
    }

    /** The numbers from {@code first} on, as text. */
    static Ids numbered(int first, int count) {
        return of(IntStream.range(first, first + count)
                .mapToObj(Integer::toString)
                .toList());
    }

    /**
     * These ids in order of value if all are whole numbers, and as they are otherwise. It is the order for items that
     * are known only from judgments: an array of results holds no ids, so its row n should be item n.
     */
    public Ids byValueIfWhole() {
        return stream().allMatch(id -> WHOLE.matcher(id).matches())
                ? of(stream()
                        .sorted(Comparator.comparing((String id) -> Long.valueOf(id))
                                .thenComparing(Comparator.naturalOrder()))
                        .toList())
                : this;
    }

    @Override
    public String get(int index) {
        return table.get(index);
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public int indexOf(@Nullable Object id) {
        return table.indexOf(id);
    }

    @Override
    public boolean contains(@Nullable Object id) {
        return indexOf(id) >= 0;
    }

    /**
     * The item with this id. Else the only one with this file name, with or without its extension, or with this whole
     * number written another way. Else the one whose id ends this path. Else -1.
     */
    public int find(String name) {
        int index = findWhole(name);
        return index == NOT_FOUND ? findByItsEnd(name) : Math.max(index, NOT_FOUND);
    }

    boolean isFoundByItsEnd(String name) {
        return findWhole(name) == NOT_FOUND && findByItsEnd(name) >= 0;
    }

    private int findWhole(String name) {
        int exact = indexOf(name);
        if (exact >= 0) {
            return exact;
        }
        for (String wanted : List.of(Cells.canonical(name), Cells.key(name))) {
            if (contains(wanted)) {
                return indexOf(wanted);
            }
            for (Map<String, Integer> bySpelling : aliases()) {
                Integer index = bySpelling.get(wanted);
                if (index != null) {
                    return index;
                }
            }
        }
        return NOT_FOUND;
    }

    /** Experiments log the path or address from which they loaded a file. Without an extension, a slash may be part of a name. */
    private int findByItsEnd(String name) {
        String path = Cells.canonical(name);
        if (!EXTENSION.matcher(path).find()) {
            return NOT_FOUND;
        }
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            String end = path.substring(slash + 1);
            int index = contains(end) ? indexOf(end) : aliases().get(0).getOrDefault(end, NOT_FOUND);
            if (index >= 0) {
                return index;
            }
        }
        return NOT_FOUND;
    }

    /**
     * As {@link #find}, for a name that must be known.
     *
     * @throws InputException with the nearest known id, or with the ids that the name could mean
     */
    public int require(String name) {
        int index = find(name);
        if (index < 0) {
            throw new InputException(whyNotFound(name));
        }
        return index;
    }

    String whyNotFound(String name) {
        String wanted = Cells.canonical(name);
        List<String> meanings = stream()
                .filter(id -> SPELLINGS.stream()
                        .anyMatch(
                                spelling -> spelling.apply(Cells.canonical(id)).equals(wanted)))
                .toList();
        if (!meanings.isEmpty()) {
            return "The name " + quote(name) + " could mean any of " + Words.some(meanings) + ". Use the whole id.";
        }
        if (isEmpty()) {
            return "Unknown id " + quote(name) + ": there are no items.";
        }
        return "Unknown id " + quote(name) + "; the nearest known id is " + quote(nearest(wanted))
                + ". Correct the id, or add the item.";
    }

    private String nearest(String name) {
        String wanted = comparable(name);
        String nearest = get(0);
        int least = LONGEST_COMPARED;
        for (String id : this) {
            for (Function<String, String> spelling : SPELLINGS) {
                int distance = new LevenshteinDistance(least).apply(wanted, comparable(spelling.apply(id)));
                if (distance >= 0 && distance < least) {
                    least = distance;
                    nearest = id;
                }
            }
        }
        return nearest;
    }

    /** Built at the first inexact name, which most runs never meet. */
    private List<Map<String, Integer>> aliases() {
        List<Map<String, Integer>> built = aliases;
        if (built == null) {
            built = SPELLINGS.stream().map(this::indexBy).toList();
            aliases = built;
        }
        return built;
    }

    private Map<String, Integer> indexBy(Function<String, String> spelling) {
        Map<String, Integer> index = new HashMap<>();
        for (int i = 0; i < size(); i++) {
            String alias = spelling.apply(Cells.canonical(get(i)));
            if (!alias.equals(get(i))) {
                index.merge(alias, i, (one, other) -> AMBIGUOUS);
            }
        }
        return index;
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    }

    private static String fileName(String id) {
        return id.substring(id.lastIndexOf('/') + 1);
    }

    private static String withoutExtension(String id) {
        return EXTENSION.matcher(id).replaceFirst("");
    }
}
