package dev.opbn.tools.reproduce;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Items;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataSetsTest {
    @TempDir
    Path folder;

    @Test
    void shapesReadBackFromTheirPngsExactly() {
        Items items = Shapes.generate(12, 5).items();
        Shapes.write(items, folder);
        Items back = Items.read(folder);
        assertThat(back.ids()).isEqualTo(items.ids()).contains("item-0007.png");
        assertThat(features(back)).isDeepEqualTo(features(Shapes.generate(12, 5).items()));
        assertThat(items.labels().keySet()).containsExactly("shape", "colour", "light");
    }

    @Test
    void shapesComeInEveryPairingOfShapeAndColour() {
        Attributes attributes = Shapes.generate(250, 1).attributes();
        assertThat(IntStream.range(0, 250)
                        .mapToObj(i -> attributes.text("shape").get(i)
                                + attributes.text("colour").get(i))
                        .distinct())
                .hasSize(25);
    }

    @Test
    void yaleFacesAreAnnotatedFromTheirNames() throws IOException {
        for (String name : List.of(
                "B01_P00A-035E+15.pgm", "B01_P00_Ambient.pgm", "B02_P00A+110E-20.pgm", "B02_P00A+000E+00.pgm.bad")) {
            Files.writeString(folder.resolve("yale" + name), "P2 1 1 255 51 ");
        }
        AnnotatedItems faces = YaleFaces.read(folder, 2);
        assertThat(faces.items().row(1)).containsExactly(0.2f, 0.2f, 0.2f, 0.2f);
        assertThat(faces.attributes().text("identity")).containsExactly("B01", "B02");
        assertThat(faces.attributes().numbers("azimuth")).containsExactly(-35, 110);
        assertThat(faces.attributes().numbers("elevation")).containsExactly(15, -20);
    }

    @Test
    void digitsTurnClockwise() throws IOException {
        byte[] labels = new byte[20];
        byte[] images = new byte[20 * 81];
        for (int i = 0; i < 20; i++) {
            labels[i] = (byte) (i % 10);
            images[i * 81 + 4] = (byte) 255; // A dot at twelve o'clock.
        }
        Files.write(folder.resolve("train-labels-idx1-ubyte"), idx(labels, 20));
        Files.write(folder.resolve("train-images-idx3-ubyte"), idx(images, 20, 9, 9));
        AnnotatedItems digits = RotatedDigits.read(folder, 1, 1);
        assertThat(digits.items().size()).isEqualTo(50);
        assertThat(Set.copyOf(digits.attributes().text("label"))).hasSize(10);
        assertThat(digits.attributes().numbers("angle")).startsWith(15, 30, 45, 60, 75, 15);
        assertThat(digits.attributes().classes("source")).startsWith(0, 0, 0, 0, 0, 1);
        assertThat(digits.items().row(2)[9 + 7]).as("at half past one").isGreaterThan(0.7f);
    }

    private static float[][] features(Items items) {
        return IntStream.range(0, items.size()).mapToObj(items::row).toArray(float[][]::new);
    }

    private static byte[] idx(byte[] data, int... shape) {
        ByteBuffer file =
                ByteBuffer.allocate(4 + 4 * shape.length + data.length).putInt(0x0800 + shape.length);
        IntStream.of(shape).forEach(file::putInt);
        return file.put(data).array();
    }
}
