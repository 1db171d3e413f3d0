package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.fit.Chain;
import dev.opbn.internal.fit.Fit;
import dev.opbn.internal.fit.Inferred;
import dev.opbn.internal.fit.TrainingSet;
import dev.opbn.internal.model.paper.FeatureDecoder;
import dev.opbn.internal.model.paper.LinearDecoder;
import dev.opbn.internal.model.paper.Weights;
import dev.opbn.internal.predict.Ensemble;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ejml.data.FMatrixRMaj;

/**
 * A finished fit of either model.
 *
 * @param rHat NaN where nothing was sampled
 * @param divergedAt the step at which the objective stopped being finite, if it did
 */
record Fitted(
        Settings settings,
        TrainingSet data,
        Map<String, FMatrixRMaj> weights,
        Optional<Ensemble> ensemble,
        Geometry geometry,
        Optional<FeatureDecoder> decoder,
        ItemPosteriors posteriors,
        List<Summary.CurvePoint> curve,
        double rHat,
        OptionalInt divergedAt) {
    /** Good until the fit's next step. Resets the tape. */
    static Fitted of(Fit fit, Tape tape) {
        ItemPosteriors posteriors = fit.settle(tape);
        return new Fitted(
                fit.hyperparameters().settings(),
                fit.data(),
                fit.weights().values(),
                Optional.empty(),
                fit.geometry(),
                fit.decoder(),
                posteriors,
                fit.curve(),
                Double.NaN,
                fit.hasDiverged() ? OptionalInt.of(fit.steps()) : OptionalInt.empty());
    }

    /** Resets the tape. */
    static Fitted of(Inferred inferred, Settings settings, Chain first, double rHat, Tape tape) {
        TrainingSet data = first.joint().data();
        Weights weights = Weights.fresh(Noise.of(0));
        int features = data.scaled().inputs().scaler().width();
        Optional<LinearDecoder> decoder = features == 0
                ? Optional.empty()
                : Optional.of(new LinearDecoder(weights, inferred.items().dimensions(), features));
        tape.reset();
        decoder.ifPresent(linear -> data.solve(linear, inferred.items().mean(), tape));
        return new Fitted(
                settings,
                data,
                weights.values(),
                Optional.of(inferred.ensemble()),
                inferred.geometry(),
                decoder.map(FeatureDecoder.class::cast),
                inferred.items(),
                first.curve(),
                rHat,
                first.hasDiverged() ? OptionalInt.of(first.steps()) : OptionalInt.empty());
    }
}
