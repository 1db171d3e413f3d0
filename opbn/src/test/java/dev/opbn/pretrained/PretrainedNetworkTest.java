package dev.opbn.pretrained;

import static dev.opbn.pretrained.References.JSON;
import static dev.opbn.pretrained.References.tiny;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.NetworkId;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PretrainedNetworkTest {
    @TempDir
    Path folder;

    /** Their weights are stored as F32, as F16 under a classifier, and as BF16. */
    @ParameterizedTest
    @ValueSource(strings = {"dinov2", "vit", "bert"})
    void agreesWithTransformers(String name) throws IOException {
        PretrainedNetwork network = tiny(name);
        assertThat(References.features("tiny.json", name))
                .isNotEmpty()
                .allSatisfy((input, expected) ->
                        assertThat(References.embed(network, input)).containsExactly(expected, within(2e-5f)));
    }

    /** Users' model files hold such hashes. */
    @ParameterizedTest
    @CsvSource({"dinov2, fc0970bfbdde88d3", "vit, a8a87604779a20d0", "bert, 034eabb612515e9e"})
    void hashesAsEveryReleaseHas(String name, String start) {
        assertThat(tiny(name).id().hash()).startsWith(start);
    }

    @Test
    void givesEveryThreadTheSameFeaturesForAnImageAndItsBytes() throws IOException {
        PretrainedNetwork network = tiny("dinov2");
        BufferedImage image = ImageIO.read(References.IMAGES.resolve("wide.png").toFile());
        float[] wide = References.embed(network, "wide.png"), small = References.embed(network, "small-grey.png");
        assertThat(IntStream.range(0, 40)
                        .parallel()
                        .allMatch(i -> i % 2 == 0
                                ? Arrays.equals(wide, network.embed(image))
                                : Arrays.equals(small, References.embed(network, "small-grey.png"))))
                .isTrue();
    }

    @Test
    void takesImagesOfAnyProportions() {
        float[] dot = tiny("dinov2").embed(new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY));
        assertThat(tiny("dinov2").embed(new BufferedImage(30_000, 1, BufferedImage.TYPE_INT_RGB)))
                .isEqualTo(dot);
    }

    @Test
    void readsVocabTxtAsTheSameNetwork() throws IOException {
        References.copy("bert", folder);
        List<String> pieces = new ArrayList<>();
        JSON.readTree(folder.resolve("tokenizer.json").toFile())
                .at("/model/vocab")
                .forEachEntry((piece, id) -> pieces.add(piece));
        Files.delete(folder.resolve("tokenizer.json"));
        Files.writeString(folder.resolve("vocab.txt"), String.join("\r\n", pieces));
        assertThat(References.plain(folder).id().hash())
                .isEqualTo(tiny("bert").id().hash());
    }

    @ParameterizedTest
    @CsvSource({
        "dinov2, preprocessor_config.json, resample, 2",
        "dinov2, config.json, num_attention_heads, 4",
        "bert, tokenizer_config.json, do_lower_case, false"
    })
    void refusesTheSameWeightsWithOtherSettings(String name, String file, String key, String value) throws IOException {
        NetworkId recorded =
                PretrainedNetwork.load(References.copy(name, folder).toString()).id();
        change("config.json", "transformers_version", "\"9\"");
        assertThat(PretrainedNetwork.load(recorded).id()).isEqualTo(recorded);
        change(file, key, value);
        assertRefused(() -> PretrainedNetwork.load(recorded), "other weights", recorded.hash());
    }

    @ParameterizedTest
    @CsvSource({
        "vit, config.json, model_type, '\"resnet\"', '\"resnet\", which is not supported'",
        "bert, config.json, hidden_act, '\"relu\"', hidden_act",
        "dinov2, config.json, use_swiglu_ffn, true, use_swiglu_ffn",
        "dinov2, preprocessor_config.json, resample, 1, resample",
        "dinov2, preprocessor_config.json, do_center_crop, false, size",
        "bert, tokenizer_config.json, tokenizer_class, '\"XLMRobertaTokenizer\"', tokenizer_class"
    })
    void listsTheSupportedArchitecturesForAnother(String name, String file, String key, String value, String named)
            throws IOException {
        References.copy(name, folder);
        change(file, key, value);
        assertRefused(this::load, named, "dinov2 (such as", "vit (such as", "bert (such as");
    }

    @ParameterizedTest
    @CsvSource({"hidden_size, 32, 'is 16, not 32'", "num_hidden_layers, 3, no encoder.layer.2", "patch_size, 0, above 0"
    })
    void refusesAConfigThatDoesNotFitTheWeights(String key, String value, String message) throws IOException {
        References.copy("dinov2", folder);
        change("config.json", key, value);
        assertRefused(this::load, message);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 100, 20_000, 33_000})
    void refusesCutOffWeights(int length) throws IOException {
        Path weights = References.copy("dinov2", folder).resolve("model.safetensors");
        Files.write(weights, Arrays.copyOf(Files.readAllBytes(weights), length));
        assertRefused(this::load, weights + " is cut off or damaged");
    }

    @Test
    void neverReadsAPickle() throws IOException {
        Path pickle = Files.move(
                References.copy("bert", folder).resolve("model.safetensors"), folder.resolve("pytorch_model.bin"));
        assertRefused(this::load, "no model.safetensors", "never read");
        assertRefused(() -> PretrainedNetwork.load(pickle.toString()), "is a file");
    }

    @Test
    void refusesTheWrongKindOfInput() {
        assertRefused(() -> tiny("vit").embed("a chair"), "reads images, not texts");
        assertRefused(() -> References.embed(tiny("vit"), "../tiny.json"), "not an image");
        assertRefused(
                () -> tiny("bert").embed(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)),
                "reads texts, not images");
    }

    private PretrainedNetwork load() {
        return PretrainedNetwork.load(folder.toString());
    }

    private void change(String file, String key, String json) throws IOException {
        ObjectNode settings = (ObjectNode) JSON.readTree(folder.resolve(file).toFile());
        JSON.writeValue(folder.resolve(file).toFile(), settings.set(key, JSON.readTree(json)));
    }

    static void assertRefused(ThrowingCallable call, String... parts) {
        assertThatThrownBy(call).isInstanceOf(InputException.class).hasMessageContainingAll(parts);
    }
}
