package dev.opbn.pretrained.internal.network;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The kinds of network that run. They are one transformer, and differ in where it normalises and in their names. */
enum TransformerKind {
    DINOV2("facebook/dinov2-small", 1e-6, new Names("attention.attention.", "norm1", "mlp.fc1", "mlp.fc2", "norm2")),
    VIT(
            "google/vit-base-patch16-224",
            1e-12,
            new Names(
                    "attention.attention.",
                    "layernorm_before",
                    "intermediate.dense",
                    "output.dense",
                    "layernorm_after")),
    BERT(
            "sentence-transformers/all-MiniLM-L6-v2 and sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            1e-12,
            new Names(
                    "attention.self.",
                    "attention.output.LayerNorm",
                    "intermediate.dense",
                    "output.dense",
                    "output.LayerNorm"));

    private final String examples;
    private final double usualEpsilon;

    @SuppressWarnings("ImmutableEnumChecker") // a record of strings
    final Names names;

    /** What the parts of a block are called in the file of weights. */
    record Names(String attention, String attentionNorm, String widen, String narrow, String feedForwardNorm) {}

    TransformerKind(String examples, double usualEpsilon, Names names) {
        this.examples = examples;
        this.usualEpsilon = usualEpsilon;
        this.names = names;
    }

    /** The architecture that a config.json describes, if everything that it asks for is implemented. */
    static TransformerKind of(String network, JsonFile config) {
        String type = config.text("model_type", "");
        TransformerKind kind = Arrays.stream(values())
                .filter(candidate -> candidate.modelType().equals(type))
                .findAny()
                .orElseThrow(() -> new InputException(network + " is "
                        + (type.isEmpty() ? "of no stated model_type" : "of the architecture " + quote(type))
                        + ", which is not supported. " + supported()));
        config.require("hidden_act", "gelu");
        config.require("position_embedding_type", "absolute");
        config.require("use_swiglu_ffn", "false");
        config.require("is_decoder", "false");
        config.require("num_channels", "3");
        return kind;
    }

    static String supported() {
        return Arrays.stream(values())
                .map(kind -> kind.modelType() + " (such as " + kind.examples + ")")
                .collect(Collectors.joining(", ", "The supported architectures are ", "."));
    }

    String modelType() {
        return name().toLowerCase(Locale.ROOT);
    }

    double epsilon(JsonFile config) {
        return config.number("layer_norm_eps", usualEpsilon);
    }
}
