package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.columns.JudgmentCollector;
import dev.opbn.datasets.internal.columns.JudgmentCollector.Occasion;
import dev.opbn.datasets.internal.columns.RawAnswer;
import dev.opbn.datasets.internal.columns.SkippedRows;
import dev.opbn.datasets.internal.schema.Roles;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts free sorts together from their rows, which need not be adjacent. A sort's first row speaks for its other columns. */
final class Sorts {
    private record Sort(Row first, Occasion occasion, int count, Map<String, Placing> pileOfItem) {}

    record Placing(String pile, double[] place) {}

    private final Map<List<String>, Sort> sorts = new LinkedHashMap<>();
    private final SkippedRows lonely = new SkippedRows("with the only item of a sort");

    private long named;
    private long nameless;
    private @Nullable Row firstNameless;
    private @Nullable InputException firstTwice;

    /** @param sortId what tells apart one person's sorts for one question */
    void add(Row row, Occasion occasion, String sortId, RawAnswer placing, Placing at) {
        List<String> key = Stream.of(
                        occasion.annotator(),
                        occasion.question(),
                        sortId,
                        at.pile().isEmpty() ? "arrangement" : "sort")
                .map(Cells::key)
                .toList();
        Sort sort =
                sorts.computeIfAbsent(key, absent -> new Sort(row, occasion, placing.count(), new LinkedHashMap<>()));
        named += occasion.annotator().isEmpty() ? 0 : 1;
        if (occasion.annotator().isEmpty() && sortId.isEmpty() && nameless++ == 0) {
            firstNameless = row;
        }
        String item = placing.items().get(0);
        if (sort.pileOfItem().put(item, new Placing(Cells.key(at.pile()), at.place())) != null && firstTwice == null) {
            firstTwice = row.problem(quote(item) + " is twice in the sort that starts on "
                    + sort.first().unit() + " "
                    + sort.first().line() + ". If these are several sorts, name the column that tells them apart: "
                    + option("columns", occasion.annotator().isEmpty() ? "annotator=NAME" : "sort=NAME") + ".");
        }
    }

    /** Returns the notes on what was skipped or is in doubt. */
    List<String> addTo(JudgmentCollector collector) {
        if (firstNameless != null && named > 0) {
            throw firstNameless.problem(counted(nameless, "row")
                    + " from here on name no annotator, as the others do, and so belong to nobody's sort. Fill in the names"
                    + (nameless < named
                            ? ", or leave those rows out with " + option("whereNot", Roles.ANNOTATOR, "")
                            : "")
                    + ".");
        }
        if (firstTwice != null) {
            throw firstTwice;
        }
        for (Sort sort : sorts.values()) {
            Map<String, Placing> piles = sort.pileOfItem();
            List<String> items = List.copyOf(piles.keySet());
            List<String> labels = piles.values().stream().map(Placing::pile).toList();
            double[][] places = piles.values().stream().map(Placing::place).toArray(double[][]::new);
            boolean arranged = places[0].length > 0;
            if (arranged ? !RawAnswer.hasShape(places) : piles.size() < 2) {
                lonely.add(sort.first()::place);
            } else {
                RawAnswer answer = arranged
                        ? RawAnswer.arrangement(items, places)
                        : RawAnswer.sort(items, labels)
                                .withPileNames(labels.stream().distinct().toList());
                collector.add(answer.withCount(sort.count()), sort.occasion(), sort.first()::place);
            }
        }
        Stream<String> lookalikes = sorts.values().stream()
                .flatMap(sort -> Spellings.lookalikes(
                        "piles of one sort",
                        sort.pileOfItem().values().stream().map(Placing::pile).toList())
                        .stream());
        return Stream.concat(lonely.note().stream(), lookalikes.limit(1)).toList();
    }
}
