package dev.opbn.pretrained;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.opbn.datasets.NetworkId.Reading;
import dev.opbn.pretrained.internal.Variables;
import dev.opbn.pretrained.internal.hub.HubSettings;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The tiny networks, and the features that transformers gives. make.py, beside them, makes both. */
final class References {
    static final Path FOLDER = Path.of("src/test/resources/networks");
    static final Path IMAGES = FOLDER.resolve("images");
    static final ObjectMapper JSON = new ObjectMapper();

    private References() {}

    static PretrainedNetwork tiny(String name) {
        return plain(FOLDER.resolve(name));
    }

    /** As transformers alone reads it, and as release 1.1.0 did. */
    static PretrainedNetwork plain(Path folder) {
        HubSettings unused = HubSettings.of(new Variables(Map.of()));
        return PretrainedNetwork.read(NetworkFiles.open(folder.toString(), unused, progress -> {}), Reading.PLAIN);
    }

    /** What sentence-transformers gives, by the text. */
    static Map<String, float[]> sentences(String file, String network) throws IOException {
        JsonNode features =
                JSON.readTree(FOLDER.resolve(file).toFile()).get(network).get("features");
        return JSON.convertValue(features, new TypeReference<Map<String, float[]>>() {});
    }

    /** A copy that a test may damage. */
    static Path copy(String name, Path into) throws IOException {
        Files.createDirectories(into);
        try (Stream<Path> files = Files.list(FOLDER.resolve(name))) {
            for (Path file : files.toList()) {
                Files.copy(file, into.resolve(file.getFileName().toString()));
            }
        }
        return into;
    }

    /** By the text, or by the name of the image. */
    static Map<String, float[]> features(String file, String network) throws IOException {
        Map<String, float[]> features = new LinkedHashMap<>();
        for (JsonNode row : JSON.readTree(FOLDER.resolve(file).toFile())) {
            if (row.get(0).asText().equals(network)) {
                features.put(row.get(1).asText(), JSON.treeToValue(row.get(2), float[].class));
            }
        }
        return features;
    }

    static float[] embed(PretrainedNetwork network, String textOrImage) {
        try {
            return network.readsText()
                    ? network.embed(textOrImage)
                    : network.embed(Files.readAllBytes(IMAGES.resolve(textOrImage)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
