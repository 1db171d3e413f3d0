package dev.opbn.datasets.internal.columns;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.internal.table.NameTable;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** All that a set of judgments holds. */
public record JudgmentData(Ids ids, AnswerColumns answers, TextColumns text, Provenance provenance) {
    public int size() {
        return answers.size();
    }

    /** The ids of a row's items. */
    public List<String> names(int row) {
        return answers.items(row).mapToObj(ids::get).toList();
    }

    public JudgmentData select(IntPredicate keepRow) {
        int[] rows = IntStream.range(0, size()).filter(keepRow).toArray();
        return new JudgmentData(ids, answers.select(rows), text.select(rows), provenance);
    }

    public JudgmentData plus(JudgmentData other) {
        NameTable merged = new NameTable();
        merged.addAll(ids);
        AnswerColumns both = answers.plus(other.answers.renumbered(merged.addAll(other.ids)));
        Ids allIds = merged.size() == ids.size() ? ids : Ids.of(merged.toList());
        return new JudgmentData(allIds, both, text.plus(other.text), provenance.plus(other.provenance));
    }

    public JudgmentData noting(List<String> notes) {
        return new JudgmentData(ids, answers, text, provenance.noting(notes));
    }

    public JudgmentData withNotes(List<String> notes) {
        return new JudgmentData(
                ids,
                answers,
                text,
                new Provenance(
                        provenance.firstPlaces(),
                        provenance.merged(),
                        notes,
                        provenance.files(),
                        provenance.catchTrials()));
    }

    /** The same rows with each id replaced by the name at its position. Ids that get the same name become one. */
    public JudgmentData renamed(List<String> names) {
        if (names.equals(ids)) {
            return this;
        }
        NameTable distinct = new NameTable();
        int[] positions = distinct.addAll(names);
        Provenance renamed = provenance.renamed(ids, names);
        return distinct.size() == names.size()
                ? new JudgmentData(Ids.of(names), answers, text, renamed)
                : new JudgmentData(ids, answers, text, renamed).movedTo(Ids.of(distinct.toList()), positions);
    }

    /** The same rows over other ids, less any that then name an item twice. */
    public JudgmentData movedTo(Ids items, int[] positions) {
        AnswerColumns moved = answers.renumbered(positions);
        JudgmentData all = new JudgmentData(items, moved, text, provenance);
        boolean merges = moved.itemsNamed().cardinality() < answers.itemsNamed().cardinality();
        long twice = merges
                ? IntStream.range(0, size()).filter(moved::namesAnItemTwice).count()
                : 0;
        return twice == 0
                ? all
                : all.select(row -> !moved.namesAnItemTwice(row))
                        .noting(List.of(
                                "Skipped " + counted(twice, "row") + " in which two names mean the same item."));
    }
}
