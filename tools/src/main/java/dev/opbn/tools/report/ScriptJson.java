package dev.opbn.tools.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** JSON for a script element: every digit of each number, null for NaN, and nothing that could end the element. */
final class ScriptJson {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private ScriptJson() {}

    static JsonNode tree(Object value) {
        return MAPPER.valueToTree(value);
    }

    static String of(Object value) {
        StringWriter json = new StringWriter();
        try {
            MAPPER.writeValue(new NullForNaN(MAPPER.createGenerator(json)), value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // In JSON a "<" can only be inside a string, where an escape means the same.
        return json.toString().replace("<", "\\u003c");
    }

    private static final class NullForNaN extends JsonGeneratorDelegate {
        NullForNaN(JsonGenerator generator) {
            super(generator, /* delegateCopyMethods= */ false);
        }

        @Override
        public void writeNumber(float number) throws IOException {
            if (Float.isFinite(number)) {
                super.writeNumber(number);
            } else {
                writeNull();
            }
        }

        @Override
        public void writeNumber(double number) throws IOException {
            if (Double.isFinite(number)) {
                super.writeNumber(number);
            } else {
                writeNull();
            }
        }
    }
}
