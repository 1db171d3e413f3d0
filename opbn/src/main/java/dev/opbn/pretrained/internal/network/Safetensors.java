package dev.opbn.pretrained.internal.network;

import static dev.opbn.datasets.internal.io.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;

/** A file of named tensors: the length of a JSON header, the header, and then the values, little-endian. */
final class Safetensors implements AutoCloseable {
    private static final int LONGEST_HEADER = 100_000_000;
    private static final int CHUNK_BYTES = 1 << 18;

    private final Path file;
    private final FileChannel channel;
    private final JsonNode header;
    private final long dataStart;
    private final String prefix;
    private final ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);

    /** A network that was saved with a task's head has {@code prefix} before its own tensors' names. */
    Safetensors(Path file, String prefix) throws IOException {
        this.file = file;
        this.prefix = prefix;
        channel = FileChannel.open(file);
        try {
            long length = fill(chunk.limit(Long.BYTES), 0).getLong();
            if (length < 0 || length > Math.min(LONGEST_HEADER, channel.size())) {
                throw JsonFile.damaged(file, "it does not begin as a safetensors file does");
            }
            header = JsonFile.parse(
                            file,
                            fill(ByteBuffer.allocate((int) length), Long.BYTES).array())
                    .node();
            dataStart = Long.BYTES + length;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    /** The file of a network's weights, or of one module's. */
    static Path of(NetworkFiles files) {
        return files.findNeeded("model.safetensors")
                .orElseThrow(() -> new InputException(files.name() + " has no model.safetensors. Pickles, such as "
                        + "pytorch_model.bin, can run code and are never read. Save the network again with "
                        + "transformers or sentence-transformers, and give that folder."));
    }

    boolean has(String name) {
        return header.has(name) || header.has(prefix + name);
    }

    /** The length of one axis of a tensor. */
    int size(String name, int axis) {
        return entry(name).path("shape").path(axis).asInt();
    }

    /** A tensor's values in row-major order. It must have this shape. */
    float[] read(String name, int... shape) throws IOException {
        JsonNode entry = entry(name);
        int[] stored =
                JsonFile.elements(entry.path("shape")).mapToInt(JsonNode::asInt).toArray();
        if (!Arrays.equals(stored, shape)) {
            throw new InputException(
                    file + " does not fit the network's config.json: " + name + " is " + Words.dimensions(stored)
                            + ", not " + Words.dimensions(shape) + ". Use the files of one network.");
        }
        String type = entry.path("dtype").asText();
        int bytesEach =
                switch (type) {
                    case "F32" -> Float.BYTES;
                    case "F16", "BF16" -> Short.BYTES;
                    default ->
                        throw new InputException(file + " holds " + name + " as " + quote(type)
                                + ". Use weights that are not quantised: F32, F16 or BF16.");
                };
        double count = Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
        long from = entry.path("data_offsets").path(0).asLong(-1);
        long to = entry.path("data_offsets").path(1).asLong(-1);
        if (from < 0
                || to > channel.size() - dataStart
                || count < 1
                || count > Integer.MAX_VALUE
                || to - from != (long) (count * bytesEach)) {
            throw JsonFile.damaged(file, name + " does not lie within it");
        }
        float[] values = new float[(int) count];
        for (int at = 0; at < values.length; at += CHUNK_BYTES / bytesEach) {
            int length = Math.min(CHUNK_BYTES / bytesEach, values.length - at);
            fill(chunk.clear().limit(length * bytesEach), dataStart + from + (long) at * bytesEach);
            decode(type, values, at, length);
        }
        return values;
    }

    private void decode(String type, float[] values, int at, int length) {
        if (type.equals("F32")) {
            chunk.asFloatBuffer().get(values, at, length);
            return;
        }
        boolean isHalf = type.equals("F16");
        for (int i = at; i < at + length; i++) {
            short bits = chunk.getShort();
            values[i] = isHalf ? half(bits) : Float.intBitsToFloat(bits << Short.SIZE);
        }
    }

    /** IEEE's binary16: a sign, five bits of exponent and ten of fraction. */
    private static float half(short bits) {
        int exponent = bits >> 10 & 0x1f, fraction = bits & 0x3ff;
        float size = exponent == 0x1f
                ? Float.NaN
                : exponent == 0 ? Math.scalb((float) fraction, -24) : Math.scalb(1024f + fraction, exponent - 25);
        return bits < 0 ? -size : size;
    }

    private JsonNode entry(String name) {
        if (!has(name)) {
            throw new InputException(file + " does not fit the network's config.json: it has no " + name
                    + ". Use the files of one network.");
        }
        return header.has(name) ? header.get(name) : header.get(prefix + name);
    }

    private ByteBuffer fill(ByteBuffer buffer, long position) throws IOException {
        while (buffer.hasRemaining()) {
            if (channel.read(buffer, position + buffer.position()) < 0) {
                throw JsonFile.damaged(file, "it ends too soon");
            }
        }
        return buffer.flip();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
