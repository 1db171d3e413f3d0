package dev.opbn.internal.model;

import dev.opbn.autograd.Tensor;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.ejml.data.FMatrixRMaj;

/** One way that the items and the people might be, on a tape. It is all that the {@link AnswerLikelihood} reads. */
public final class World {
    private final Map<Quantity, Tensor> values = new EnumMap<>(Quantity.class);

    public boolean has(Quantity quantity) {
        return values.containsKey(quantity);
    }

    public Tensor get(Quantity quantity) {
        return Objects.requireNonNull(values.get(quantity), quantity.name());
    }

    public World put(Quantity quantity, Tensor value) {
        values.put(quantity, value);
        return this;
    }

    /** A copy that outlives the tape. */
    public Draw kept() {
        Map<Quantity, FMatrixRMaj> copies = new EnumMap<>(Quantity.class);
        values.forEach((quantity, tensor) ->
                copies.put(quantity, FMatrixRMaj.wrap(tensor.rowCount(), tensor.columnCount(), tensor.toArray())));
        return new Draw(copies);
    }
}
