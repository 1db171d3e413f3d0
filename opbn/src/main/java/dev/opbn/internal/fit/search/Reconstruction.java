package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.features.ScaledItems;
import dev.opbn.internal.features.View;
import dev.opbn.internal.model.paper.FeatureDecoder;
import dev.opbn.internal.stats.LinearAlgebra;
import java.util.BitSet;
import java.util.Optional;
import org.ejml.data.FMatrixRMaj;

/** How well held-out items come back through the decoder. */
final class Reconstruction {
    private static final int MOST_ITEMS = 1024;

    private Reconstruction() {}

    /** 1 less the squared error over that of the mean training item, on scaled features; NaN where there is none. */
    static float explained(Fitted fit, BitSet heldOut, Tape tape) {
        Optional<FeatureDecoder> decoder = fit.decoder();
        if (decoder.isEmpty() || heldOut.isEmpty()) {
            return Float.NaN;
        }
        tape.reset();
        ScaledItems scaled = fit.data().scaled();
        int[] items = LinearAlgebra.spreadSample(heldOut.stream().toArray(), MOST_ITEMS);
        Tensor features = tape.constant(scaled.view(View.OWN));
        Tensor targets = features.rows(items);
        Tensor decoded =
                decoder.get().mean(tape.constant(fit.posteriors().mean()).rows(items));
        Tensor meanItem = LinearAlgebra.meanRow(
                        features.rows(LinearAlgebra.spreadSample(fit.data().items(), MOST_ITEMS)))
                .rows(new int[items.length]);
        float variance = squaredError(targets.minus(meanItem), scaled, items);
        return variance > 1e-6f * items.length
                ? 1 - squaredError(targets.minus(decoded), scaled, items) / variance
                : Float.NaN;
    }

    private static float squaredError(Tensor error, ScaledItems scaled, int[] items) {
        FMatrixRMaj observed = scaled.observed();
        return (observed == null
                        ? error
                        : error.times(error.tape().constant(observed).rows(items)))
                .square()
                .sum()
                .scalar();
    }
}
