package dev.opbn.internal.fit;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.features.EncoderRows;
import dev.opbn.internal.features.KernelBasis;
import dev.opbn.internal.features.ScaledItems;
import dev.opbn.internal.features.View;
import dev.opbn.internal.model.paper.LinearDecoder;
import dev.opbn.internal.model.paper.Sizes;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.Vocabulary;
import java.util.Optional;
import org.ejml.data.FMatrixRMaj;

/**
 * What one fit learns from.
 *
 * @param scaled every item's features, held-out ones too
 * @param rows the same as the encoder gets them
 * @param items the items that the fit may see
 * @param answers answers about those items
 */
public record TrainingSet(
        ScaledItems scaled,
        Optional<KernelBasis> basis,
        EncoderRows rows,
        int[] items,
        Answers answers,
        Vocabulary vocabulary) {
    private static final int MOST_ITEMS_TO_SOLVE = 4096;

    public TrainingSet with(Answers others) {
        return new TrainingSet(scaled, basis, rows, items, others, vocabulary);
    }

    /** Fits the way back from these places to the training items' features. */
    public void solve(LinearDecoder decoder, FMatrixRMaj places, Tape tape) {
        int[] some = LinearAlgebra.spreadSample(items, MOST_ITEMS_TO_SOLVE);
        decoder.solve(
                tape.constant(places).rows(some),
                tape.constant(scaled.view(View.OWN)).rows(some));
    }

    Sizes sizes() {
        return new Sizes(
                scaled.size(), rows.values().numCols, scaled.inputs().scaler().width(), vocabulary);
    }
}
