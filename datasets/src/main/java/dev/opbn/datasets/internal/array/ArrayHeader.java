package dev.opbn.datasets.internal.array;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.Limits;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a NumPy or IDX file claims to hold.
 *
 * @param bytes the length of the header itself
 */
record ArrayHeader(ElementType type, ByteOrder order, boolean columnMajor, long[] shape, int bytes) {
    static final String NPY_MAGIC = "\u0093NUMPY";
    static final Map<Integer, ElementType> IDX_TYPES = Map.of(
            0x08,
            ElementType.U1,
            0x09,
            ElementType.I1,
            0x0B,
            ElementType.I2,
            0x0C,
            ElementType.I4,
            0x0D,
            ElementType.F4,
            0x0E,
            ElementType.F8);

    private static final Pattern TYPE = Pattern.compile("['\"]descr['\"]\\s*:\\s*(?:['\"]([<>|=]?)([^'\"]*)['\"]|\\[)");
    private static final Pattern ORDER = Pattern.compile("['\"]fortran_order['\"]\\s*:\\s*(True|False)");
    private static final Pattern SHAPE = Pattern.compile("['\"]shape['\"]\\s*:\\s*\\(([^)]*)\\)");
    /** Python 2 wrote an L after a long. */
    private static final Pattern LENGTH = Pattern.compile("\\d{1,18}L?");

    static ArrayHeader read(Path path) {
        String start = InputFiles.start(path);
        if (!ArrayFile.isArray(start)) {
            throw new InputException(
                    path + " does not begin as a NumPy or IDX file does. Save it again with numpy.save.");
        }
        try (DataInputStream in = new DataInputStream(InputFiles.open(path))) {
            return start.startsWith(NPY_MAGIC) ? readNpy(path, in) : readIdx(in);
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        }
    }

    private static ArrayHeader readIdx(DataInputStream in) throws IOException {
        in.skipNBytes(2);
        ElementType type = Objects.requireNonNull(IDX_TYPES.get(in.readUnsignedByte()));
        long[] shape = new long[in.readUnsignedByte()];
        for (int axis = 0; axis < shape.length; axis++) {
            shape[axis] = Integer.toUnsignedLong(in.readInt());
        }
        return new ArrayHeader(type, ByteOrder.BIG_ENDIAN, false, shape, Integer.BYTES * (1 + shape.length));
    }

    private static ArrayHeader readNpy(Path path, DataInputStream in) throws IOException {
        in.skipNBytes(NPY_MAGIC.length());
        int version = in.readUnsignedByte();
        in.skipNBytes(1);
        if (version < 1 || version > 3) {
            throw new InputException(path + " is in version " + version
                    + " of the .npy format; 1 to 3 are read. Save it again with numpy.save.");
        }
        long length = version == 1
                ? Short.toUnsignedLong(Short.reverseBytes(in.readShort()))
                : Integer.toUnsignedLong(Integer.reverseBytes(in.readInt()));
        Limits.requireAtMost(
                path, length, "bytes of header", Limits.NPY_HEADER_BYTES, "Save it again with numpy.save.");
        byte[] bytes = new byte[(int) length];
        in.readFully(bytes);
        String fields = new String(bytes, StandardCharsets.ISO_8859_1);

        Matcher type = field(path, TYPE, fields);
        return new ArrayHeader(
                elementType(path, Objects.requireNonNullElse(type.group(2), "records")),
                ">".equals(type.group(1)) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                field(path, ORDER, fields).group(1).equals("True"),
                shape(path, field(path, SHAPE, fields).group(1)),
                (version == 1 ? 10 : 12) + bytes.length);
    }

    private static Matcher field(Path path, Pattern pattern, String fields) {
        Matcher matcher = pattern.matcher(fields);
        if (!matcher.find()) {
            throw damaged(path);
        }
        return matcher;
    }

    private static long[] shape(Path path, String tuple) {
        List<String> lengths = Arrays.stream(tuple.split(","))
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .toList();
        if (!lengths.stream().allMatch(LENGTH.asMatchPredicate())) {
            throw damaged(path);
        }
        return lengths.stream()
                .mapToLong(length -> Long.parseLong(length.replace("L", "")))
                .toArray();
    }

    private static ElementType elementType(Path path, String code) {
        if (code.startsWith("O")) {
            throw new InputException(path + " holds pickled Python objects, which can run code and are not read. "
                    + "Save rows of one length with numpy.save(file, array.astype('float32')).");
        }
        return Arrays.stream(ElementType.values())
                .filter(type -> type.name().toLowerCase(Locale.ROOT).equals(code))
                .findFirst()
                .orElseThrow(() -> new InputException(path + " holds values of type " + quote(code)
                        + ", not real numbers. Save a plain array of floats or integers, or a CSV file."));
    }

    private static InputException damaged(Path path) {
        return new InputException(path + " has a damaged header. Save it again with numpy.save.");
    }
}
