package dev.opbn.datasets.internal.io;

import dev.opbn.datasets.InputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Writes a file whole or not at all: on any failure, an older file of that name stays as it was. */
public final class AtomicFile {
    private AtomicFile() {}

    /**
     * Has {@code content} write to a buffered stream, which it may close or leave open.
     *
     * @throws InputException if no file can be made there
     * @throws UncheckedIOException if writing fails, as on a full disk
     */
    public static void write(Path path, IoConsumer<OutputStream> content) {
        checkWritable(path);
        try {
            Destination destination = Destination.of(path);
            if (destination.isStream()) {
                fill(destination.openStream(), content);
            } else {
                Draft.replace(destination.path(), file -> fill(file, content));
            }
        } catch (IOException e) {
            throw failed(path, e);
        } catch (UncheckedIOException e) {
            throw failed(path, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Fails now if {@link #write} could not make this file, so that no long computation comes first. */
    public static void checkWritable(Path path) {
        try {
            Optional<String> obstacle = obstacle(Destination.of(path));
            if (obstacle.isPresent()) {
                throw new InputException("Cannot write " + path + ": " + obstacle.get());
            }
        } catch (IOException e) {
            throw new InputException("Cannot write " + path + ": " + e.getMessage() + ". Choose another place.", e);
        }
    }

    /** Whether the path names a descriptor, a device or a pipe, such as /dev/stdout, which gets the bytes as they come. */
    public static boolean isStream(Path path) {
        try {
            return Destination.of(path).isStream();
        } catch (IOException e) {
            throw failed(path, e);
        }
    }

    private static Optional<String> obstacle(Destination destination) throws IOException {
        Path file = destination.path();
        Path folder = file.getParent();
        if (folder == null || Files.isDirectory(file)) {
            return Optional.of("it is a folder. Give a file's name.");
        }
        if (destination.isDescriptor() && !destination.isOpenForWriting()) {
            return Optional.of("that descriptor is not open for writing. Give a file's name.");
        }
        if (destination.isStream()) {
            return Optional.empty();
        }
        if (!Files.isDirectory(folder)) {
            return Optional.of("there is no folder " + folder + ". Create it first.");
        }
        if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
            return Optional.of("permission is denied. Choose another place.");
        }
        return Optional.empty();
    }

    private static void fill(OutputStream file, IoConsumer<OutputStream> content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(file, 1 << 16)) {
            content.accept(out);
        }
    }

    private static UncheckedIOException failed(Path path, IOException cause) {
        return new UncheckedIOException("Could not write " + path + ": " + cause.getMessage(), cause);
    }
}
