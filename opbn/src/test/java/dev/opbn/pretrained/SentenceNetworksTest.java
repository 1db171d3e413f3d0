package dev.opbn.pretrained;

import static dev.opbn.pretrained.PretrainedNetworkTest.assertRefused;
import static dev.opbn.pretrained.References.JSON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.NetworkId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The tiny BERT under the files of sentence-transformers. make_sentences.py makes them, and the expected features. */
class SentenceNetworksTest {
    private static final String LONG_TEXT = "the red chair ".repeat(40);

    @TempDir
    Path folder;

    static Stream<String> variants() throws IOException {
        return all().propertyStream().map(Map.Entry::getKey);
    }

    @ParameterizedTest
    @MethodSource("variants")
    void agreesWithSentenceTransformers(String variant) throws IOException {
        PretrainedNetwork network = load(write(variant, folder));
        assertThat(References.sentences("sentences.json", variant))
                .isNotEmpty()
                .allSatisfy((text, expected) -> assertThat(network.embed(text))
                        .hasSize(network.width())
                        .containsExactly(expected, within(1e-4f)));
        assertThat(PretrainedNetwork.load(network.id()).id()).isEqualTo(network.id());
    }

    @Test
    void networksWithOtherFeaturesHaveOtherHashes() throws IOException {
        List<String> variants = variants().toList();
        List<String> hashes = new ArrayList<>();
        for (String variant : variants) {
            hashes.add(load(write(variant, folder.resolve(variant))).id().hash());
        }
        for (int a = 0; a < hashes.size(); a++) {
            int b = hashes.indexOf(hashes.get(a));
            assertThat(all().get(variants.get(a)).get("features"))
                    .isEqualTo(all().get(variants.get(b)).get("features"));
        }
    }

    @ParameterizedTest
    @CsvSource({"first token", "dense", "prompt"})
    void aModelOfAnOlderReleaseReadsAsItDid(String variant) throws IOException {
        PretrainedNetwork plain = References.tiny("bert");
        NetworkId recorded =
                new NetworkId(write(variant, folder).toString(), plain.id().hash());
        assertThat(load(folder).embed(LONG_TEXT)).isNotEqualTo(plain.embed(LONG_TEXT));
        assertThat(load(folder).matching(recorded).embed(LONG_TEXT)).isEqualTo(plain.embed(LONG_TEXT));
        Files.writeString(folder.resolve("modules.json"), "[]");
        assertThat(PretrainedNetwork.load(recorded).embed(LONG_TEXT)).isEqualTo(plain.embed(LONG_TEXT));
    }

    @Test
    void findsATransformerInAFolderOfItsOwn() throws IOException {
        Path inner = write("first token", folder.resolve("0_Transformer"));
        float[] expected = load(inner).embed(LONG_TEXT);
        Files.move(inner.resolve("1_Pooling"), folder.resolve("1_Pooling"));
        replace(Files.move(inner.resolve("modules.json"), folder.resolve("modules.json")), "\"\"", "\"0_Transformer\"");
        assertThat(load(folder).embed(LONG_TEXT)).isEqualTo(expected);
    }

    @Test
    void aNoteCountsTheTextsThatWereCutEvenIfTheyAreCached() throws IOException {
        FeatureExtractor extractor =
                load(write("first token", folder)).extractor().cachedIn(folder.resolve("cache"));
        Items items =
                Items.ofIds(List.of("a ".repeat(18).strip(), "b ".repeat(19).strip(), LONG_TEXT));
        for (int run = 0; run < 2; run++) {
            List<String> notes = new ArrayList<>();
            extractor.onNote(notes::add).addTo(items);
            assertThat(notes).singleElement().asString().contains("first 20 tokens", "cut 2 of 3 texts", "\"b b");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "dense, modules.json, models.Dense, models.LSTM, LSTM",
        "dense, modules.json, 2_Dense, ../2_Dense, path",
        "dense, modules.json, sentence_transformers.models.Transformer, custom.Transformer, custom.Transformer",
        "dense, 2_Dense/config.json, Tanh, Mish, activation_function",
        "dense, sentence_bert_config.json, max_seq_length, tokenizer_name_or_path, tokenizer_name_or_path",
        "prompt not pooled, 1_Pooling/config.json, lasttoken, median, pooling_mode",
        "unigram, tokenizer.json, Precompiled, NFKC, normalizer",
        "unigram, tokenizer.json, WhitespaceSplit, Digits, pre_tokenizer",
        "unigram, tokenizer.json, 'charsmap\":\"', 'charsmap\":\"/////wAA', damaged"
    })
    void refusesWhatItCannotRun(String variant, String file, String from, String to, String named) throws IOException {
        replace(write(variant, folder).resolve(file), from, to);
        assertRefused(() -> load(folder), named);
    }

    private static JsonNode all() throws IOException {
        return JSON.readTree(References.FOLDER.resolve("sentences.json").toFile());
    }

    private static Path write(String variant, Path into) throws IOException {
        References.copy("bert", into);
        for (Map.Entry<String, JsonNode> entry : all().get(variant).get("files").properties()) {
            Path file = into.resolve(entry.getKey());
            JsonNode content = entry.getValue();
            Files.createDirectories(file.getParent());
            if (content.isNull()) {
                Files.delete(file);
            } else {
                Files.writeString(file, content.isTextual() ? content.textValue() : content.toString());
            }
            if (entry.getKey().contains("Dense")) {
                Files.copy(References.FOLDER.resolve("dense.safetensors"), file.resolveSibling("model.safetensors"));
            }
        }
        return into;
    }

    private static void replace(Path file, String from, String to) throws IOException {
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    private static PretrainedNetwork load(Path network) {
        return PretrainedNetwork.load(network.toString());
    }
}
