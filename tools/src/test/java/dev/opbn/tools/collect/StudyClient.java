package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A front end of its own for a study's routes. */
public record StudyClient(String address) {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Response(HttpResponse<byte[]> http) {
        public int status() {
            return http.statusCode();
        }

        public String text() {
            return new String(http.body(), StandardCharsets.UTF_8);
        }

        public JsonNode json() {
            try {
                return JSON.readTree(http.body());
            } catch (IOException e) {
                throw new AssertionError("No JSON: " + text(), e);
            }
        }

        void expectRefusal(int status, String reason) {
            assertThat(expect(status).json().path("error").asText()).contains(reason);
        }

        String header(String name) {
            return http.headers().firstValue(name).orElse("");
        }

        public Response expect(int status) {
            assertThat(status()).as(text()).isEqualTo(status);
            return this;
        }
    }

    static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** The first options in order, or the lowest rating. */
    public static ObjectNode firstOptions(JsonNode trial) {
        return trial.has("scale")
                ? JSON.createObjectNode()
                        .put("rating", trial.at("/scale/lowest").asInt())
                : choice(IntStream.range(0, trial.path("picks").asInt()).boxed().toList());
    }

    static ObjectNode choice(List<Integer> positions) {
        return JSON.createObjectNode().set("choice", JSON.valueToTree(positions));
    }

    public Response get(String route) {
        return send(HttpRequest.newBuilder(URI.create(address + route)));
    }

    Response post(HttpRequest.BodyPublisher body) {
        return send(HttpRequest.newBuilder(URI.create(address + "api/answers")).POST(body));
    }

    Response get(String route, String header, String value) {
        return send(HttpRequest.newBuilder(URI.create(address + route)).header(header, value));
    }

    /** In the body, ' stands for ". */
    Response post(String route, String body) {
        return send(HttpRequest.newBuilder(URI.create(address + route))
                .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"'))));
    }

    /** In the fields, ' stands for ". */
    Response answer(String person, JsonNode trial, String fields) {
        return post(
                "api/answers",
                "{'participant': '" + person + "', 'trial': " + trial.path("trial") + ", " + fields + "}");
    }

    Response post(String body) {
        return post(HttpRequest.BodyPublishers.ofString(body));
    }

    public JsonNode next(String person) {
        return get("api/next?participant=" + encoded(person)).expect(200).json();
    }

    public Response answer(String person, JsonNode trial, ObjectNode reply) {
        ObjectNode body = JSON.createObjectNode().put("participant", person).put("milliseconds", 900);
        return post(
                body.put("trial", trial.path("trial").asText()).setAll(reply).toString());
    }

    /** Answers to the end, and returns the trials that were shown. */
    public List<JsonNode> finish(String person, Function<JsonNode, ObjectNode> mind) {
        List<JsonNode> shown = new ArrayList<>();
        for (JsonNode trial = next(person); !trial.has("done"); trial = next(person)) {
            answer(person, trial, mind.apply(trial)).expect(200);
            shown.add(trial);
        }
        return shown;
    }

    private static Response send(HttpRequest.Builder request) {
        try {
            return new Response(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
