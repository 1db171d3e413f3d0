package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageItemsTest {
    @TempDir
    Path folder;

    private Fixtures files;

    @BeforeEach
    void makeFixtures() {
        files = new Fixtures(folder);
    }

    private float[] pixels(String name, byte[] image) {
        return Items.read(files.file(name, image)).row(0);
    }

    @Test
    void readsAFolderAndAZipAlikeAndCountsOtherFiles() {
        byte[] image = Fixtures.plainPng(2, 2, 0x333333);
        Map<String, byte[]> entries = Map.of(
                "b/deep/x y.PNG",
                image,
                "a.png",
                image,
                "notes.txt",
                new byte[1],
                "__MACOSX/b/._x.png",
                new byte[1],
                "._a.png",
                new byte[1]);
        entries.forEach((name, content) -> files.file("set/" + name, content));
        for (Path source : List.of(folder.resolve("set"), files.file("set.zip", Fixtures.zip(entries)))) {
            Items items = Items.read(source);
            assertThat(items.ids()).containsExactly("a.png", "b/deep/x y.PNG");
            assertThat(items.row(1)).containsExactly(0.2f, 0.2f, 0.2f, 0.2f);
            assertThat(items.notes()).singleElement().asString().contains("3 other files");
        }
    }

    @Test
    void choosesAShapeForTheWholeSet() {
        files.file("a.png", Fixtures.plainPng(20, 10, 0x808080));
        assertThat(Items.read(folder).imageShape()).contains(new ImageShape(10, 20, 1));
        files.file("b.png", Fixtures.plainPng(70, 90, 0x808080));
        assertThat(Items.read(folder).imageShape()).contains(new ImageShape(32, 32, 1));
        files.file("c.png", Fixtures.plainPng(3, 3, 0xFF0000));
        assertThat(Items.read(folder).imageShape()).contains(new ImageShape(16, 16, 3));
        assertThat(Items.read(folder, ItemOptions.defaults().imageSize(1)).row(2))
                .containsExactly(1, 0, 0);
        assertThat(Items.read(folder, ItemOptions.defaults().imageShape(new ImageShape(1, 1, 1)))
                        .row(2))
                .containsExactly(0.299f);
    }

    @Test
    void averagesOverTheAreaThatAPixelCovers() {
        Path file = files.file("a.pgm", Fixtures.latin1("P2 3 1 255 0 255 51 "));
        float[] row = Items.read(file, ItemOptions.defaults().imageShape(new ImageShape(1, 2, 1)))
                .row(0);
        assertThat(row).containsExactly(new float[] {0.5f / 1.5f, 0.7f / 1.5f}, within(1e-6f));
    }

    @Test
    void readsGreySamplesOfEightAndSixteenBitsWithoutGamma() {
        BufferedImage eight = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        eight.getRaster().setSample(0, 0, 0, 22);
        BufferedImage sixteen = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        sixteen.getRaster().setSample(0, 0, 0, 40_001);
        assertThat(pixels("a.png", Fixtures.encode(eight, "png"))).containsExactly(22 / 255f);
        assertThat(pixels("b.png", Fixtures.encode(sixteen, "png"))).containsExactly(40_001 / 65_535f);
    }

    @Test
    void laysTransparencyOverWhite() {
        BufferedImage image =
                Fixtures.picture(2, 1, BufferedImage.TYPE_INT_ARGB, (x, y) -> x == 0 ? 0x00123456 : 0x33FF0000);
        assertThat(pixels("a.png", Fixtures.encode(image, "png")))
                .containsExactly(new float[] {1, 1, 1, 1, 0.8f, 0.8f}, within(1e-6f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp", "tiff"})
    void readsPalettes(String format) {
        BufferedImage image = Fixtures.picture(1, 1, BufferedImage.TYPE_BYTE_INDEXED, (x, y) -> 0xFF3366CC);
        assertThat(pixels("a." + format, Fixtures.encode(image, format))).containsExactly(0.2f, 0.4f, 0.8f);
    }

    @Test
    void scalesNetpbmByItsMaximum() {
        assertThat(pixels("a.pbm", Fixtures.latin1("P1\n2 1\n0 1\n"))).containsExactly(1, 0);
        assertThat(pixels("a.pgm", Fixtures.latin1("P5\n# note\n2 1\n15\n\3\17")))
                .containsExactly(0.2f, 1);
        assertThat(pixels("b.pgm", Fixtures.latin1("P5 2 1 1000\n\0\u00C8\3\u00E8")))
                .containsExactly(0.2f, 1);
        assertThat(pixels("a.pnm", Fixtures.latin1("P6 1 1 255\n\63\0\u00FF"))).containsExactly(0.2f, 0, 1);
    }

    /** The stored image is 16 wide and 8 high, with a white square of 4 at the top left. */
    @ParameterizedTest
    @CsvSource({"1,16,0,0", "2,16,15,0", "3,16,15,7", "4,16,0,7", "5,8,0,0", "6,8,7,0", "7,8,7,15", "8,8,0,15"})
    void turnsAPhotographUpright(int tag, int width, int whiteX, int whiteY) {
        byte[] jpeg = Fixtures.encode(
                Fixtures.picture(16, 8, BufferedImage.TYPE_BYTE_GRAY, (x, y) -> x < 4 && y < 4 ? -1 : 0xFF000000),
                "jpeg");
        byte[] exif = ByteBuffer.allocate(36)
                .put(Fixtures.latin1("\u00FF\u00E1\0\42Exif\0\0MM\0*"))
                .putInt(8)
                .putShort((short) 1)
                .putShort((short) 0x112)
                .putShort((short) 3)
                .putInt(1)
                .putShort((short) tag)
                .array();
        Items items = Items.read(files.file(
                "a.jpg", Fixtures.join(Arrays.copyOf(jpeg, 2), exif, Arrays.copyOfRange(jpeg, 2, jpeg.length))));
        assertThat(items.imageShape()).contains(new ImageShape(128 / width, width, 1));
        assertThat(items.row(0)[whiteY * width + whiteX]).isGreaterThan(0.9f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp", "ppm", "tiff"})
    void thinsOutAVeryWideImage(String format) {
        BufferedImage image =
                Fixtures.picture(6000, 8, BufferedImage.TYPE_3BYTE_BGR, (x, y) -> x < 3000 ? 0x333333 : 0xCCCCCC);
        Path file = files.file("a." + format, Fixtures.encode(image, format));
        assertThat(Items.read(file, ItemOptions.defaults().imageShape(new ImageShape(1, 2, 1)))
                        .row(0))
                .containsExactly(new float[] {0.2f, 0.8f}, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp", "ppm", "tiff"})
    void refusesACutOffImageByName(String format) {
        byte[] whole = Fixtures.noise(64, format);
        for (int length : new int[] {0, 10, whole.length / 2, whole.length * 9 / 10}) {
            files.file("broken." + format, Arrays.copyOf(whole, length));
            assertRefused(() -> Items.read(folder), "broken." + format, "cut off");
        }
    }

    @Test
    void readsAWebpOnlyIfItIsWhole() {
        byte[] webp =
                HexFormat.of().parseHex("524946461e000000574542505650384c110000002f010000000750b3ce94b9ff8188e87f0000");
        assertThat(pixels("a.webp", webp)).startsWith(0.2f, 0.4f, 0.8f);
        assertRefused(() -> pixels("a.webp", Arrays.copyOf(webp, webp.length - 2)), "a.webp", "cut off");
    }

    @Test
    void refusesACutOffZipAndAFolderWithoutImages() {
        Path zip = files.file("a.zip", Arrays.copyOf(Fixtures.zip(Map.of("a.png", Fixtures.noise(8, "png"))), 100));
        assertRefused(() -> Items.read(zip), "a.zip", "damaged");
        assertRefused(() -> Items.read(folder), "holds no images", "a.zip");
    }
}
