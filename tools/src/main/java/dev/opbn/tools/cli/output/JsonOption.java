package dev.opbn.tools.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Option;

/** The option that prints a result for scripts. */
public final class JsonOption {
    @Option(names = "--json", description = "Print the result as JSON.")
    public boolean isOn;

    /** Prints {@code result} as JSON if that was asked for, and otherwise runs {@code asText}. */
    public void print(PrintWriter out, Object result, Runnable asText) throws IOException {
        if (!isOn) {
            asText.run();
            return;
        }
        ObjectMapper mapper = new ObjectMapper()
                .registerModule(new SimpleModule().addSerializer(double.class, new FiniteOrNull()))
                .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
        mapper.writerWithDefaultPrettyPrinter().writeValue(out, result);
        out.println();
    }

    /** JSON has no NaN. */
    private static final class FiniteOrNull extends JsonSerializer<Double> {
        @Override
        public void serialize(Double value, JsonGenerator json, SerializerProvider provider) throws IOException {
            if (Double.isFinite(value)) {
                json.writeNumber(value);
            } else {
                json.writeNull();
            }
        }
    }
}
