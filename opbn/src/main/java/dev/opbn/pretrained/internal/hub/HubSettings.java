package dev.opbn.pretrained.internal.hub;

import dev.opbn.datasets.InputException;
import dev.opbn.pretrained.internal.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Where the hub and its cache are, from the same variables as huggingface_hub reads. */
public final class HubSettings {
    private static final int USUAL_TIMEOUT_SECONDS = 30;

    private final Variables variables;
    private final Optional<String> whyOffline;
    private final boolean cacheOnly;
    private final Consumer<Duration> pause;

    private HubSettings(Variables variables, Optional<String> whyOffline, boolean cacheOnly, Consumer<Duration> pause) {
        this.variables = variables;
        this.whyOffline = whyOffline;
        this.cacheOnly = cacheOnly;
        this.pause = pause;
    }

    public static HubSettings of(Variables variables) {
        return of(variables, HubSettings::sleep);
    }

    /** The same, with another way to wait before a request is made again. */
    public static HubSettings of(Variables variables, Consumer<Duration> pause) {
        return new HubSettings(
                variables,
                Stream.of("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE")
                        .filter(variables::isOn)
                        .findFirst()
                        .map(name -> name + " forbids downloads. Unset it, or give the network's folder."),
                false,
                pause);
    }

    /**
     * Takes the cache for all that there is, and gives this advice where that is too little. It is for a network whose
     * hash is known, which shows whether a file was missed.
     */
    public HubSettings cacheOnly(String advice) {
        return new HubSettings(variables, whyOffline.or(() -> Optional.of(advice)), true, pause);
    }

    boolean isCacheOnly() {
        return cacheOnly;
    }

    Optional<String> whyOffline() {
        return whyOffline;
    }

    private Path home() {
        return variables.path("HF_HOME").orElseGet(() -> variables.cacheHome().resolve("huggingface"));
    }

    Path cache() {
        return variables
                .path("HF_HUB_CACHE")
                .or(() -> variables.path("HUGGINGFACE_HUB_CACHE"))
                .orElseGet(() -> home().resolve("hub"));
    }

    String endpoint() {
        return variables.text("HF_ENDPOINT").orElse("https://huggingface.co").replaceAll("/+$", "");
    }

    /** That of a variable, or else the one that {@code hf auth login} stored. */
    Optional<String> token() {
        if (variables.isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN")) {
            return Optional.empty();
        }
        return Stream.of("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN")
                .flatMap(name -> variables.text(name).map(token -> checked(token, name)).stream())
                .findFirst()
                .or(this::storedToken);
    }

    private Optional<String> storedToken() {
        Path file = variables.path("HF_TOKEN_PATH").orElseGet(() -> home().resolve("token"));
        try {
            return Optional.of(Files.readString(file).strip())
                    .filter(token -> !token.isEmpty())
                    .map(token -> checked(token, file.toString()));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    private static String checked(String token, String source) {
        if (!token.matches("\\p{Graph}+")) {
            throw new InputException(source + " holds a space or another character that no token has. Copy it again.");
        }
        return token;
    }

    /** How long the server may be silent. */
    int timeoutMillis() {
        return 1000
                * variables
                        .text("HF_HUB_DOWNLOAD_TIMEOUT")
                        .filter(value -> value.matches("[1-9]\\d{0,5}"))
                        .map(Integer::parseInt)
                        .orElse(USUAL_TIMEOUT_SECONDS);
    }

    void pause(Duration time) {
        pause.accept(time);
    }

    private static void sleep(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for the hub");
        }
    }
}
