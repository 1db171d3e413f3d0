package dev.opbn.pretrained.internal.network;

import dev.opbn.pretrained.internal.Sha256;
import java.util.List;
import org.ejml.data.FMatrixRMaj;

/**
 * What is done to a text before the transformer, and to its tokens after it.
 *
 * @param prompt what is put before every text
 * @param poolsPrompt whether the prompt's tokens count in the pooling
 */
record TextRecipe(
        int mostTokens,
        boolean lowercase,
        String prompt,
        boolean poolsPrompt,
        List<Pooling> poolings,
        List<SentenceLayer> layers) {
    static final int PLAIN_TOKENS = 256;

    static TextRecipe meanOf(int mostTokens) {
        return new TextRecipe(mostTokens, false, "", true, List.of(Pooling.MEAN), List.of());
    }

    int width(int tokenWidth) {
        int width = poolings.size() * tokenWidth;
        for (SentenceLayer layer : layers) {
            width = layer.width(width);
        }
        return width;
    }

    /** The features of the text that has these rows. The first {@code skipped} of them are not pooled. */
    float[] features(FMatrixRMaj tokens, int first, int count, int skipped) {
        float[] features = new float[poolings.size() * tokens.numCols];
        for (int part = 0; part < poolings.size(); part++) {
            float[] pooled = poolings.get(part).apply(tokens, first, count, skipped);
            System.arraycopy(pooled, 0, features, part * pooled.length, pooled.length);
        }
        for (SentenceLayer layer : layers) {
            features = layer.apply(features);
        }
        return features;
    }

    void describe(Sha256 hash) {
        hash.add(mostTokens).add(prompt).add(poolsPrompt);
        poolings.forEach(pooling -> hash.add(pooling.mode));
        layers.forEach(layer -> layer.describe(hash));
    }
}
