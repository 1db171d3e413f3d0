package dev.opbn.tools.collect.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** The lists and maps that the database keeps in one cell. */
final class JsonCells {
    static final TypeReference<List<Integer>> NUMBERS = new TypeReference<>() {};
    static final TypeReference<Map<String, String>> TEXTS = new TypeReference<>() {};

    static final TypeReference<List<String>> NAMES = new TypeReference<>() {};
    static final TypeReference<Placing> PLACING = new TypeReference<>() {};
    private static final ObjectMapper JSON = new ObjectMapper();

    private JsonCells() {}

    static String write(Object value) {
        return JSON.valueToTree(value).toString();
    }

    static <T> T read(String cell, TypeReference<T> type) {
        try {
            return JSON.readValue(cell, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException("The study's database has a damaged cell: " + cell, e);
        }
    }
}
