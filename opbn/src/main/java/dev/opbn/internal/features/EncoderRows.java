package dev.opbn.internal.features;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.model.paper.EncoderInput;
import dev.opbn.internal.model.paper.ItemRows;
import java.util.Optional;
import org.ejml.data.FMatrixRMaj;

/** An {@link EncoderInput} off the tape, a row for each item. */
public record EncoderRows(FMatrixRMaj values, FMatrixRMaj unexplained) {
    /** The items in a kernel's basis, if there is one, and otherwise as they are scaled. Resets the tape. */
    public static EncoderRows of(ScaledItems items, Optional<KernelBasis> basis, Tape tape) {
        return basis.map(kernel -> kernel.apply(items, tape))
                .orElseGet(() -> new EncoderRows(items.sideBySide(), new FMatrixRMaj(items.size(), 1)));
    }

    /** A copy of some of the rows. */
    public EncoderRows of(int[] rows) {
        try (Tape tape = new Tape(1)) {
            return new EncoderRows(
                    tape.constant(values).rows(rows).value(),
                    tape.constant(unexplained).rows(rows).value());
        }
    }

    public EncoderInput on(Tape tape, ItemRows rows) {
        return new EncoderInput(rows.of(tape.constant(values)), rows.of(tape.constant(unexplained)));
    }
}
