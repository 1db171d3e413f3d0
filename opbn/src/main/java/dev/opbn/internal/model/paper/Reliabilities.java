package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.Vocabulary;

/** How far each person's answers follow the distances: 1 is typical, 0 is random, and below 0 is backwards. */
public interface Reliabilities {
    Reliabilities TYPICAL = (values, pairs) -> values;

    /** Multiplies each pair's value by the reliability of whoever judged it. */
    Tensor weigh(Tensor values, ItemPairs pairs);

    /** From a column with a row for each {@linkplain Vocabulary#annotatorSlots slot}. */
    static Reliabilities of(Tensor bySlot) {
        return (values, pairs) -> values.times(bySlot.rows(pairs.annotators()));
    }
}
