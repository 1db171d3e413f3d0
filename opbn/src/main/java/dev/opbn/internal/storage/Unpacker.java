package dev.opbn.internal.storage;

import dev.opbn.datasets.InputException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;

/**
 * Reads what a {@link Packer} wrote. No length is believed beyond the bytes that are left; what does not add up throws
 * IllegalArgumentException.
 */
public final class Unpacker {
    private final ByteBuffer buffer;

    Unpacker(ByteBuffer buffer) {
        this.buffer = buffer;
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** What would be bad input from a user is damage in a file of ours. */
    static <T> T valid(Supplier<T> value) {
        try {
            return value.get();
        } catch (InputException invalid) {
            throw new IllegalArgumentException("it holds an impossible value", invalid);
        }
    }

    public int getInt() {
        return take(Integer.BYTES).getInt();
    }

    public long getLong() {
        return take(Long.BYTES).getLong();
    }

    public double getDouble() {
        return Double.longBitsToDouble(getLong());
    }

    public ByteBuffer getBytes() {
        return take(getInt());
    }

    public String getText() {
        return StandardCharsets.UTF_8.decode(getBytes()).toString();
    }

    public List<String> getTexts() {
        return getList(this::getText);
    }

    public <T> List<T> getList(Supplier<T> reader) {
        int size = getInt();
        require(size >= 0 && size <= buffer.remaining(), "a list is longer than its section");
        return Stream.generate(reader).limit(size).toList();
    }

    public <T> Optional<T> getOptional(Supplier<T> reader) {
        return getList(reader).stream().findFirst();
    }

    public <K, V> Map<K, V> getMap(Supplier<K> key, Supplier<V> value) {
        Map<K, V> map = new LinkedHashMap<>();
        getList(() -> Map.entry(key.get(), value.get())).forEach(entry -> map.put(entry.getKey(), entry.getValue()));
        return map;
    }

    public float[] getFloats() {
        ByteBuffer bytes = take((long) getInt() * Float.BYTES);
        float[] values = new float[bytes.remaining() / Float.BYTES];
        bytes.asFloatBuffer().get(values);
        return values;
    }

    public FMatrixRMaj getMatrix() {
        int rows = getInt();
        int columns = getInt();
        float[] data = getFloats();
        require(rows >= 0 && columns >= 0 && (long) rows * columns == data.length, "a matrix has the wrong size");
        return FMatrixRMaj.wrap(rows, columns, data);
    }

    private ByteBuffer take(long bytes) {
        require(bytes >= 0 && bytes <= buffer.remaining(), "a section ends too early");
        ByteBuffer taken = buffer.slice(buffer.position(), (int) bytes);
        buffer.position(buffer.position() + (int) bytes);
        return taken;
    }
}
