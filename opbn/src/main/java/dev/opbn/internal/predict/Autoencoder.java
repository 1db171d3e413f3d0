package dev.opbn.internal.predict;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.internal.features.EncoderRows;
import dev.opbn.internal.features.ScaledItems;
import dev.opbn.internal.model.paper.FeatureDecoder;
import dev.opbn.internal.model.paper.ItemRows;
import dev.opbn.internal.model.paper.Posterior;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/** From items to latents and back, with a trained model's scaling. Each call has a tape of its own. */
public record Autoencoder(Trained trained) {
    private static final int ROWS_AT_A_TIME = 256;
    private static final int ITEMS_AT_A_TIME = 1024;

    public PlacedItems encode(Items items) {
        trained.inputs().requireFit(items);
        BitSet unlike = new BitSet();
        try (Tape tape = new Tape()) {
            int draws = Math.min(
                    trained.posteriors().draws().size(), Ensemble.affordable((long) items.size() * dimensions()));
            ItemPosteriors posteriors = ItemPosteriors.empty(items.size(), dimensions(), draws);
            Arrays.setAll(posteriors.keys(), item -> items.ids().get(item).hashCode() | Integer.MIN_VALUE);
            for (int first = 0; first < items.size(); first += ITEMS_AT_A_TIME) {
                int from = first;
                int to = Math.min(items.size(), from + ITEMS_AT_A_TIME);
                tape.reset();
                ScaledItems scaled = new ScaledItems(items, from, to, trained.inputs());
                trained.novelty().among(scaled, tape).stream().forEach(row -> unlike.set(from + row));
                int[] keys = Arrays.copyOfRange(posteriors.keys(), from, to);
                posteriors.set(
                        from, place(EncoderRows.of(scaled, trained.basis(), tape), keys, draws, tape), 0, to - from);
            }
            PlacedItems placed = new PlacedItems(items.ids(), posteriors, unlike, new BitSet());
            placed.unseen().set(0, items.size());
            recallTrainingItems(items, placed);
            widenUnfamiliar(placed);
            return placed;
        }
    }

    private ItemPosteriors place(EncoderRows rows, int[] keys, int draws, Tape tape) {
        if (trained.ensemble().isPresent()) {
            return Placement.of(trained.ensemble().get(), draws, rows, keys, tape);
        }
        Posterior encoded = trained.network().encoder().predictive(rows.on(tape, ItemRows.all(keys.length)));
        return new ItemPosteriors(encoded.mean().value(), encoded.logSd().value());
    }

    public Items reconstruct(Items items) {
        return decode(items.ids(), encode(items).posteriors().mean());
    }

    public Items decode(float[][] latents) {
        FMatrixRMaj matrix = new FMatrixRMaj(latents.length, dimensions());
        for (int row = 0; row < latents.length; row++) {
            requireLatent(latents[row]);
            System.arraycopy(latents[row], 0, matrix.data, row * dimensions(), dimensions());
        }
        return decode(numbers(latents.length), matrix);
    }

    public Items sample(int count, long seed) {
        if (count < 1) {
            throw new InputException("Cannot draw " + count + " samples. Ask for 1 or more.");
        }
        try (Tape tape = new Tape(1)) {
            if (trained.geometry().ensemble().centre().isSparse()) {
                return decode(numbers(count), mixedWeights(count, Noise.of(seed)));
            }
            // The hierarchical model learns each dimension's size, where the paper's prior fixes it at 1.
            FMatrixRMaj sds = new FMatrixRMaj(1, dimensions());
            for (int h = 0; h < dimensions(); h++) {
                sds.set(
                        h,
                        trained.ensemble().isPresent()
                                ? (float) Math.sqrt(trained.posteriors().spread(h))
                                : 1);
            }
            return decode(
                    numbers(count),
                    tape.normal(count, dimensions(), Noise.of(seed))
                            .times(tape.constant(sds))
                            .value());
        }
    }

    /** Each weight is that of a random training item. */
    private FMatrixRMaj mixedWeights(int count, Noise noise) {
        FMatrixRMaj known = trained.posteriors().mean();
        FMatrixRMaj mixed = new FMatrixRMaj(count, dimensions());
        for (int i = 0; i < mixed.getNumElements(); i++) {
            mixed.set(i, known.get(noise.integer(i, known.numRows), i % dimensions()));
        }
        return mixed;
    }

    public void requireLatent(float[] latent) {
        if (latent.length != dimensions()) {
            throw new InputException(
                    "A latent has " + latent.length + " numbers. Give the model's " + dimensions() + ".");
        }
    }

    private Items decode(List<String> ids, FMatrixRMaj latents) {
        FeatureDecoder decoder = trained.decoder().orElse(null);
        if (decoder == null) {
            throw new InputException(
                    "The model has no decoder, so it cannot draw items. Train one on images or vectors, in any variant but metric.");
        }
        float[][] features = new float[ids.size()][];
        try (Tape tape = new Tape()) {
            for (int from = 0; from < features.length; from += ROWS_AT_A_TIME) {
                tape.reset();
                int[] rows = IntStream.range(from, Math.min(features.length, from + ROWS_AT_A_TIME))
                        .toArray();
                FMatrixRMaj scaled =
                        decoder.mean(tape.constant(latents).rows(rows)).value();
                for (int i = 0; i < rows.length; i++) {
                    features[rows[i]] = trained.inputs().scaler().invert(scaled, i);
                }
            }
        }
        return trained.inputs().items(ids, features);
    }

    /** A training item keeps its correction, however it is passed in. */
    private void recallTrainingItems(Items items, PlacedItems placed) {
        for (int item = 0; item < items.size(); item++) {
            int known = trained.ids().indexOf(items.ids().get(item));
            if (known >= 0 && trained.fingerprints().matches(known, items, item)) {
                placed.posteriors().adopt(item, trained.posteriors(), known);
                placed.unfamiliar().clear(item);
                placed.unseen().set(item, !trained.judged().get(known));
            }
        }
    }

    /** An item unlike any other could lie anywhere: its variance is the prior's at least, plus the training items' spread. */
    private void widenUnfamiliar(PlacedItems placed) {
        FMatrixRMaj logSd = placed.posteriors().logSd();
        for (int h = 0; h < dimensions() && !placed.unfamiliar().isEmpty(); h++) {
            double spread = trained.posteriors().spread(h);
            double least = trained.ensemble().isPresent() ? spread : 1;
            for (int row : placed.unfamiliar().stream().toArray()) {
                logSd.set(row, h, (float) (StrictMath.log(
                                Math.max(least, StrictMath.exp(2.0 * logSd.get(row, h))) + spread)
                        / 2));
            }
        }
    }

    private int dimensions() {
        return trained.posteriors().dimensions();
    }

    private static List<String> numbers(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
