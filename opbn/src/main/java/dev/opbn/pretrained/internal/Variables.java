package dev.opbn.pretrained.internal;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Environment variables. An empty one counts as unset. */
public record Variables(Map<String, String> values) {
    public static Variables ofThisProcess() {
        return new Variables(System.getenv());
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public boolean isOn(String name) {
        return text(name).filter(value -> value.matches("(?i)1|on|yes|true")).isPresent();
    }

    /** A leading ~ is the home folder. */
    public Optional<Path> path(String name) {
        return text(name)
                .map(value -> value.matches("~([/\\\\].*)?") ? home() + value.substring(1) : value)
                .map(Path::of);
    }

    /** Where programs keep their caches. */
    public Path cacheHome() {
        return path("XDG_CACHE_HOME").orElseGet(() -> Path.of(home(), ".cache"));
    }

    /** The same folder as Python's, which heeds HOME where Java does not. */
    private String home() {
        return text("USERPROFILE").or(() -> text("HOME")).orElseGet(() -> System.getProperty("user.home"));
    }
}
