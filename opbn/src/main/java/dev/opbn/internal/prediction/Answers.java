package dev.opbn.internal.prediction;

import dev.opbn.datasets.Judgments;
import dev.opbn.internal.elbo.Triplets;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Judgments, read in a model's own numbering of questions, annotators and groups. */
public final class Answers {
    private final Judgments judgments;
    private final int[] questions;
    private final int[] annotatorSlots;
    private final Judgments.@Nullable Column groups;
    private final int[] groupSlots;

    Answers(Judgments judgments, Vocabulary vocabulary, String groupColumn, ToIntFunction<String> questionNumber) {
        this.judgments = judgments;
        // Only the questions that are asked need to be known.
        questions = new int[judgments.questions().size()];
        boolean[] numbered = new boolean[questions.length];
        for (int row = 0; row < judgments.size(); row++) {
            int question = judgments.question(row);
            if (!numbered[question]) {
                numbered[question] = true;
                questions[question] =
                        questionNumber.applyAsInt(judgments.questions().get(question));
            }
        }
        annotatorSlots = slots(judgments.annotators(), vocabulary.annotators());
        groups = groupColumn.isEmpty() ? null : judgments.column(groupColumn).orElse(null);
        groupSlots = slots(groups == null ? List.of() : groups.values(), vocabulary.groups());
    }

    public Judgments judgments() {
        return judgments;
    }

    public void copy(int row, Triplets into, int at) {
        into.anchors()[at] = judgments.anchor(row);
        into.closer()[at] = judgments.closer(row);
        into.farther()[at] = judgments.farther(row);
        into.questions()[at] = questions[judgments.question(row)];
        into.annotators()[at] = annotatorSlots[judgments.annotator(row) + 1];
        into.groups()[at] = groups == null ? 0 : groupSlots[groups.code(row) + 1];
    }

    Triplets range(int from, int to) {
        Triplets triplets = Triplets.ofSize(to - from);
        for (int row = from; row < to; row++) {
            copy(row, triplets, row - from);
        }
        return triplets;
    }

    /** From a code plus one to a slot. No name, and a name that the model does not know, share slot 0. */
    private static int[] slots(List<String> names, List<String> known) {
        Object2IntOpenHashMap<String> slotOf = new Object2IntOpenHashMap<>();
        for (int i = 0; i < known.size(); i++) {
            slotOf.put(known.get(i), i + 1);
        }
        int[] slots = new int[names.size() + 1];
        for (int i = 0; i < names.size(); i++) {
            slots[i + 1] = slotOf.getInt(names.get(i));
        }
        return slots;
    }
}
