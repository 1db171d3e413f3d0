package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.datasets.internal.io.CsvOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOlderFileAndNothingElse() {
        Path file = new Fixtures(folder).text("out.txt", "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("disk full");
                }))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll("out.txt", "disk full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.txt");
    }

    @Test
    void aWriteReplacesTheFileEvenIfItClosesTheStream() {
        Path file = new Fixtures(folder).text("out.txt", "old");
        AtomicFile.write(file, out -> {
            out.write('x');
            out.close();
        });
        assertThat(file).hasContent("x");
    }

    @Test
    void anImpossiblePlaceIsFoundBeforehand() {
        assertRefused(() -> AtomicFile.checkWritable(folder), "is a folder");
        assertRefused(() -> AtomicFile.checkWritable(folder.resolve("gone/out.csv")), "no folder");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"false|'=1+1,-1.5,,7", "true|=1+1,-1.5,,7"})
    void csvGuardsTextUnlessRawAndNeverNumbers(boolean raw, String expected) {
        StringWriter text = new StringWriter();
        CsvOutput csv = new CsvOutput(text, raw);
        csv.text("=1+1").number(-1.5f).number(Double.NaN).number(7).endRow();
        csv.flush();
        assertThat(text).hasToString(expected + "\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndItsMissingTargetIsMade() throws IOException {
        Path inner = Files.createSymbolicLink(folder.resolve("inner"), Path.of("target.txt"));
        Path outer = Files.createSymbolicLink(folder.resolve("outer"), inner);
        AtomicFile.write(outer, out -> out.write('x'));
        assertThat(List.of(outer, inner)).allMatch(Files::isSymbolicLink);
        assertThat(folder.resolve("target.txt")).hasContent("x");

        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertRefused(() -> AtomicFile.checkWritable(loop), "circle");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @SuppressWarnings("try") // The streams are there to hold a descriptor open.
    void aDescriptorIsAppendedToAndOnlyIfItWasOpenedForWriting() throws IOException {
        Path file = new Fixtures(folder).text("log", "old");
        try (InputStream reading = Files.newInputStream(file)) {
            Path link = Files.createSymbolicLink(folder.resolve("link"), descriptorOf(file));
            for (Path path : List.of(descriptorOf(file), link)) {
                assertRefused(() -> AtomicFile.write(path, out -> out.write('x')), "not open for writing");
            }
        }
        try (OutputStream appending = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
            AtomicFile.write(descriptorOf(file), out -> out.write('x'));
        }
        assertThat(file).hasContent("oldx");
    }

    private static Path descriptorOf(Path file) throws IOException {
        try (DirectoryStream<Path> open = Files.newDirectoryStream(
                Path.of("/dev/fd"), path -> Files.exists(path) && Files.isSameFile(path, file))) {
            return open.iterator().next();
        }
    }
}
