package dev.opbn.datasets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers votes into the columns of {@link Judgments}, and counts those that it has to skip. */
final class JudgmentCollector {
    private final NameTable ids = new NameTable();
    private final Map<String, String> firstPlaces = new HashMap<>();
    private final IntColumn.Builder anchors = new IntColumn.Builder();
    private final IntColumn.Builder closers = new IntColumn.Builder();
    private final IntColumn.Builder farthers = new IntColumn.Builder();
    private final IntColumn.Builder counts = new IntColumn.Builder();
    private final IntColumn.Builder opensTrial = new IntColumn.Builder();
    private final Text questions = new Text();
    private final Text annotators = new Text();
    private final List<String> keptNames;
    private final List<Text> kept;
    private final SkippedRows unanswered = new SkippedRows("with no answer");
    private final SkippedRows namingTwice = new SkippedRows("naming an item twice");

    JudgmentCollector(List<String> keptNames) {
        this.keptNames = keptNames;
        kept = Stream.generate(Text::new).limit(keptNames.size()).toList();
    }

    /** Empty text is no value. */
    void add(Vote vote, String question, String annotator, List<String> keptValues, @Nullable Supplier<String> place) {
        if (vote.count() == 0) {
            unanswered.add(place);
            return;
        }
        if (vote.namesAnItemTwice()) {
            namingTwice.add(place);
            return;
        }
        int anchor = number(vote.anchor(), place);
        int closer = number(vote.closer(), place);
        int farther = number(vote.farther(), place);
        for (int turn = 0; turn < (vote.oddOneOut() ? 2 : 1); turn++) {
            anchors.add(turn == 0 ? anchor : closer);
            closers.add(turn == 0 ? closer : anchor);
            farthers.add(farther);
            counts.add(vote.count());
            opensTrial.add(vote.oddOneOut() && turn == 0 ? 1 : 0);
            questions.add(question.isEmpty() ? Judgments.DEFAULT_QUESTION : question);
            annotators.add(annotator);
            for (int i = 0; i < kept.size(); i++) {
                kept.get(i).add(keptValues.get(i));
            }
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

    Judgments build(List<String> readersNotes) {
        Map<String, Judgments.Column> keptColumns = new LinkedHashMap<>();
        for (int i = 0; i < kept.size(); i++) {
            keptColumns.put(keptNames.get(i), kept.get(i).build());
        }
        List<String> notes = new ArrayList<>(readersNotes);
        namingTwice.note().ifPresent(notes::add);
        unanswered.note().ifPresent(notes::add);
        return new Judgments(
                Ids.of(ids.toList()),
                new Triplets(anchors.build(), closers.build(), farthers.build(), counts.build(), opensTrial.build()),
                new TextColumns(questions.build(), annotators.build(), keptColumns),
                new Provenance(new HashMap<>(firstPlaces), List.copyOf(notes)));
    }

    private static final class Text {
        private final NameTable values = new NameTable();
        private final IntColumn.Builder codes = new IntColumn.Builder();

        void add(String value) {
            codes.add(value.isEmpty() ? -1 : values.add(value));
        }

        Judgments.Column build() {
            return new Judgments.Column(values.toList(), codes.build());
        }
    }
}
