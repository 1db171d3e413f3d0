package dev.opbn.datasets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.datasets.internal.io.IoConsumer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Makes small input files in a folder. */
record Fixtures(Path folder) {
    static void assertRefused(Runnable reading, String... messageParts) {
        assertThatThrownBy(reading::run).isInstanceOf(InputException.class).hasMessageContainingAll(messageParts);
    }

    /** Each row as "anchor closer farther", and its count where that is not 1. */
    static List<String> rows(Judgments judgments) {
        Ids ids = judgments.ids();
        return IntStream.range(0, judgments.size())
                .mapToObj(row -> ids.get(judgments.anchor(row)) + " " + ids.get(judgments.closer(row)) + " "
                        + ids.get(judgments.farther(row))
                        + (judgments.count(row) == 1 ? "" : " x" + judgments.count(row)))
                .toList();
    }

    /** Each row of any kind as one text, which is the same for two rows only if they say the same. */
    static List<String> answers(Judgments judgments) {
        return IntStream.range(0, judgments.size())
                .mapToObj(row -> answer(judgments, row))
                .toList();
    }

    private static String answer(Judgments judgments, int row) {
        int size = judgments.itemCount(row);
        List<Object> parts = new ArrayList<>(List.of(judgments.kind(row)));
        IntStream.range(0, size).forEach(i -> parts.add(judgments.ids().get(judgments.item(row, i))));
        parts.add(
                switch (judgments.kind(row)) {
                    case RANKING -> judgments.ranked(row);
                    case RATING -> List.of(judgments.rating(row), judgments.largerIsCloser(row));
                    case SORT ->
                        IntStream.range(0, size)
                                .mapToObj(i -> judgments.pile(row, i))
                                .toList();
                    case ARRANGEMENT ->
                        IntStream.range(0, size)
                                .mapToObj(i -> List.of(judgments.x(row, i), judgments.y(row, i)))
                                .toList();
                    default -> judgments.count(row);
                });
        parts.add(judgments.questions().get(judgments.question(row)));
        parts.add(judgments.annotator(row) < 0 ? "" : judgments.annotators().get(judgments.annotator(row)));
        return parts.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    Judgments judgments(String content, JudgmentOptions options) {
        return Judgments.read(List.of(new Judgments.Source(text("votes.csv", content), null)), options);
    }

    static float[][] features(Items items) {
        return IntStream.range(0, items.size()).mapToObj(items::row).toArray(float[][]::new);
    }

    Path text(String name, String content) {
        return file(name, content.getBytes(StandardCharsets.UTF_8));
    }

    Path file(String name, byte[] content) {
        Path path = folder.resolve(name);
        try {
            Files.createDirectories(path.getParent());
            return Files.write(path, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Its sheets are in the order of their names, and what looks like a number is stored as one. */
    Path workbook(String name, Map<String, List<List<String>>> sheets) {
        return file(name, bytes(out -> {
            try (Workbook book = new Workbook(out, "test", "1.0")) {
                new TreeMap<>(sheets).forEach((title, rows) -> fill(book.newWorksheet(title), rows));
            }
        }));
    }

    private static void fill(Worksheet sheet, List<List<String>> rows) {
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                String cell = rows.get(row).get(column);
                if (cell.matches("-?\\d+(\\.\\d+)?")) {
                    sheet.value(row, column, Double.valueOf(cell));
                } else if (!cell.isEmpty()) {
                    sheet.value(row, column, cell);
                }
            }
        }
    }

    static byte[] bytes(IoConsumer<OutputStream> writing) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            writing.accept(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static byte[] latin1(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static byte[] join(byte[]... parts) {
        return bytes(out -> {
            for (byte[] part : parts) {
                out.write(part);
            }
        });
    }

    static byte[] npy(String type, boolean fortran, String shape, byte[] data) {
        String fields = "{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n"
                .formatted(type, fortran ? "True" : "False", shape);
        return join(latin1("\u0093NUMPY\1\0" + (char) fields.length() + "\0" + fields), data);
    }

    static byte[] doubles(double... values) {
        ByteBuffer buffer = ByteBuffer.allocate(Double.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asDoubleBuffer().put(values);
        return buffer.array();
    }

    /** Of unsigned bytes. */
    static byte[] idx(byte[] data, int... shape) {
        ByteBuffer header = ByteBuffer.allocate(4 + 4 * shape.length).putInt(0x0800 + shape.length);
        header.asIntBuffer().put(shape);
        return join(header.array(), data);
    }

    static byte[] gzip(byte[] content) {
        return bytes(out -> {
            try (OutputStream packed = new GZIPOutputStream(out)) {
                packed.write(content);
            }
        });
    }

    static byte[] zip(Map<String, byte[]> entries) {
        return bytes(out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                    ZipEntry stamped = new ZipEntry(entry.getKey());
                    stamped.setTime(1_000_000_000_000L);
                    zip.putNextEntry(stamped);
                    zip.write(entry.getValue());
                }
            }
        });
    }

    static BufferedImage picture(int width, int height, int type, IntBinaryOperator argbAt) {
        BufferedImage image = new BufferedImage(width, height, type);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.setRGB(x, y, argbAt.applyAsInt(x, y));
            }
        }
        return image;
    }

    static byte[] encode(BufferedImage image, String format) {
        return bytes(out -> assertThat(ImageIO.write(image, format, out)).isTrue());
    }

    static byte[] plainPng(int width, int height, int rgb) {
        return encode(picture(width, height, BufferedImage.TYPE_INT_RGB, (x, y) -> rgb), "png");
    }

    static byte[] noise(int side, String format) {
        Random random = new Random(1);
        return encode(picture(side, side, BufferedImage.TYPE_INT_RGB, (x, y) -> random.nextInt()), format);
    }
}
