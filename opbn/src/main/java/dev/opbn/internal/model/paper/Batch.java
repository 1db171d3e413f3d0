package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.RatingTrials;
import org.jspecify.annotations.Nullable;

/**
 * The data of one step. The weights of the trials add up to 1.
 *
 * @param rows the items to encode
 * @param items the rows to reconstruct
 * @param targets their scaled features
 * @param observed for those, 1 where a feature is known and 0 where it is missing; null if none is missing
 * @param choices answers about the rows
 * @param early whether the fit is in its first part, in which the noise of ratings is held fixed
 */
public record Batch(
        ItemRows rows,
        EncoderInput input,
        int[] items,
        Tensor targets,
        @Nullable Tensor observed,
        ChoiceTrials choices,
        RatingTrials ratings,
        boolean early) {
    Tape tape() {
        return targets.tape();
    }
}
