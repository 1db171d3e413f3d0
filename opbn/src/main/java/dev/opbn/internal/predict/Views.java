package dev.opbn.internal.predict;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Numbering;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.Seats;
import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/** How far some people see some items from their places. Where training has not shown that, it is a draw from the prior. */
final class Views {
    private final int[] people;
    private final int[] keys;
    private final int[] storedRows;
    private final FMatrixRMaj isStored;

    Views(Seats seats, Numbering stored, int[] keyOfItem) {
        people = seats.people();
        keys = Arrays.stream(seats.items()).map(item -> keyOfItem[item]).toArray();
        storedRows = new int[seats.size()];
        isStored = new FMatrixRMaj(seats.size(), 1);
        for (int seat = 0; seat < seats.size(); seat++) {
            int row = stored.find(people[seat], keys[seat]);
            storedRows[seat] = Math.max(0, row);
            isStored.set(seat, row < 0 ? 0 : 1);
        }
    }

    /** A row for each seat. */
    Tensor in(Draw draw, int number, Tape tape) {
        Tensor known = tape.constant(isStored);
        Tensor sds = tape.constant(draw.get(Quantity.VIEW_SDS)).rows(people);
        Tensor fromPrior = sds.times(Jitter.of(tape, Jitter.Use.VIEW, number, keys, sds.columnCount()));
        return tape.constant(draw.get(Quantity.VIEWS))
                .rows(storedRows)
                .times(known)
                .plus(fromPrior.times(known.negated().plus(1)));
    }
}
