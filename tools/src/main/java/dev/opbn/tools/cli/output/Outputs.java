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
import java.util.Set;
import javax.imageio.ImageIO;

/** Checks the places that a command is to write, before it starts work. */
public final class Outputs {
    /** How model files and checkpoints begin. */
    private static final Set<String> MODEL_MAGIC = Set.of("OPBNMODL", "OPBNCKPT");

    private static final int MAGIC_BYTES = 8;

    private Outputs() {}

    public static void check(List<Path> outputs, List<Path> inputs) {
        Set<Path> seen = new HashSet<>();
        for (Path output : outputs) {
            AtomicFile.checkWritable(output);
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
        if (!Files.isRegularFile(output) || !Files.isReadable(output)) {
            return;
        }
        try (InputStream in = Files.newInputStream(output)) {
            if (MODEL_MAGIC.contains(new String(in.readNBytes(MAGIC_BYTES), StandardCharsets.ISO_8859_1))) {
                throw new InputException(
                        output + " holds a model, which writing there would destroy. Choose another name.");
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Could not read " + output + ": " + e.getMessage(), e);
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
