package dev.opbn.internal.predict;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.Seats;
import java.util.List;

/**
 * A posterior as draws. Each keeps its own axes, which its masks and weights refer to, and the rotation from those to
 * the model's coordinates. The places are with the {@link ItemPosteriors}.
 *
 * @param centre a summary in the model's coordinates, for distances between means
 * @param draws in an order in which the first few are as good a sample as any
 * @param seats the rows of the draws' views, by training item
 */
public record Ensemble(Draw centre, List<Draw> draws, Seats seats) {
    /** All the draws together hold about this many numbers at most, which is 16 MB. */
    private static final long MOST_NUMBERS = 4_000_000;

    private static final int FEWEST_DRAWS = 16;
    private static final int MOST_DRAWS = 256;

    /** A point estimate is a posterior of one draw. */
    public static Ensemble of(Draw only) {
        return new Ensemble(only, List.of(only), Seats.NONE);
    }

    /** How many draws of this size to keep. */
    public static int affordable(long numbersEach) {
        return (int) Math.max(FEWEST_DRAWS, Math.min(MOST_DRAWS, MOST_NUMBERS / Math.max(1, numbersEach)));
    }

    /** One draw's places, in the model's coordinates. */
    public static Tensor aligned(Draw draw, Tensor places) {
        Tape tape = places.tape();
        return places.matmul(tape.constant(draw.get(Quantity.ROTATION)), tape.constant(draw.get(Quantity.SHIFT)));
    }
}
