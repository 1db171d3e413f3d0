package dev.opbn.pretrained;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The published networks against transformers and sentence-transformers. */
@EnabledIfSystemProperty(named = "opbn.realNetworks", matches = "true", disabledReason = "it downloads 1.1 GB")
class RealNetworksTest {
    @ParameterizedTest
    @CsvSource({
        "facebook/dinov2-small, 0.9999",
        "google/vit-base-patch16-224, 0.9999",
        "sentence-transformers/all-MiniLM-L6-v2, 0.99999",
        "sentence-transformers/all-MiniLM-L12-v2, 0.99999",
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2, 0.99999"
    })
    void agreesWithPython(String name, double leastCosine) throws IOException {
        PretrainedNetwork network = PretrainedNetwork.load(name);
        assertThat(
                        network.readsText()
                                ? References.sentences("real-sentences.json", name)
                                : References.features("real.json", name))
                .isNotEmpty()
                .allSatisfy((input, expected) -> {
                    float[] found = References.embed(network, input);
                    assertThat(found).hasSameSizeAs(expected);
                    assertThat(dot(found, expected) / Math.sqrt(dot(found, found) * dot(expected, expected)))
                            .isGreaterThan(leastCosine);
                });
    }

    private static double dot(float[] a, float[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }
}
