package dev.opbn.evaluation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What training found.
 *
 * @param items the number of training items
 * @param answers the number of answers that the final fit saw
 * @param kernels the kernels that ran; a seed gives the same bits on the same kernels
 * @param curve the final fit's objective as it went
 * @param heldOut scores on answers that a fit did not see, the most telling first
 * @param reconstruction the share of held-out items' variance that decoding explains, or NaN
 * @param warnings what looks wrong, each with what to try
 */
public record Summary(
        int items,
        long answers,
        String kernels,
        List<CurvePoint> curve,
        List<HeldOut> heldOut,
        double reconstruction,
        List<String> warnings) {
    public Summary {
        curve = List.copyOf(curve);
        heldOut = List.copyOf(heldOut);
        warnings = List.copyOf(warnings);
    }

    /**
     * The objective and its unweighted terms, averaged over the steps since the previous point.
     *
     * @param reconstruction the log density of an item
     * @param latentKl the KL of an item's posterior from the prior
     * @param judgments the log probability of an answer
     * @param maskKl the KL of the masks and the reliabilities from their priors
     */
    public record CurvePoint(
            int step, double elbo, double reconstruction, double latentKl, double judgments, double maskKl) {}

    /** The model's scores on some answers, beside those of distance on the raw features, if there are any. */
    public record HeldOut(
            Kind kind, Evaluation model, @Nullable Evaluation rawFeatures) {}

    /** Which answers were held out. */
    public enum Kind {
        /** The caller's test rows, scored by the final model. They chose nothing. */
        TEST,
        /** Validation answers about items that the validation fit trained on. */
        JUDGMENTS,
        /** Validation answers that name an item which the validation fit never saw. */
        ITEMS
    }
}
