package dev.opbn.datasets.internal;

import dev.opbn.datasets.InputException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/** Opens input files, and words the failures. */
public final class InputFiles {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int START_BYTES = 16;
    private static final String GZIP = "\u001f\u008b";
    private static final String ZIP = "PK\3\4";

    private InputFiles() {}

    /** Whether the file is gzipped, or is a zip. */
    public static boolean isPacked(Path path) {
        String magic = magic(path);
        return magic.startsWith(GZIP) || magic.equals(ZIP);
    }

    public static boolean isZip(Path path) {
        return magic(path).equals(ZIP);
    }

    private static String magic(Path path) {
        if (!Files.exists(path)) {
            throw new InputException(path + " does not exist. Check the path.");
        }
        if (!Files.isRegularFile(path)) {
            throw new InputException(
                    path + " is not a regular file. If it is a pipe, save its content to a file first.");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(ZIP.length()), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** The file's content, unpacked if it is gzipped or is a zip of one file. */
    public static InputStream open(Path path) throws IOException {
        String magic = magic(path);
        if (magic.equals(ZIP)) {
            return new BufferedInputStream(ZippedFile.open(path));
        }
        InputStream file = Files.newInputStream(path);
        try {
            return new BufferedInputStream(magic.startsWith(GZIP) ? new GZIPInputStream(file, BUFFER_BYTES) : file);
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    /** The first bytes of the content, a character each. */
    public static String start(Path path) {
        try (InputStream in = open(path)) {
            return new String(in.readNBytes(START_BYTES), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** Whether any byte of the content is this ASCII character. */
    public static boolean holds(Path path, char character) {
        try (InputStream in = open(path)) {
            byte[] bytes = in.readNBytes(BUFFER_BYTES);
            while (bytes.length > 0 && new String(bytes, StandardCharsets.ISO_8859_1).indexOf(character) < 0) {
                bytes = in.readNBytes(BUFFER_BYTES);
            }
            return bytes.length > 0;
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** In lower case and without the dot; empty if there is none. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') ? name.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    public static InputException unreadable(Object place, IOException cause) {
        String problem;
        if (cause instanceof AccessDeniedException denied) {
            problem = " cannot be read: permission is denied for " + denied.getFile() + ". Allow reading it.";
        } else if (cause instanceof NoSuchFileException) {
            problem = " does not exist. Check the path, and any link on the way.";
        } else if (cause instanceof FileSystemLoopException loop) {
            problem = " has a link that leads round in a circle: " + loop.getFile() + ". Remove the link.";
        } else if (cause instanceof EOFException) {
            problem = " is cut off. Copy or save it again.";
        } else {
            problem = " is damaged or unreadable (" + cause.getMessage() + "). Copy or save it again.";
        }
        return new InputException(place + problem, cause);
    }
}
