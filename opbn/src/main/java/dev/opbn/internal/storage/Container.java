package dev.opbn.internal.storage;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Heap;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * The envelope of model files and checkpoints: eight bytes of magic, a format version, named and versioned sections,
 * and a CRC-32 of all that.
 *
 * @param kind what such a file is called in messages
 * @param mend what to do about a bad one
 */
public record Container(String magic, String kind, String mend) {
    private static final int FORMAT_VERSION = 3;
    private static final int SECTION_VERSION = 1;
    private static final long MOST_BYTES = 2_000_000_000;

    private record Section(String name, int version, ByteBuffer bytes) {}

    /**
     * A file's sections by name. One that nobody asks for is ignored, so a later version may add some.
     *
     * @param version the file's format
     */
    public record Sections(int version, Function<String, Optional<Unpacker>> lookUp) {
        public Optional<Unpacker> find(String name) {
            return lookUp.apply(name);
        }

        public Unpacker open(String name) {
            return find(name).orElseThrow(() -> new IllegalArgumentException("it lacks the section \"" + name + "\""));
        }
    }

    public void write(Map<String, Packer> sections, OutputStream stream) throws IOException {
        CheckedOutputStream checked = new CheckedOutputStream(stream, new CRC32());
        DataOutputStream out = new DataOutputStream(checked);
        out.write(magic.getBytes(StandardCharsets.US_ASCII));
        out.writeInt(FORMAT_VERSION);
        out.writeInt(sections.size());
        for (Map.Entry<String, Packer> section : sections.entrySet()) {
            byte[] bytes = section.getValue().toBytes();
            out.write(new Packer()
                    .putText(section.getKey())
                    .putInt(SECTION_VERSION)
                    .putInt(bytes.length)
                    .toBytes());
            out.write(bytes);
        }
        out.writeInt((int) checked.getChecksum().getValue());
        out.flush();
    }

    public <T> T read(Path file, Function<Sections, T> parser) {
        try (InputStream in = Files.newInputStream(file)) {
            requireMagic(in, file);
            if (Files.size(file) > MOST_BYTES) {
                throw new InputException(file + " is larger than any " + kind + " can be. " + mend);
            }
            Heap.require(file, "the " + kind, 2 * Files.size(file));
            return parse(in, file, parser);
        } catch (NoSuchFileException missing) {
            throw new InputException(file + ": there is no such " + kind + ". Check the path.", missing);
        } catch (IOException failure) {
            throw unreadable(file, failure);
        }
    }

    public <T> T read(InputStream in, Function<Sections, T> parser) {
        try {
            requireMagic(in, "The stream");
            return parse(in, "The stream", parser);
        } catch (IOException failure) {
            throw unreadable("The stream", failure);
        }
    }

    private void requireMagic(InputStream in, Object place) throws IOException {
        if (!Arrays.equals(in.readNBytes(magic.length()), magic.getBytes(StandardCharsets.US_ASCII))) {
            throw new InputException(place + ": this is no OPBN " + kind + ", or its start is damaged. " + mend);
        }
    }

    private <T> T parse(InputStream in, Object place, Function<Sections, T> parser) throws IOException {
        byte[] bytes = in.readAllBytes();
        try {
            Unpacker body = new Unpacker(ByteBuffer.wrap(bytes));
            int version = body.getInt();
            requireKnown(version, FORMAT_VERSION, "its format", place);
            Unpacker.require(hasChecksum(bytes), "it is cut off or altered, since its checksum does not match");
            Map<String, Section> sections =
                    body.getList(() -> new Section(body.getText(), body.getInt(), body.getBytes())).stream()
                            .collect(Collectors.toMap(Section::name, section -> section, (first, second) -> first));
            return parser.apply(new Sections(
                    version,
                    name -> Optional.ofNullable(sections.get(name)).map(section -> {
                        requireKnown(section.version(), SECTION_VERSION, "its section \"" + name + "\"", place);
                        return new Unpacker(section.bytes());
                    })));
        } catch (IllegalArgumentException damage) {
            throw new InputException(
                    place + ": the " + kind + " is damaged: " + damage.getMessage() + ". " + mend, damage);
        }
    }

    private boolean hasChecksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(magic.getBytes(StandardCharsets.US_ASCII));
        crc.update(bytes, 0, bytes.length - Integer.BYTES);
        return (int) crc.getValue() == ByteBuffer.wrap(bytes).getInt(bytes.length - Integer.BYTES);
    }

    private void requireKnown(int version, int latest, String part, Object place) {
        Unpacker.require(version > 0, part + " has the version " + version);
        if (version > latest) {
            throw new InputException(place + ": the " + kind + " is from a later version of OPBN: " + part
                    + " has version " + version + ", and this one reads up to " + latest + ". Upgrade OPBN.");
        }
    }

    private InputException unreadable(Object place, IOException failure) {
        return new InputException(
                place + ": the " + kind + " cannot be read (" + failure.getMessage()
                        + "). Check that it is a file, and that you may read it.",
                failure);
    }
}
