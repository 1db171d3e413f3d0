package dev.opbn.tools.cli.output;

import dev.opbn.datasets.internal.io.IoConsumer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Writes a float32 matrix in NumPy's format, a row at a time. The stream is never closed. */
final class NpyOutput {
    private static final int HEADER_BYTES = 128;

    private final OutputStream out;
    private final ByteBuffer buffer;
    private final int width;
    private long rowsLeft;

    /** Writes the header, which is why the number of rows must be known. */
    NpyOutput(OutputStream out, long rows, int width) throws IOException {
        this.out = out;
        this.width = width;
        rowsLeft = rows;
        buffer = ByteBuffer.allocate(Float.BYTES * width).order(ByteOrder.LITTLE_ENDIAN);
        out.write(header(rows, width));
    }

    /** For rows whose number is known only at the end: they wait in a temporary file, and not on the heap. */
    static void writeUncounted(OutputStream out, int width, IoConsumer<Consumer<float[]>> rows) throws IOException {
        Path spool = Files.createTempFile("opbn-", ".npy");
        try {
            long count;
            try (OutputStream spooled = new BufferedOutputStream(Files.newOutputStream(spool))) {
                NpyOutput draft = new NpyOutput(spooled, Long.MAX_VALUE, width);
                rows.accept(draft::row);
                count = Long.MAX_VALUE - draft.rowsLeft;
            }
            out.write(header(count, width));
            try (InputStream in = Files.newInputStream(spool)) {
                in.skipNBytes(HEADER_BYTES);
                in.transferTo(out);
            }
        } finally {
            Files.deleteIfExists(spool);
        }
    }

    private static byte[] header(long rows, int width) {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put("\u0093NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1));
        header.putShort((short) (header.remaining() - Short.BYTES));
        String fields = "{'descr': '<f4', 'fortran_order': False, 'shape': (" + rows + ", " + width + "), }";
        String padded = fields + " ".repeat(header.remaining() - fields.length() - 1) + "\n";
        return header.put(padded.getBytes(StandardCharsets.US_ASCII)).array();
    }

    /** Writes the next row. A failure is an {@link UncheckedIOException}. */
    void row(float[] values) {
        if (values.length != width || rowsLeft == 0) {
            throw new IllegalArgumentException(
                    "Expected " + rowsLeft + " more rows of " + width + ", got one of " + values.length);
        }
        rowsLeft--;
        buffer.asFloatBuffer().put(values);
        try {
            out.write(buffer.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Checks that every promised row was written, and flushes. */
    void finish() throws IOException {
        if (rowsLeft != 0) {
            throw new IllegalStateException(rowsLeft + " rows were never written");
        }
        out.flush();
    }
}
