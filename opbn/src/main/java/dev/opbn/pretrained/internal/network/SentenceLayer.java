package dev.opbn.pretrained.internal.network;

import dev.opbn.pretrained.internal.Sha256;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** What sentence-transformers does to a text's features after pooling. */
sealed interface SentenceLayer {
    float[] apply(float[] features);

    int width(int inputs);

    void describe(Sha256 hash);

    /** Scales to unit length. */
    record Normalize() implements SentenceLayer {
        @Override
        public float[] apply(float[] features) {
            double squares = 0;
            for (float value : features) {
                squares += (double) value * value;
            }
            float[] unit = new float[features.length];
            for (int i = 0; i < unit.length; i++) {
                unit[i] = (float) (features[i] / Math.max(Math.sqrt(squares), 1e-12));
            }
            return unit;
        }

        @Override
        public int width(int inputs) {
            return inputs;
        }

        @Override
        public void describe(Sha256 hash) {
            hash.add("normalize");
        }
    }

    /** Keeps the first features. */
    record Truncate(int most) implements SentenceLayer {
        @Override
        public float[] apply(float[] features) {
            return Arrays.copyOf(features, width(features.length));
        }

        @Override
        public int width(int inputs) {
            return Math.min(most, inputs);
        }

        @Override
        public void describe(Sha256 hash) {
            hash.add("truncate").add(most);
        }
    }

    /** A linear layer, with a row of weights for each output, and then an activation. */
    record Dense(float[] weights, float[] bias, String activation, String fileHash) implements SentenceLayer {
        private static final Map<String, DoubleUnaryOperator> ACTIVATIONS = Map.of(
                "Identity", x -> x,
                "Tanh", StrictMath::tanh,
                "ReLU", x -> Math.max(0, x),
                "Sigmoid", x -> 1 / (1 + StrictMath.exp(-x)));

        static Dense read(NetworkFiles files, int inputs) throws IOException {
            JsonFile config = JsonFile.read(files.require("config.json"));
            requireOnSentences(config);
            config.require("use_residual", "false");
            String activation = config.text("activation_function", "Tanh").replaceFirst("^torch\\.nn\\.(\\w+\\.)*", "");
            if (!ACTIVATIONS.containsKey(activation)) {
                throw config.unsupported("activation_function");
            }
            int outputs = config.count("out_features");
            Path file = Safetensors.of(files);
            try (Safetensors tensors = new Safetensors(file, "")) {
                return new Dense(
                        tensors.read("linear.weight", outputs, inputs),
                        config.flag("bias", true) ? tensors.read("linear.bias", outputs) : new float[outputs],
                        activation,
                        new Sha256().add(file).hex());
            }
        }

        @Override
        public float[] apply(float[] features) {
            DoubleUnaryOperator function = ACTIVATIONS.getOrDefault(activation, x -> x);
            float[] outputs = new float[bias.length];
            for (int output = 0; output < outputs.length; output++) {
                double sum = bias[output];
                for (int input = 0; input < features.length; input++) {
                    sum += weights[output * features.length + input] * features[input];
                }
                outputs[output] = (float) function.applyAsDouble(sum);
            }
            return outputs;
        }

        @Override
        public int width(int inputs) {
            return bias.length;
        }

        @Override
        public void describe(Sha256 hash) {
            hash.add(activation).add(fileHash);
        }
    }

    /** A module can be told to work on the tokens instead. */
    static void requireOnSentences(JsonFile config) {
        config.require("module_input_name", "sentence_embedding");
        config.require("module_output_name", "sentence_embedding");
    }
}
