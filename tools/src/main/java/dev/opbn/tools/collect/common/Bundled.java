package dev.opbn.tools.collect.common;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The text files that come with the study server. */
public final class Bundled {
    private static final String FOLDER = "/dev/opbn/tools/collect/";

    private Bundled() {}

    /** The name is within the server's folder, unless it starts with a slash. */
    public static String text(String name) {
        String path = name.startsWith("/") ? name : FOLDER + name;
        try (InputStream in = Objects.requireNonNull(Bundled.class.getResourceAsStream(path), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
