package dev.opbn.internal.model.paper;

import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Encoding;
import java.util.Optional;
import java.util.function.Supplier;
import org.ejml.data.FMatrixRMaj;

/** The parts of one model. This is the one place that decides which parts an architecture and its data call for. */
public record BeliefNetwork(
        Architecture architecture,
        Encoder encoder,
        Optional<FeatureDecoder> decoder,
        Masks masks,
        Optional<Crowd> crowd,
        Optional<Corrections> corrections,
        Optional<RatingLikelihood> ratings,
        Optional<RatingCurves> ratingCurves) {

    public static BeliefNetwork of(Weights weights, Architecture architecture, Sizes sizes) {
        Vocabulary vocabulary = sizes.vocabulary();
        int dimensions = architecture.dimensions();
        boolean kernel = sizes.inputs() > 0 && architecture.encoding() == Encoding.KERNEL;
        return new BeliefNetwork(
                architecture,
                sizes.inputs() == 0
                        ? new TableEncoder(weights, sizes.items(), dimensions)
                        : kernel
                                ? new KernelEncoder(weights, architecture, sizes)
                                : new PerceptronEncoder(weights, architecture.layers(), sizes.inputs(), dimensions),
                when(
                        architecture.generative() && sizes.targets() > 0,
                        () -> kernel
                                ? new LinearDecoder(weights, dimensions, sizes.targets())
                                : FeatureDecoder.Generative.of(weights, architecture, sizes.targets())),
                architecture.masked()
                        ? new LearnedMasks(weights, vocabulary, dimensions)
                        : Masks.Uniform.of(vocabulary.maskSlots(), dimensions),
                when(!vocabulary.annotators().isEmpty(), () -> new Crowd(weights, vocabulary)),
                when(
                        !kernel && architecture.correctionSd() > 0,
                        () -> new Corrections(
                                weights.table("corrections", Axis.ITEMS, sizes.items(), dimensions, 0, 0),
                                architecture.correctionSd())),
                when(vocabulary.scales().size() > 0, () -> new RatingLikelihood(weights, vocabulary.scales())),
                when(vocabulary.scales().size() > 0, () -> new RatingCurves(weights, vocabulary.scales())));
    }

    public Metric metric() {
        return architecture.metric();
    }

    /** The masks, the people and the rating curves, at their means. */
    public Draw atMeans(Vocabulary vocabulary) {
        Draw draw = Draw.EMPTY.with(Quantity.MASKS, masks.mean());
        if (crowd.isPresent()) {
            FMatrixRMaj means = new FMatrixRMaj(vocabulary.annotatorSlots(), 1);
            FMatrixRMaj sds = means.createLike();
            for (int slot = 0; slot < means.numRows; slot++) {
                means.set(slot, (float) crowd.get().mean(slot));
                sds.set(
                        slot,
                        slot == vocabulary.typicalAnnotator()
                                ? 0
                                : (float) crowd.get().sd(slot));
            }
            draw = draw.with(Quantity.RELIABILITIES, means).with(Quantity.RELIABILITY_SDS, sds);
        }
        return ratingCurves.isEmpty()
                ? draw
                : draw.with(Quantity.CURVES, ratingCurves.get().bySlot(ratings.orElseThrow()));
    }

    /** Where training items lie: where the encoder puts them, and then their corrections. */
    public Posterior place(EncoderInput input, ItemRows rows) {
        Posterior encoded = encoder.posterior(input, rows);
        return corrections.map(shifts -> shifts.apply(encoded, rows)).orElse(encoded);
    }

    /** Whether the objective has a term for the features, and so needs a batch of items. */
    public boolean drawsItems() {
        return architecture.generative() && encoder instanceof PerceptronEncoder;
    }

    private static <T> Optional<T> when(boolean needed, Supplier<T> part) {
        return needed ? Optional.of(part.get()) : Optional.empty();
    }
}
