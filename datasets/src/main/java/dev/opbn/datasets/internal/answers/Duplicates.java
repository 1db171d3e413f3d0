package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Doubt;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.columns.AnswerColumns;
import dev.opbn.datasets.internal.columns.JudgmentData;
import dev.opbn.datasets.internal.schema.ReadOptions;
import dev.opbn.datasets.internal.table.TableFile;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds answers that were given twice: a file beside its copy, or an export beside or below an earlier one. People who
 * repeat a trial are not that, since they do not repeat every answer.
 */
final class Duplicates {
    /** Fewer items than this, over all the answers, could be the same by chance. */
    private static final int FEWEST_ITEMS = 20;

    private final ReadOptions options;

    /** For each file so far, each person's answers in order. */
    private final List<Earlier> earlier = new ArrayList<>();

    private record Earlier(TableFile file, Map<String, LongArrayList> answers) {}

    Duplicates(ReadOptions options) {
        this.options = options;
    }

    /**
     * One file's answers, less any that are to be dropped.
     *
     * @param unnamed whether its annotator is only the name of the file
     * @param last whether no file follows
     */
    JudgmentData sift(TableFile file, JudgmentData data, boolean unnamed, boolean last) {
        if (options.accepted.contains(Doubt.DUPLICATES)) {
            return data;
        }
        JudgmentData once = withoutRestart(file, withoutMirrors(file, data));
        if (last && earlier.isEmpty()) {
            return once;
        }
        Map<String, LongArrayList> answers = byPerson(once, unnamed);
        for (Earlier other : earlier) {
            LongArrayList shared = repeated(answers, other.answers());
            if (!shared.isEmpty()
                    && ((long) shared.size() * once.answers().itemCount(0) >= FEWEST_ITEMS
                            || other.file().equals(file))) {
                Long2IntOpenHashMap left = counts(shared);
                JudgmentData whole = once;
                once = drop(
                        whole,
                        row -> left.addTo(hash(whole, row, unnamed), -1) > 0,
                        file + " repeats answers of " + other.file());
                answers = byPerson(once, unnamed);
            }
        }
        earlier.add(new Earlier(file, answers));
        return once;
    }

    private JudgmentData drop(JudgmentData data, IntPredicate isRepeat, String finding) {
        if (!options.dropDuplicates) {
            throw new InputException(finding + ", so they would count twice. To read each once, add "
                    + option("dropDuplicates") + ". If they really were given twice, add "
                    + ReadOptions.accepting(Doubt.DUPLICATES) + ".");
        }
        return data.select(isRepeat.negate()).noting(List.of(finding + ", and these were read once."));
    }

    /** A symmetric matrix in rows has every pair both ways round. As in a matrix, that is one rating. */
    private static JudgmentData withoutMirrors(TableFile file, JudgmentData data) {
        AnswerColumns answers = data.answers();
        if (data.size() < FEWEST_ITEMS || !answers.kinds().equals(Set.of(AnswerKind.RATING))) {
            return data;
        }
        IntPredicate ascends = row -> answers.item(row, 0) < answers.item(row, 1);
        IntToLongFunction either = row -> mix(
                mix(rest(data, row, false), Math.min(answers.item(row, 0), answers.item(row, 1))),
                Math.max(answers.item(row, 0), answers.item(row, 1)));
        long balance = IntStream.range(0, data.size())
                .mapToLong(row -> (ascends.test(row) ? 1 : -1) * either.applyAsLong(row))
                .sum();
        return balance != 0
                ? data
                : data.select(ascends)
                        .noting(List.of(
                                file + " has every pair both ways round with the same rating, which was read once."));
    }

    /** Where a file starts over, and gives all that came before again. */
    private JudgmentData withoutRestart(TableFile file, JudgmentData data) {
        long first = data.size() == 0 ? 0 : hash(data, 0, false);
        for (int at = 1; 2L * at <= data.size(); at++) {
            int start = at;
            if (hash(data, start, false) == first
                    && IntStream.range(0, start)
                            .allMatch(row -> hash(data, row, false) == hash(data, start + row, false))) {
                boolean many =
                        IntStream.range(0, start).map(data.answers()::itemCount).sum() >= 2 * FEWEST_ITEMS;
                return many
                        ? withoutRestart(
                                file,
                                drop(data, row -> row < start, file + " starts over, and repeats its first answers"))
                        : data;
            }
        }
        return data;
    }

    /** The answers that two files share; none unless they share some of nearly everyone who is in both. */
    private static LongArrayList repeated(Map<String, LongArrayList> ours, Map<String, LongArrayList> theirs) {
        List<List<Long>> shared = ours.entrySet().stream()
                .filter(person -> theirs.containsKey(person.getKey()))
                .map(person -> shared(
                        person.getValue(),
                        Objects.requireNonNull(theirs.get(person.getKey())),
                        !person.getKey().isEmpty()))
                .toList();
        LongArrayList all = new LongArrayList();
        if (shared.stream().filter(List::isEmpty).count() <= 0.1 * shared.size()) {
            shared.forEach(all::addAll);
        }
        return all;
    }

    /** All of one list if the other has it, or else the run with which one ends and the other begins. */
    private static List<Long> shared(LongArrayList one, LongArrayList other, boolean named) {
        LongArrayList fewer = one.size() < other.size() ? one : other;
        LongArrayList more = one.size() < other.size() ? other : one;
        // With nobody named, a large file may hold all of a small one by chance, though not in its order.
        if (named || fewer.size() == more.size()) {
            Long2IntOpenHashMap left = counts(more);
            if (fewer.longStream().allMatch(hash -> left.addTo(hash, -1) > 0)) {
                return fewer;
            }
        }
        return Stream.of(runFrom(fewer, more), runFrom(more, fewer))
                .max(Comparator.comparing(List::size))
                .orElseThrow();
    }

    /** The start of one list, as far as it follows the other to the end of either. */
    private static List<Long> runFrom(LongArrayList one, LongArrayList other) {
        for (int at = 0; at < other.size(); at++) {
            int length = Math.min(one.size(), other.size() - at);
            if (Arrays.equals(one.elements(), 0, length, other.elements(), at, at + length)) {
                return one.subList(0, length);
            }
        }
        return List.of();
    }

    private static Long2IntOpenHashMap counts(LongArrayList hashes) {
        Long2IntOpenHashMap counts = new Long2IntOpenHashMap();
        hashes.forEach(hash -> counts.addTo(hash, 1));
        return counts;
    }

    private static Map<String, LongArrayList> byPerson(JudgmentData data, boolean unnamed) {
        Map<String, LongArrayList> answers = new HashMap<>();
        for (int row = 0; row < data.size(); row++) {
            answers.computeIfAbsent(unnamed ? "" : data.text().annotator().text(row), absent -> new LongArrayList())
                    .add(hash(data, row, unnamed));
        }
        return answers;
    }

    private static long hash(JudgmentData data, int row, boolean unnamed) {
        long hash = rest(data, row, unnamed);
        for (int position = 0; position < data.answers().itemCount(row); position++) {
            hash = mix(hash, data.ids().get(data.answers().item(row, position)).hashCode());
        }
        return hash;
    }

    /** Of all but the items. */
    private static long rest(JudgmentData data, int row, boolean unnamed) {
        AnswerColumns answers = data.answers();
        long hash = mix(
                mix(answers.form().get(row), answers.count().get(row)),
                data.text().question().text(row).hashCode());
        hash = mix(hash, unnamed ? 0 : data.text().annotator().text(row).hashCode());
        for (int i = 0; i < answers.details().length(row); i++) {
            hash = mix(hash, answers.details().get(row, i));
        }
        return hash;
    }

    private static long mix(long hash, int value) {
        return HashCommon.murmurHash3(31 * hash + value + 1);
    }
}
