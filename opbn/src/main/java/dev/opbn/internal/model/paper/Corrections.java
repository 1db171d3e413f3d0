package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;

/**
 * A free shift of each training item's mean, with the prior N(0, sd^2), for what the answers say of the item and its
 * features do not.
 */
record Corrections(Parameter shifts, float sd) {
    /** No gradient reaches the encoder from here; otherwise it would lean on the shifts, and place new items worse. */
    Posterior apply(Posterior encoded, ItemRows rows) {
        Tensor mean = encoded.mean().detached();
        return new Gaussian(
                mean.plus(rows.of(mean.tape().use(shifts))), encoded.logSd().detached());
    }

    /** The negative log prior, less its constant. */
    Tensor penalty(Tape tape) {
        return tape.use(shifts).square().sum().times(0.5f / (sd * sd));
    }
}
