package dev.opbn.internal.storage;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Consumer;
import org.ejml.data.FMatrixRMaj;

/** Writes a section's values, big-endian. Text, lists and arrays start with their length. */
public final class Packer {
    private ByteBuffer buffer = ByteBuffer.allocate(256);

    public Packer putInt(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    public Packer putLong(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    public Packer putDouble(double value) {
        return putLong(Double.doubleToLongBits(value));
    }

    public Packer putBytes(byte[] bytes) {
        putInt(bytes.length).room(bytes.length).put(bytes);
        return this;
    }

    public Packer putText(String text) {
        return putBytes(text.getBytes(StandardCharsets.UTF_8));
    }

    public Packer putTexts(Collection<String> texts) {
        return putList(texts, this::putText);
    }

    public <T> Packer putList(Collection<T> values, Consumer<T> writer) {
        putInt(values.size());
        values.forEach(writer);
        return this;
    }

    public <T> Packer putOptional(Optional<T> value, Consumer<T> writer) {
        return putList(value.stream().toList(), writer);
    }

    public Packer putFloats(float[] values) {
        return putFloats(values, values.length);
    }

    private Packer putFloats(float[] values, int length) {
        int bytes = Math.multiplyExact(length, Float.BYTES);
        putInt(length).room(bytes).asFloatBuffer().put(values, 0, length);
        buffer.position(buffer.position() + bytes);
        return this;
    }

    public Packer putMatrix(FMatrixRMaj matrix) {
        return putInt(matrix.numRows).putInt(matrix.numCols).putFloats(matrix.data, matrix.getNumElements());
    }

    byte[] toBytes() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            int needed = Math.addExact(buffer.position(), bytes);
            buffer = ByteBuffer.allocate(Math.max(needed, needed + needed / 2)).put(buffer.flip());
        }
        return buffer;
    }
}
