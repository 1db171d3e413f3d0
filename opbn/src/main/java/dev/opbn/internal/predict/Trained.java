package dev.opbn.internal.predict;

import dev.opbn.datasets.Ids;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.features.Fingerprints;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.features.KernelBasis;
import dev.opbn.internal.features.Novelty;
import dev.opbn.internal.model.Dissimilarity;
import dev.opbn.internal.model.paper.Architecture;
import dev.opbn.internal.model.paper.BeliefNetwork;
import dev.opbn.internal.model.paper.FeatureDecoder;
import dev.opbn.internal.model.paper.LinearDecoder;
import dev.opbn.internal.model.paper.Sizes;
import dev.opbn.internal.model.paper.Weights;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Settings;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import org.ejml.data.FMatrixRMaj;

/**
 * All that a model consists of, and so all that its file holds. Nothing changes the arrays once it is made.
 *
 * @param weights those of the paper's networks or, beside an ensemble, of a linear decoder alone
 * @param ensemble the hierarchical model's draws
 */
public record Trained(
        Settings settings,
        Inputs inputs,
        Optional<KernelBasis> basis,
        Novelty novelty,
        Map<String, FMatrixRMaj> weights,
        Optional<Ensemble> ensemble,
        Ids ids,
        Fingerprints fingerprints,
        BitSet judged,
        ItemPosteriors posteriors,
        Vocabulary vocabulary,
        double temperature,
        Summary summary,
        Diagnosis diagnosis) {

    /** Throws IllegalArgumentException if the weights do not fit the rest. */
    public Geometry geometry() {
        return ensemble.map(draws -> new Geometry(draws, Dissimilarity.of(draws.centre()), vocabulary))
                .orElseGet(() -> Geometry.of(network(), vocabulary));
    }

    /** Of a model without an ensemble. */
    public BeliefNetwork network() {
        Sizes sizes = new Sizes(
                ids.size(),
                basis.map(KernelBasis::size).orElse(inputs.width()),
                inputs.scaler().width(),
                vocabulary);
        return BeliefNetwork.of(Weights.stored(weights), Architecture.of(settings), sizes);
    }

    /** Throws IllegalArgumentException if the weights do not fit the rest. */
    public Optional<FeatureDecoder> decoder() {
        int features = inputs.scaler().width();
        return ensemble.isEmpty()
                ? network().decoder()
                : features == 0
                        ? Optional.empty()
                        : Optional.of(new LinearDecoder(Weights.stored(weights), posteriors.dimensions(), features));
    }

    /** The training items. With ids alone, nothing places one that no judgment names. */
    public PlacedItems placed() {
        BitSet unseen = (BitSet) judged.clone();
        unseen.flip(0, ids.size());
        return new PlacedItems(ids, posteriors, inputs.width() == 0 ? unseen : new BitSet(), unseen);
    }
}
