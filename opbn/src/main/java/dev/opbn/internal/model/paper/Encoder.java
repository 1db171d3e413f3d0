package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tensor;

/** q(z | x). */
public interface Encoder {
    /** The posteriors of some training items. */
    Posterior posterior(EncoderInput input, ItemRows rows);

    /** The posteriors of items that training did not see. */
    Posterior predictive(EncoderInput input);

    /** KL(q || p) for each of so many items, given the batch's posterior. */
    Tensor klPerItem(Posterior posterior, Batch batch, int itemCount);
}
