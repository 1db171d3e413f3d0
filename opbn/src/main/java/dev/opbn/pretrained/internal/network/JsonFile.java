package dev.opbn.pretrained.internal.network;

import static dev.opbn.datasets.internal.io.Words.quote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.opbn.datasets.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** An object in one of a network's JSON files. A setting of the wrong type is an error, and never a default. */
record JsonFile(Path file, JsonNode node) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Stands for a file that is not there. */
    static final JsonFile NONE = new JsonFile(Path.of("tokenizer_config.json"), JSON.createObjectNode());

    static JsonFile readIfAny(Optional<Path> file) throws IOException {
        return file.isPresent() ? read(file.get()) : NONE;
    }

    /** The objects of a file that is a list of them. */
    static List<JsonFile> readList(Path file) throws IOException {
        return new JsonFile(file, tree(file, Files.readAllBytes(file))).children();
    }

    static JsonFile read(Path file) throws IOException {
        return parse(file, Files.readAllBytes(file));
    }

    static JsonFile parse(Path file, byte[] bytes) throws IOException {
        JsonNode root = tree(file, bytes);
        if (!root.isObject()) {
            throw damaged(file, "it holds no JSON object");
        }
        return new JsonFile(file, root);
    }

    private static JsonNode tree(Path file, byte[] bytes) throws IOException {
        try {
            return JSON.readTree(bytes);
        } catch (JsonProcessingException e) {
            throw damaged(file, "its JSON cannot be read");
        }
    }

    static InputException damaged(Path file, String reason) {
        return new InputException(file + " is cut off or damaged: " + reason + ". Delete it, and fetch it again.");
    }

    /** Jackson's own {@code valueStream} is too new for the versions that Spark brings. */
    static Stream<JsonNode> elements(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }

    JsonFile at(String key) {
        return new JsonFile(file, node.path(key));
    }

    /** The values of a list or an object, if there is one. */
    List<JsonFile> list(String key) {
        return at(key).children();
    }

    private List<JsonFile> children() {
        return elements(node).map(child -> new JsonFile(file, child)).toList();
    }

    List<String> keys() {
        List<String> keys = new ArrayList<>();
        node.fieldNames().forEachRemaining(keys::add);
        return keys;
    }

    boolean has(String key) {
        return node.hasNonNull(key);
    }

    int count(String key) {
        return get(key, "a whole number above 0", value -> value.isInt() && value.intValue() > 0)
                .intValue();
    }

    int count(String key, int otherwise) {
        return has(key) ? count(key) : otherwise;
    }

    double number(String key, double otherwise) {
        return has(key) ? get(key, "a number", JsonNode::isNumber).doubleValue() : otherwise;
    }

    boolean flag(String key, boolean otherwise) {
        return has(key) ? get(key, "true or false", JsonNode::isBoolean).booleanValue() : otherwise;
    }

    String text(String key, String otherwise) {
        return has(key) ? get(key, "text", JsonNode::isTextual).textValue() : otherwise;
    }

    /** One for each of red, green and blue. */
    double[] colour(String key) {
        JsonNode three = get(
                key,
                "three numbers",
                value -> value.isArray() && value.size() == 3 && elements(value).allMatch(JsonNode::isNumber));
        return elements(three).mapToDouble(JsonNode::doubleValue).toArray();
    }

    /** Refuses a setting that is there with another value than the one that is implemented. */
    void require(String key, String supported) {
        if (has(key) && !node.get(key).asText().equals(supported)) {
            throw unsupported(key);
        }
    }

    InputException unsupported(String key) {
        JsonNode value = node.path(key);
        return new InputException(
                file + " has " + key + " = " + quote(value.isValueNode() ? value.asText() : "" + value)
                        + ", which is not supported. " + TransformerKind.supported());
    }

    private JsonNode get(String key, String kind, Predicate<JsonNode> isRight) {
        if (!isRight.test(node.path(key))) {
            throw new InputException(file + " needs " + kind + " for " + quote(key) + ". Use the network's own file.");
        }
        return node.get(key);
    }
}
