package dev.opbn.pretrained;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.opbn.pretrained.internal.Sha256;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Serves the tiny networks as the hub does: small files by a redirect to itself, and weights by one to a store. */
final class MockHub implements AutoCloseable {
    static final String COMMIT = "0123456789abcdef0123456789abcdef01234567";

    final List<Request> requests = new CopyOnWriteArrayList<>();
    volatile Delivery weights = (exchange, bytes) -> send(exchange, bytes, bytes.length);
    volatile int status = 200;

    /** A status with which the next request for a file is answered. */
    final Map<String, Integer> hiccups = new ConcurrentHashMap<>();

    /** As a mirror that has no redirects, and describes a file only to HEAD. */
    volatile boolean mirror;

    private final HttpServer hub = serve(this::answerAsHub);
    private final HttpServer store = serve(this::answerAsStore);

    record Request(boolean toStore, String path, String authorization) {}

    interface Delivery {
        void deliver(HttpExchange exchange, byte[] bytes) throws IOException;
    }

    MockHub() throws IOException {}

    String endpoint() {
        return address(hub);
    }

    private void answerAsHub(HttpExchange exchange) throws IOException {
        String path = record(exchange, false);
        Integer hiccup = hiccups.remove(file(path).getFileName().toString());
        if (hiccup != null || status != 200) {
            exchange.getResponseHeaders().add("Retry-After", "7");
            exchange.sendResponseHeaders(hiccup == null ? status : hiccup, -1);
        } else if (!Files.exists(file(path))) {
            if (!mirror) {
                exchange.getResponseHeaders().add("X-Repo-Commit", COMMIT);
                exchange.getResponseHeaders().add("X-Error-Code", "EntryNotFound");
            }
            exchange.sendResponseHeaders(404, -1);
        } else if (mirror && exchange.getRequestMethod().equals("HEAD")) {
            exchange.getResponseHeaders().add("X-Repo-Commit", COMMIT);
            exchange.getResponseHeaders().add("ETag", '"' + hash(file(path)) + '"');
            exchange.sendResponseHeaders(200, -1);
        } else if (mirror || path.startsWith("/cached/")) {
            byte[] bytes = Files.readAllBytes(file(path));
            send(exchange, bytes, bytes.length);
        } else {
            boolean large = path.endsWith(".safetensors");
            exchange.getResponseHeaders().add("X-Repo-Commit", COMMIT);
            exchange.getResponseHeaders().add("X-Linked-Etag", '"' + hash(file(path)) + '"');
            exchange.getResponseHeaders().add("Location", (large ? address(store) : "/cached") + path);
            exchange.sendResponseHeaders(large ? 302 : 307, -1);
        }
    }

    private void answerAsStore(HttpExchange exchange) throws IOException {
        exchange.getResponseHeaders().add("ETag", "f".repeat(64));
        weights.deliver(exchange, Files.readAllBytes(file(record(exchange, true))));
    }

    static void send(HttpExchange exchange, byte[] bytes, long promised) throws IOException {
        exchange.sendResponseHeaders(200, promised);
        exchange.getResponseBody().write(bytes);
        exchange.getResponseBody().flush();
    }

    static String hash(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        boolean large = file.toString().endsWith(".safetensors");
        MessageDigest digest = Sha256.algorithm(large ? "SHA-256" : "SHA-1");
        if (!large) {
            digest.update(("blob " + bytes.length + "\0").getBytes(StandardCharsets.US_ASCII));
        }
        return HexFormat.of().formatHex(digest.digest(bytes));
    }

    private static Path file(String path) {
        return References.FOLDER.resolve(path.replaceAll(".*/tiny/(\\w+)/resolve/(main|" + COMMIT + ")/", "$1/"));
    }

    private String record(HttpExchange exchange, boolean toStore) {
        String path = exchange.getRequestURI().getPath();
        requests.add(new Request(toStore, path, exchange.getRequestHeaders().getFirst("Authorization")));
        return path;
    }

    private static HttpServer serve(HttpHandler handler) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            handler.handle(exchange);
            // Closing the body first makes a short one end the connection.
            exchange.getResponseBody().close();
        });
        server.start();
        return server;
    }

    private static String address(HttpServer server) {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        hub.stop(0);
        store.stop(0);
    }
}
