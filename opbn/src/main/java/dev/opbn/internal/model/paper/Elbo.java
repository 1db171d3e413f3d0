package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tensor;
import java.util.Map;

/** One step's estimate of the objective, for each item, and those terms that the model has. */
public record Elbo(Tensor total, Map<Term, Tensor> terms) {
    /** A term before it is weighed, or 0 if the model has none such. */
    public float of(Term term) {
        Tensor value = terms.get(term);
        return value == null ? 0 : value.scalar();
    }
}
