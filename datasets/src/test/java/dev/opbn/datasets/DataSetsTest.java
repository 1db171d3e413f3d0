package dev.opbn.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.internal.AnnotatedItems;
import dev.opbn.datasets.internal.RotatedDigits;
import dev.opbn.datasets.internal.Shapes;
import dev.opbn.datasets.internal.YaleFaces;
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
        assertThat(Fixtures.features(back))
                .isDeepEqualTo(Fixtures.features(Shapes.generate(12, 5).items()));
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
    void yaleFacesAreAnnotatedFromTheirNames() {
        Fixtures files = new Fixtures(folder);
        for (String name : List.of(
                "B01_P00A-035E+15.pgm", "B01_P00_Ambient.pgm", "B02_P00A+110E-20.pgm", "B02_P00A+000E+00.pgm.bad")) {
            files.file("faces/yale" + name, Fixtures.latin1("P2 1 1 255 51 "));
        }
        AnnotatedItems faces = YaleFaces.read(folder, 2);
        assertThat(faces.items().row(1)).containsExactly(0.2f, 0.2f, 0.2f, 0.2f);
        assertThat(faces.attributes().text("identity")).containsExactly("B01", "B02");
        assertThat(faces.attributes().numbers("azimuth")).containsExactly(-35, 110);
        assertThat(faces.attributes().numbers("elevation")).containsExactly(15, -20);
    }

    @Test
    void digitsTurnClockwise() {
        byte[] labels = new byte[20];
        byte[] images = new byte[20 * 81];
        for (int i = 0; i < 20; i++) {
            labels[i] = (byte) (i % 10);
            images[i * 81 + 4] = (byte) 255; // A dot at twelve o'clock.
        }
        Fixtures files = new Fixtures(folder);
        files.file("train-labels-idx1-ubyte", Fixtures.idx(labels, 20));
        files.file("train-images-idx3-ubyte.gz", Fixtures.gzip(Fixtures.idx(images, 20, 9, 9)));
        AnnotatedItems digits = RotatedDigits.read(folder, 1, 1);
        assertThat(digits.items().size()).isEqualTo(50);
        assertThat(Set.copyOf(digits.attributes().text("label"))).hasSize(10);
        assertThat(digits.attributes().numbers("angle")).startsWith(15, 30, 45, 60, 75, 15);
        assertThat(digits.attributes().classes("source")).startsWith(0, 0, 0, 0, 0, 1);
        assertThat(digits.items().row(2)[9 + 7]).as("at half past one").isGreaterThan(0.7f);
    }
}
