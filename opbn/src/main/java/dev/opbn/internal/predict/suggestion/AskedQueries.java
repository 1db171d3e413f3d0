package dev.opbn.internal.predict.suggestion;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.ToIntFunction;

/** The queries of one kind that have been answered or chosen, and so are not to be asked again. */
public final class AskedQueries {
    private final LongSet keys;

    public AskedQueries(AnswerKind kind, Judgments answered, ToIntFunction<String> questionNumber) {
        keys = new LongOpenHashSet(answered.size());
        for (int row = 0; row < answered.size(); row++) {
            // Each row of an odd-one-out trial answers a triplet too.
            if (answered.kind(row) == kind
                    || (kind == AnswerKind.TRIPLET && answered.kind(row) == AnswerKind.ODD_ONE_OUT)) {
                int question = questionNumber.applyAsInt(answered.questions().get(answered.question(row)));
                add(Query.of(answered, row, question).as(kind));
            }
        }
    }

    /** Whether the query is new. */
    public boolean add(Query query) {
        return keys.add(query.key());
    }

    boolean contains(Query query) {
        return keys.contains(query.key());
    }

    int size() {
        return keys.size();
    }
}
