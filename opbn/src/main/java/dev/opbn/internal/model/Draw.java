package dev.opbn.internal.model;

import dev.opbn.autograd.Tape;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.ejml.data.FMatrixRMaj;

/** A {@link World} off the tape. Nothing changes its matrices once it is made. */
public record Draw(Map<Quantity, FMatrixRMaj> values) {
    public static final Draw EMPTY = new Draw(Map.of());

    public boolean has(Quantity quantity) {
        return values.containsKey(quantity);
    }

    /** Whether its places are the weights of a {@link SparseSpace}. */
    public boolean isSparse() {
        return has(Quantity.CEILING);
    }

    public FMatrixRMaj get(Quantity quantity) {
        return Objects.requireNonNull(values.get(quantity), quantity.name());
    }

    public float scalar(Quantity quantity) {
        return get(quantity).get(0);
    }

    public Draw with(Quantity quantity, FMatrixRMaj value) {
        Map<Quantity, FMatrixRMaj> more = copy();
        more.put(quantity, value);
        return new Draw(more);
    }

    public Draw with(Quantity quantity, double scalar) {
        return with(quantity, FMatrixRMaj.wrap(1, 1, new float[] {(float) scalar}));
    }

    public Draw without(Quantity quantity) {
        Map<Quantity, FMatrixRMaj> fewer = copy();
        fewer.remove(quantity);
        return new Draw(fewer);
    }

    public World on(Tape tape) {
        World world = new World();
        values.forEach((quantity, value) -> world.put(quantity, tape.constant(value)));
        return world;
    }

    /** How many numbers it holds. */
    public long size() {
        return values.values().stream().mapToLong(FMatrixRMaj::getNumElements).sum();
    }

    private Map<Quantity, FMatrixRMaj> copy() {
        Map<Quantity, FMatrixRMaj> copy = new EnumMap<>(Quantity.class);
        copy.putAll(values);
        return copy;
    }
}
