package dev.opbn.internal.elbo;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;

/**
 * A free shift of each training item's mean, with the prior N(0, sd^2), for what the answers say of the item and its
 * features do not.
 */
record Corrections(Parameter shifts, float sd) {
    /** No gradient reaches the encoder from here; otherwise it would lean on the shifts, and place new items worse. */
    Posterior apply(Posterior encoded, int[] items) {
        Posterior fixed = encoded.detached();
        return fixed.movedTo(fixed.mean().plus(fixed.mean().tape().use(shifts).rows(items)));
    }

    /** The negative log prior, less its constant. */
    Tensor penalty(Tape tape) {
        return tape.use(shifts).square().sum().times(0.5f / (sd * sd));
    }
}
