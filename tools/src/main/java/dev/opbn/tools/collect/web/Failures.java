package dev.opbn.tools.collect.web;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.opbn.tools.collect.design.Keywords;
import dev.opbn.tools.collect.participation.RequestRefused;
import dev.opbn.tools.collect.store.StoreException;
import io.javalin.config.JavalinConfig;
import io.javalin.http.HttpResponseException;
import java.util.Map;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers every failed request with JSON, whether the study, the router or Jetty refused it. */
final class Failures {
    private static final String JSON = "application/json";

    private Failures() {}

    /** The cause of the server's own failure may name files, so only the researcher hears it. */
    static void explain(JavalinConfig config, Incidents incidents) {
        config.jetty.modifyServer(server -> server.setErrorHandler(Failures::ofJetty));
        config.routes.exception(
                RequestRefused.class,
                (refused, request) -> request.status(refused.status())
                        .json(Map.of(
                                "error",
                                String.valueOf(refused.getMessage()),
                                "reason",
                                Keywords.of(refused.reason()))));
        config.routes.exception(
                HttpResponseException.class,
                (refused, request) ->
                        request.status(refused.getStatus()).contentType(JSON).result(plain(refused.getStatus())));
        config.routes.exception(Exception.class, (failure, request) -> {
            incidents.record(
                    failure instanceof StoreException ? String.valueOf(failure.getMessage()) : failure.toString());
            request.status(HttpStatus.SERVICE_UNAVAILABLE_503)
                    .json(Map.of("error", "The server could not do this just now. Try again."));
        });
    }

    private static boolean ofJetty(Request request, Response response, Callback callback) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, JSON);
        Content.Sink.write(response, true, plain(response.getStatus()), callback);
        return true;
    }

    private static String plain(int status) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("error", HttpStatus.getMessage(status) + ".")
                .toString();
    }
}
