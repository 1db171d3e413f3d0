package dev.opbn.tools.cli.output;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;

/** Checks the places that a command is to write, before it starts work. */
public final class Outputs {
    /** How the files begin that cost much to make again, and what each holds. */
    private static final Map<String, String> PRECIOUS =
            Map.of("OPBNMODL", "a model", "OPBNCKPT", "a model", "SQLite f", "a database");

    private static final int MAGIC_BYTES = 8;

    /** SQLite keeps a study's latest answers beside its database. */
    private static final Pattern DATABASE_LOG = Pattern.compile("-(wal|shm|journal)$");

    private Outputs() {}

    public static void check(List<Path> outputs, List<Path> inputs) {
        Set<Path> seen = new HashSet<>();
        for (Path output : outputs) {
            AtomicFile.checkWritable(output);
            requireNoStudy(output);
            if (!seen.add(output.toAbsolutePath().normalize())) {
                throw new InputException("Two outputs would both be written to " + output + ". Rename one.");
            }
            for (Path input : inputs) {
                if (Files.isRegularFile(output) && Files.exists(input) && wouldDestroy(output, input)) {
                    throw new InputException(
                            "Writing " + output + " would destroy an input, " + input + ". Choose another name.");
                }
            }
        }
    }

    public static void requireNoModel(Path output) {
        requireNot("a model", output);
    }

    private static void requireNoStudy(Path output) {
        requireNot("a database", output);
        requireNot("a database", Path.of(DATABASE_LOG.matcher(output.toString()).replaceFirst("")));
        if (output.endsWith("study.toml") && Files.exists(output.resolveSibling("answers.sqlite"))) {
            throw new InputException(output + " holds a study's design. Choose another name.");
        }
    }

    private static void requireNot(String content, Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (content.equals(PRECIOUS.get(new String(in.readNBytes(MAGIC_BYTES), StandardCharsets.ISO_8859_1)))) {
                throw new InputException(
                        file + " holds " + content + ", which writing there would destroy. Choose another name.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Could not read " + file + ": " + e.getMessage(), e);
        }
    }

    public static boolean hasExtension(Path path, String extension) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    private static boolean wouldDestroy(Path output, Path input) {
        try {
            if (Files.isDirectory(input)) {
                return output.toRealPath().startsWith(input.toRealPath())
                        && Arrays.stream(ImageIO.getReaderFileSuffixes()).anyMatch(type -> hasExtension(output, type));
            }
            return Files.isSameFile(output, input);
        } catch (IOException e) {
            throw new UncheckedIOException("Could not read " + input + ": " + e.getMessage(), e);
        }
    }
}
