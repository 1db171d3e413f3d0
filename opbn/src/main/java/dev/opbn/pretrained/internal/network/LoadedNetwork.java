package dev.opbn.pretrained.internal.network;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.NetworkId.Reading;
import dev.opbn.pretrained.internal.Sha256;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** A network, and the hash of its weights and settings. */
public record LoadedNetwork(PretrainedEncoder encoder, String hash) {
    private interface Assembly {
        PretrainedEncoder around(Safetensors weights, Transformer blocks) throws IOException;
    }

    /** The small files come first, so that nothing large is fetched for a network that cannot run. */
    public static LoadedNetwork read(NetworkFiles all, Reading reading) throws IOException {
        // Older releases of sentence-transformers kept the transformer, with its config.json, in a folder of its own.
        boolean mayReadText = JsonFile.readIfAny(all.findNeeded("config.json"))
                .text("model_type", "bert")
                .equals("bert");
        SentenceModules modules =
                mayReadText && reading != Reading.PLAIN ? SentenceModules.read(all) : SentenceModules.none(all);
        NetworkFiles files = modules.transformer();
        JsonFile config = JsonFile.read(files.require("config.json"));
        TransformerKind kind = TransformerKind.of(files.name(), config);
        if (kind == TransformerKind.BERT) {
            JsonFile tokenizerConfig = JsonFile.readIfAny(files.findOptional("tokenizer_config.json"));
            TextRecipe recipe = reading == Reading.PLAIN
                    ? TextRecipe.meanOf(TextRecipe.PLAIN_TOKENS)
                    : modules.recipe(config, tokenizerConfig);
            Tokenizer tokenizer = Tokenizer.read(files, tokenizerConfig, reading, recipe.lowercase());
            return withWeights(
                    files, kind, config, (weights, blocks) -> new TextEncoder(tokenizer, recipe, weights, blocks));
        }
        ImagePreprocessor preprocessor =
                ImagePreprocessor.of(JsonFile.read(files.require("preprocessor_config.json")), kind);
        int patch = config.count("patch_size");
        return withWeights(
                files, kind, config, (weights, blocks) -> new ImageEncoder(preprocessor, patch, weights, blocks));
    }

    private static LoadedNetwork withWeights(
            NetworkFiles files, TransformerKind kind, JsonFile config, Assembly assembly) throws IOException {
        Path file = Safetensors.of(files);
        // The JIT compiles the kernels while the weights are read.
        CompletableFuture<Void> unused = CompletableFuture.runAsync(Tape::warmUp);
        try (Safetensors weights = new Safetensors(file, kind.modelType() + ".")) {
            PretrainedEncoder encoder = assembly.around(weights, new Transformer(kind, config, weights));
            Sha256 hash = new Sha256().add(file);
            encoder.describe(hash);
            return new LoadedNetwork(encoder, hash.hex());
        }
    }

    /** The plainest reading that gives these features. */
    public Reading reading() {
        return encoder instanceof TextEncoder text && !text.isPlain() ? Reading.SENTENCE_TRANSFORMERS : Reading.PLAIN;
    }
}
