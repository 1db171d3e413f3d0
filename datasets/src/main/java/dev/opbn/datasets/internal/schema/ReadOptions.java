package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import dev.opbn.datasets.Doubt;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.RatingScale;
import dev.opbn.datasets.internal.io.OptionHint;
import dev.opbn.datasets.internal.io.Words;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values behind {@code JudgmentOptions}. Only a copy that nobody else has seen yet is ever changed. */
public final class ReadOptions {
    public ColumnNames columns = ColumnNames.NONE;
    public @Nullable RatingScale ratings;
    public Map<String, Set<String>> where = Map.of();
    public Map<String, Set<String>> whereNot = Map.of();
    public boolean oneBased;
    public @Nullable Path ids;
    public @Nullable Path people;
    public Ids knownIds = Ids.of(List.of());
    public List<String> keepColumns = List.of();
    public boolean keepConduct;
    public Charset encoding = StandardCharsets.UTF_8;
    public List<String> sheets = List.of();
    public List<String> missing = List.of();
    public Set<Doubt> accepted = Set.of();
    public boolean dropDuplicates;
    public List<String> choiceCodes = List.of();

    public ReadOptions() {}

    public ReadOptions(ReadOptions other) {
        columns = other.columns;
        ratings = other.ratings;
        where = other.where;
        whereNot = other.whereNot;
        oneBased = other.oneBased;
        ids = other.ids;
        people = other.people;
        knownIds = other.knownIds;
        keepColumns = other.keepColumns;
        keepConduct = other.keepConduct;
        encoding = other.encoding;
        sheets = other.sheets;
        missing = other.missing;
        accepted = other.accepted;
        dropDuplicates = other.dropDuplicates;
        choiceCodes = other.choiceCodes;
    }

    public static OptionHint accepting(Doubt doubt) {
        return option("accept", doubt.name().toLowerCase(Locale.ROOT));
    }

    /** The option that adds these codes to those that mean no answer. */
    OptionHint missingHint(List<String> codes) {
        return option(
                "missing",
                Stream.concat(missing.stream(), codes.stream()).distinct().toArray(String[]::new));
    }

    boolean meansMissing(String cell) {
        return missing.stream().anyMatch(code -> Choices.codeKey(code).equals(Choices.codeKey(cell)));
    }

    public void setChoiceCodes(List<String> codes) {
        List<String> stripped = codes.stream().map(String::strip).toList();
        boolean distinct = stripped.stream().map(Choices::codeKey).distinct().count() == codes.size();
        boolean placeCodes = (codes.size() == 2 || codes.size() == 3) && distinct && !stripped.contains("");
        if (!codes.isEmpty() && !placeCodes && !stripped.equals(Choices.COUNTS)) {
            throw new InputException(option("choiceCodes") + " takes two different codes, for left and for right, or "
                    + "three for an odd one out, or the word counts. It got " + Words.some(codes) + ".");
        }
        choiceCodes = stripped;
    }

    public static Map<String, Set<String>> plus(Map<String, Set<String>> conditions, String column, String value) {
        Set<String> values = new LinkedHashSet<>(conditions.getOrDefault(column.strip(), Set.of()));
        values.add(value.strip());
        Map<String, Set<String>> more = new LinkedHashMap<>(conditions);
        more.put(column.strip(), values);
        return more;
    }
}
