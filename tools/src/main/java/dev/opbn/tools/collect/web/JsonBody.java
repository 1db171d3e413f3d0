package dev.opbn.tools.collect.web;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.opbn.tools.collect.participation.RequestRefused;
import dev.opbn.tools.collect.participation.RequestRefused.Reason;
import io.javalin.http.Context;
import java.io.IOException;

/** The body of a request, whose fields are checked as they are read. */
record JsonBody(JsonNode json) {
    private static final int LARGEST_BODY = 16 * 1024;
    private static final ObjectReader JSON = new ObjectMapper()
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

    static JsonBody of(Context request) {
        requireSmall(request.req().getContentLengthLong());
        try {
            byte[] bytes = request.bodyInputStream().readNBytes(LARGEST_BODY + 1);
            requireSmall(bytes.length);
            return new JsonBody(JSON.readTree(bytes));
        } catch (IOException e) {
            throw new RequestRefused(Reason.MALFORMED, "The body is not whole and valid JSON.");
        }
    }

    private static void requireSmall(long bytes) {
        if (bytes > LARGEST_BODY) {
            throw new RequestRefused(Reason.TOO_LARGE, "The body is larger than " + LARGEST_BODY + " bytes.");
        }
    }

    String participant() {
        return Visitor.checkedId(text("participant"));
    }

    String text(String field) {
        require(json.path(field).isTextual(), field, "a string");
        return json.path(field).asText();
    }

    double number(String field, long least, long most) {
        require(
                isWithin(json.path(field), (double) least, (double) most),
                field,
                "a number from " + least + " to " + most);
        return json.path(field).asDouble();
    }

    static boolean isWithin(JsonNode value, double least, double most) {
        return value.isNumber()
                && Double.isFinite(value.asDouble())
                && value.asDouble() >= least
                && value.asDouble() <= most;
    }

    /** What someone typed, on one line. */
    static String typed(JsonNode text) {
        return text.asText().replaceAll("(?U)[\\p{Cc}\\p{Cs}\\s]+", " ").strip();
    }

    static void require(boolean holds, String field, String wanted) {
        if (!holds) {
            throw new RequestRefused(Reason.MALFORMED, "The field " + field + " must be " + wanted + ".");
        }
    }
}
