package dev.opbn.internal.training;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.elbo.FeatureDecoder;
import dev.opbn.internal.elbo.Network;
import dev.opbn.internal.prediction.Places;
import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/** How well held-out items come back through the decoder. */
final class Reconstruction {
    private static final int MOST_ITEMS = 1024;

    private Reconstruction() {}

    /** 1 less the squared error over that of the mean training item, on scaled features; NaN where there is none. */
    static float explained(Network network, Places places, Fold fold, Tape tape) {
        FeatureDecoder decoder = network.decoder;
        if (decoder == null || fold.heldOutItems().length == 0) {
            return Float.NaN;
        }
        tape.reset();
        TrainingSet data = fold.training();
        int[] items = spreadSample(fold.heldOutItems());
        Tensor targets = tape.constant(data.features()).rows(items);
        Tensor decoded = decoder.mean(tape.constant(places.mean()).rows(items));
        Tensor meanItem = meanRow(tape.constant(data.features()).rows(spreadSample(data.items())))
                .rows(new int[items.length]);
        return 1
                - squaredError(targets.minus(decoded), data, items)
                        / squaredError(targets.minus(meanItem), data, items);
    }

    private static float squaredError(Tensor error, TrainingSet data, int[] items) {
        FMatrixRMaj observed = data.observed();
        return (observed == null
                        ? error
                        : error.times(error.tape().constant(observed).rows(items)))
                .square()
                .sum()
                .scalar();
    }

    private static Tensor meanRow(Tensor rows) {
        FMatrixRMaj shares = new FMatrixRMaj(1, rows.rowCount());
        shares.fill(1f / rows.rowCount());
        return rows.tape().constant(shares).matmul(rows);
    }

    private static int[] spreadSample(int[] items) {
        int[] sample = new int[Math.min(MOST_ITEMS, items.length)];
        Arrays.setAll(sample, i -> items[(int) ((long) i * items.length / sample.length)]);
        return sample;
    }
}
