package dev.opbn.pretrained.internal.network;

import dev.opbn.datasets.InputException;
import dev.opbn.pretrained.internal.Sha256;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.FMatrixRMaj;

/** BERT, with the steps that lead from a text to its tokens, and from those to its features. */
public final class TextEncoder implements PretrainedEncoder {
    private final Tokenizer tokenizer;
    private final TextRecipe recipe;
    private final float[] words;
    private final float[] positions;

    /** Every token is of the first type: the second is for pairs of texts. */
    private final float[] types;

    private final LayerNorm firstNorm;
    private final Transformer transformer;

    TextEncoder(Tokenizer tokenizer, TextRecipe recipe, Safetensors weights, Transformer transformer)
            throws IOException {
        this.tokenizer = tokenizer;
        this.recipe = recipe;
        this.transformer = transformer;
        words = table(weights, "word");
        positions = table(weights, "position");
        types = table(weights, "token_type");
        firstNorm = transformer.norm(weights, "embeddings.LayerNorm");
        if (tokenizer.size() > words.length / transformer.width || mostTokens() < 2) {
            throw new InputException("The tokenizer does not fit the network's weights. Use the files of one network.");
        }
    }

    private float[] table(Safetensors weights, String kind) throws IOException {
        String name = "embeddings." + kind + "_embeddings.weight";
        return weights.read(name, weights.size(name, 0), transformer.width);
    }

    @Override
    public int width() {
        return recipe.width(transformer.width);
    }

    /** A longer text is cut. */
    public int mostTokens() {
        return Math.min(recipe.mostTokens(), positions.length / transformer.width);
    }

    public boolean cuts(String text) {
        return tokenizer.encode(recipe.prompt() + text, mostTokens() + 1).length > mostTokens();
    }

    /** Runs the texts together, with no padding, so that short ones fill the kernels' tiles. */
    public float[][] embed(List<String> texts) {
        int width = transformer.width, most = mostTokens();
        List<int[]> sequences = texts.stream()
                .map(text -> tokenizer.encode(recipe.prompt() + text, most))
                .toList();
        int[] lengths = sequences.stream().mapToInt(ids -> ids.length).toArray();
        FMatrixRMaj tokens = new FMatrixRMaj(Arrays.stream(lengths).sum(), width);
        int at = 0;
        for (int[] ids : sequences) {
            for (int position = 0; position < ids.length; position++, at += width) {
                for (int k = 0; k < width; k++) {
                    tokens.data[at + k] = words[ids[position] * width + k] + types[k] + positions[position * width + k];
                }
            }
        }
        transformer.update(tokens, firstNorm::apply);
        transformer.encode(tokens, lengths);

        int skipped = recipe.poolsPrompt() ? 0 : tokenizer.encode(recipe.prompt(), most).length - 1;
        float[][] features = new float[lengths.length][];
        for (int text = 0, first = 0; text < lengths.length; first += lengths[text++]) {
            features[text] = recipe.features(tokens, first, lengths[text], skipped);
        }
        return features;
    }

    /** Whether the files of sentence-transformers change nothing. The hash is then that of the plain reading. */
    boolean isPlain() {
        return tokenizer.isPlain()
                && recipe.equals(TextRecipe.meanOf(recipe.mostTokens()))
                && mostTokens() == Math.min(TextRecipe.PLAIN_TOKENS, positions.length / transformer.width);
    }

    @Override
    public void describe(Sha256 hash) {
        transformer.describe(hash);
        tokenizer.describe(hash);
        if (!isPlain()) {
            recipe.describe(hash);
        }
    }
}
