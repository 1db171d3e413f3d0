package dev.opbn.datasets.internal.array;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.io.Words;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A NumPy or IDX array, gzipped or not, read in order along its first axis with only a block of it in memory. The file
 * is held open only from the first {@link #next} to {@link #close}.
 */
public final class ArrayFile implements AutoCloseable {
    /** No deflated stream unpacks to more than this many times its length. */
    private static final int BEST_COMPRESSION = 1032;

    private static final int BLOCK_BYTES = 1 << 16;
    private static final int COLUMN_MAJOR_BLOCK_BYTES = 1 << 24;
    private static final int MOST_AXES = 32;

    private final Path path;
    private final ArrayHeader header;
    private final int rows;
    private final int[] rowShape;
    private final int width;

    private @Nullable InputStream in;
    private ByteBuffer block = ByteBuffer.allocate(0);
    private int blockStart;
    private int blockRows;
    private int nextRow;

    /** Reads the header, and checks it against the limits and the file's length. */
    public ArrayFile(Path path) {
        this.path = path;
        header = ArrayHeader.read(path);
        long[] shape = header.shape();
        if (shape.length == 0 || Arrays.stream(shape).anyMatch(length -> length == 0)) {
            throw new InputException(path + (shape.length == 0 ? " holds a single number" : " holds an empty array")
                    + ". Save an array with a row for each item or judgment.");
        }
        Limits.requireAtMost(path, shape.length, "axes", MOST_AXES, "Reshape it to a matrix.");
        Limits.requireAtMost(path, shape[0], "rows", Limits.JUDGMENTS, "Split the array.");
        // As a double, the product cannot wrap round.
        long values = (long) Arrays.stream(shape).skip(1).asDoubleStream().reduce(1, (a, b) -> a * b);
        Limits.requireAtMost(
                path, values, "values in a row", Limits.FEATURES, "Use fewer features, or smaller images.");
        rows = (int) shape[0];
        width = (int) values;
        rowShape = Arrays.stream(shape).skip(1).mapToInt(Math::toIntExact).toArray();
        checkLength();
    }

    /** Whether content that begins with these bytes, a character each, is an array. */
    public static boolean isArray(String start) {
        return start.startsWith(ArrayHeader.NPY_MAGIC)
                || (start.length() >= 4
                        && start.startsWith("\0\0")
                        && ArrayHeader.IDX_TYPES.containsKey((int) start.charAt(2)));
    }

    private void checkLength() {
        long claimed = header.bytes() + (long) rows * width * header.type().bytes;
        long actual;
        try {
            actual = Files.size(path);
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        }
        if (InputFiles.isPacked(path) ? claimed > actual * BEST_COMPRESSION : claimed != actual) {
            throw new InputException(path + " is " + (claimed > actual ? "cut off or " : "")
                    + "damaged: its header claims " + counted(claimed, "byte") + ", and the file has "
                    + Words.number(actual) + ". Copy or save it again.");
        }
    }

    /** The same array, to read from its beginning. */
    ArrayFile again() {
        return new ArrayFile(path);
    }

    ElementType type() {
        return header.type();
    }

    public int rows() {
        return rows;
    }

    /** The lengths of the axes after the first. */
    public int[] rowShape() {
        return rowShape.clone();
    }

    /** The number of values in a row. */
    public int width() {
        return width;
    }

    /** Reads the next row, with the last axis running fastest. */
    public void next(double[] into) {
        Objects.checkIndex(nextRow, rows);
        if (nextRow == blockStart + blockRows) {
            try {
                readBlock();
            } catch (IOException e) {
                throw InputFiles.unreadable(path, e);
            }
        }
        int row = nextRow++ - blockStart;
        for (int i = 0; i < width; i++) {
            into[i] = header.type()
                    .read(block, header.columnMajor() ? storedColumn(i) * blockRows + row : row * width + i);
        }
    }

    /** In column-major order the first axis runs fastest. */
    private int storedColumn(int index) {
        int rest = index;
        int column = 0;
        for (int axis = rowShape.length - 1; axis >= 0; axis--) {
            column = column * rowShape[axis] + rest % rowShape[axis];
            rest /= rowShape[axis];
        }
        return column;
    }

    private void readBlock() throws IOException {
        int bytes = header.type().bytes;
        int budget = header.columnMajor() ? COLUMN_MAJOR_BLOCK_BYTES : BLOCK_BYTES;
        blockStart = nextRow;
        blockRows = Math.min(rows - blockStart, Math.max(1, budget / (width * bytes)));
        if (block.capacity() == 0) {
            block = ByteBuffer.allocate(blockRows * width * bytes).order(header.order());
        }
        // A column-major block is a stretch of every column, and so takes a pass over the file.
        if (in == null || header.columnMajor()) {
            close();
            in = InputFiles.open(path);
            in.skipNBytes(header.bytes());
        }
        DataInputStream data = new DataInputStream(in);
        if (header.columnMajor()) {
            for (int column = 0; column < width; column++) {
                data.skipNBytes((long) (column == 0 ? blockStart : rows - blockRows) * bytes);
                data.readFully(block.array(), column * blockRows * bytes, blockRows * bytes);
            }
        } else {
            data.readFully(block.array(), 0, blockRows * width * bytes);
        }
        // Reading to the end is also what has gzip verify its checksum.
        if (blockStart + blockRows == rows && data.read() >= 0) {
            throw new IOException("it holds more than its header says");
        }
    }

    @Override
    public void close() {
        try {
            if (in != null) {
                in.close();
            }
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        }
    }
}
