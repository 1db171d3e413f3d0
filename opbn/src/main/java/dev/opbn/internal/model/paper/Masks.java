package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.Vocabulary;
import org.ejml.data.FMatrixRMaj;

/** How much each dimension counts in each {@linkplain Vocabulary#maskSlots slot's} distance. */
public interface Masks {
    /** A draw, with a row for each slot that training meets. */
    Tensor sample(Tape tape, Noise noise);

    /** The masks at their posterior means, with a row for every slot. */
    FMatrixRMaj mean();

    /** Every dimension counts in full. */
    record Uniform(FMatrixRMaj mean) implements Masks {
        static Uniform of(int slots, int dimensions) {
            FMatrixRMaj ones = new FMatrixRMaj(slots, dimensions);
            ones.fill(1);
            return new Uniform(ones);
        }

        @Override
        public Tensor sample(Tape tape, Noise noise) {
            return tape.constant(mean);
        }
    }
}
