package dev.opbn.datasets.internal;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The one file in a zip. Hidden files, such as those that macOS adds, do not count. */
public final class ZippedFile extends CheckedInputStream {
    private final ZipFile zip;
    private final ZipEntry entry;

    private ZippedFile(ZipFile zip, ZipEntry entry) throws IOException {
        super(zip.getInputStream(entry), new CRC32());
        this.zip = zip;
        this.entry = entry;
    }

    public static List<String> names(Path path) {
        try (ZipFile zip = zip(path)) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .filter(name -> !name.matches("(?s)(.*/)?(\\.[^/.]|__MACOSX/).*"))
                    .toList();
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        }
    }

    static InputStream open(Path path) throws IOException {
        List<String> names = names(path);
        if (names.size() != 1) {
            throw new InputException(path + " holds " + Words.counted(names.size(), "file")
                    + (names.isEmpty() ? "" : ": " + Words.some(names)) + ". Unpack it, and name the ones to read.");
        }
        ZipFile zip = zip(path);
        try {
            return new ZippedFile(zip, zip.getEntry(names.get(0)));
        } catch (IOException e) {
            zip.close();
            throw e;
        }
    }

    /** No name fails to decode in this character set, which is used only where the zip does not declare UTF-8. */
    private static ZipFile zip(Path path) throws IOException {
        return new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1);
    }

    /** {@link ZipFile} does not verify checksums. */
    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = super.read(into, offset, length);
        if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
            throw new IOException("its checksum is wrong");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
