package dev.opbn.datasets.internal.columns;

import dev.opbn.datasets.CatchTrial;
import dev.opbn.datasets.FileReading;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.NameTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers answers into columns, and counts those that it has to skip. */
public final class JudgmentCollector {
    /** Who answered what. Empty text is no value. */
    public record Occasion(String question, String annotator, Map<String, String> columns) {}

    private final NameTable ids = new NameTable();
    private final Map<String, String> firstPlaces = new HashMap<>();
    private final AnswerColumns.Builder answers = new AnswerColumns.Builder();
    private final TextColumn.Builder questions = new TextColumn.Builder();
    private final TextColumn.Builder annotators = new TextColumn.Builder();
    private final TextColumn.Builder piles = new TextColumn.Builder();
    private final Map<String, TextColumn.Builder> kept = new LinkedHashMap<>();
    private final List<CatchTrial> catchTrials = new ArrayList<>();
    private final SkippedRows unanswered = new SkippedRows("with no answer");
    private final SkippedRows namingTwice = new SkippedRows("naming an item twice");

    public void add(RawAnswer answer, Occasion occasion, @Nullable Supplier<String> place) {
        add(answer, occasion, "", place);
    }

    /** As {@link #add}, for a row that may say by "true" or "false" whether it is a catch trial that was passed. */
    public void add(RawAnswer answer, Occasion occasion, String catchPassed, @Nullable Supplier<String> place) {
        if (answer.count() == 0) {
            addUnanswered(place);
        } else if (answer.namesAnItemTwice()) {
            namingTwice.add(place);
            Optional<Boolean> passed =
                    Cells.isBoolean(catchPassed) ? Optional.of(Cells.isTrue(catchPassed)) : answer.passesAsCatchTrial();
            passed.ifPresent(result -> catchTrials.add(new CatchTrial(Cells.composed(occasion.annotator()), result)));
        } else {
            store(answer, occasion, place);
        }
    }

    public void addUnanswered(@Nullable Supplier<String> place) {
        unanswered.add(place);
    }

    public long unanswered() {
        return unanswered.count();
    }

    private void store(RawAnswer answer, Occasion occasion, @Nullable Supplier<String> place) {
        int[] items = new int[answer.items().size()];
        for (int position = 0; position < items.length; position++) {
            items[position] = number(answer.items().get(position), place);
        }
        int from = answers.size();
        answers.add(answer, items);
        int to = answers.size();
        questions.set(from, to, occasion.question().isEmpty() ? Judgments.DEFAULT_QUESTION : occasion.question());
        annotators.set(from, to, occasion.annotator());
        if (!answer.pileNames().isEmpty()) {
            piles.set(from, to, String.join(TextColumns.BETWEEN_PILES, answer.pileNames()));
        }
        if (!occasion.columns().isEmpty()) {
            occasion.columns()
                    .forEach((name, value) -> kept.computeIfAbsent(name, absent -> new TextColumn.Builder())
                            .set(from, to, value));
        }
    }

    private int number(String id, @Nullable Supplier<String> place) {
        int known = ids.size();
        int number = ids.add(id);
        if (number == known && place != null) {
            firstPlaces.put(id, place.get());
        }
        return number;
    }

    public JudgmentData build(List<String> readersNotes, List<FileReading> files) {
        int rows = answers.size();
        Map<String, TextColumn> keptColumns = new LinkedHashMap<>();
        kept.forEach((name, column) -> keptColumns.put(name, column.build(rows)));
        List<String> notes = new ArrayList<>(readersNotes);
        namingTwice.note().ifPresent(notes::add);
        unanswered.note().ifPresent(notes::add);
        return new JudgmentData(
                Ids.of(ids.toList()),
                answers.build(),
                new TextColumns(questions.build(rows), annotators.build(rows), piles.build(rows), keptColumns),
                new Provenance(
                        new HashMap<>(firstPlaces), Map.of(), List.copyOf(notes), files, List.copyOf(catchTrials)));
    }
}
