package dev.opbn.internal.prediction;

import dev.opbn.datasets.Ids;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.elbo.Network;
import dev.opbn.internal.elbo.Weights;
import dev.opbn.settings.Settings;
import java.util.Map;
import org.ejml.data.FMatrixRMaj;

/**
 * All that a model consists of, and so all that its file holds. Nothing changes the arrays once it is made.
 *
 * @param fingerprints a hash of each training item's features
 */
public record Trained(
        Settings settings,
        Inputs inputs,
        Map<String, FMatrixRMaj> weights,
        Ids ids,
        int[] fingerprints,
        Places places,
        Vocabulary vocabulary,
        AnswerCounts counts,
        double temperature,
        Summary summary) {

    /** Throws IllegalArgumentException if the weights do not fit the rest. */
    public Geometry geometry() {
        Network network = new Network(
                Weights.stored(weights),
                settings,
                vocabulary.sizes(ids.size(), inputs.scaler().width()));
        return new Geometry(network, settings, vocabulary);
    }
}
