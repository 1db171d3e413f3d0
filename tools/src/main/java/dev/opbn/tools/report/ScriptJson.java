package dev.opbn.tools.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;

/** JSON for a script element: short numbers, null for NaN, and nothing that could end the element. */
final class ScriptJson {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final MathContext DIGITS = new MathContext(5);

    private ScriptJson() {}

    static String of(Object value) {
        StringWriter json = new StringWriter();
        try {
            MAPPER.writeValue(new Rounding(MAPPER.createGenerator(json)), value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // In JSON a "<" can only be inside a string, where an escape means the same.
        return json.toString().replace("<", "\\u003c");
    }

    private static final class Rounding extends JsonGeneratorDelegate {
        Rounding(JsonGenerator generator) {
            super(generator, /* delegateCopyMethods= */ false);
        }

        @Override
        public void writeNumber(float number) throws IOException {
            writeNumber((double) number);
        }

        @Override
        public void writeNumber(double number) throws IOException {
            if (Double.isFinite(number)) {
                writeNumber(BigDecimal.valueOf(number).round(DIGITS));
            } else {
                writeNull();
            }
        }
    }
}
