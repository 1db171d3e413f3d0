package dev.opbn.internal.training;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.elbo.Sizes;
import dev.opbn.internal.prediction.Scaler;
import dev.opbn.internal.prediction.Vocabulary;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;
import org.jspecify.annotations.Nullable;

/**
 * What one fit learns from.
 *
 * @param features every item's scaled features, with zeros for missing values
 * @param observed 1 where a feature is known and 0 where it is missing; null if none is missing
 * @param items the items that the fit may see
 * @param judgments answers about those items, numbered as the features' rows
 */
public record TrainingSet(
        FMatrixRMaj features, @Nullable FMatrixRMaj observed, int[] items, Judgments judgments, Vocabulary vocabulary) {
    public static TrainingSet of(Items items, Scaler scaler, Judgments judgments, Vocabulary vocabulary) {
        FMatrixRMaj features = scaler.apply(items, 0, items.size());
        FMatrixRMaj observed = observed(features);
        return new TrainingSet(
                Scaler.filled(features),
                observed,
                IntStream.range(0, items.size()).toArray(),
                judgments,
                vocabulary);
    }

    TrainingSet part(int[] someItems, Judgments someJudgments) {
        return new TrainingSet(features, observed, someItems, someJudgments, vocabulary);
    }

    Sizes sizes() {
        return vocabulary.sizes(features.numRows, features.numCols);
    }

    double answersPerItem() {
        return (double) judgments.votes() / items.length;
    }

    private static @Nullable FMatrixRMaj observed(FMatrixRMaj features) {
        if (IntStream.range(0, features.getNumElements()).noneMatch(i -> Float.isNaN(features.data[i]))) {
            return null;
        }
        FMatrixRMaj observed = features.createLike();
        for (int i = 0; i < features.getNumElements(); i++) {
            observed.data[i] = Float.isNaN(features.data[i]) ? 0 : 1;
        }
        return observed;
    }
}
