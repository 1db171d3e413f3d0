package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArrayItemsTest {
    @TempDir
    Path folder;

    private Items read(byte[] content) {
        return Items.read(new Fixtures(folder).file("array", content));
    }

    @ParameterizedTest
    @CsvSource({
        "|b1,01,1",
        "|i1,FE,-2",
        "|u1,FE,254",
        "<i2,FEFF,-2",
        ">u2,FFFE,65534",
        ">i4,FFFFFFFE,-2",
        "<u4,00000080,2147483648",
        "<i8,FEFFFFFFFFFFFFFF,-2",
        ">u8,8000000000000000,9223372036854775808",
        "<f2,00C1,-2.5",
        ">f2,0001,5.9604645e-8",
        ">f2,7E00,NaN",
        ">f4,3FC00000,1.5",
        ">f8,3FF8000000000000,1.5"
    })
    void readsEveryRealType(String type, String hex, float value) {
        assertThat(read(Fixtures.npy(type, false, "1L,", HexFormat.of().parseHex(hex)))
                        .row(0))
                .containsExactly(value);
    }

    @Test
    void readsFortranOrderOnEveryAxis() {
        Items items =
                read(Fixtures.npy("<f8", true, "2, 2, 3", Fixtures.doubles(-1, 7, 4, 10, 2, 8, 5, 11, 3, 9, 6, 12)));
        assertThat(Fixtures.features(items)).isDeepEqualTo(new float[][] {{-1, 2, 3, 4, 5, 6}, {7, 8, 9, 10, 11, 12}});
        assertThat(items.imageShape()).isEmpty();
        assertThat(items.notes()).singleElement().asString().contains("2 x 3");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsAnArrayOfSeveralBlocks(boolean fortran) {
        int rows = 2200;
        int width = 1000;
        double[] stored = new double[rows * width];
        Arrays.setAll(stored, i -> fortran ? i % rows * width + i / rows : i);
        Items items = read(Fixtures.npy("<f8", fortran, rows + ", " + width, Fixtures.doubles(stored)));
        for (int row = 0; row < rows; row++) {
            assertThat(items.row(row)).startsWith((float) row * width).endsWith((float) row * width + width - 1);
        }
    }

    @Test
    void readsIdxImagesGzippedOrNot() {
        byte[] idx = Fixtures.idx(new byte[] {0, 51, (byte) 255, 102}, 2, 1, 2);
        for (byte[] content : List.of(idx, Fixtures.gzip(idx))) {
            Items items = read(content);
            assertThat(items.ids()).containsExactly("0", "1");
            assertThat(items.imageShape()).contains(new ImageShape(1, 2, 1));
            assertThat(Fixtures.features(items)).isDeepEqualTo(new float[][] {{0, 0.2f}, {1, 0.4f}});
        }
    }

    @Test
    void interleavesChannelsThatComeFirst() {
        Items items = read(Fixtures.npy("<f8", false, "1, 3, 1, 2", Fixtures.doubles(0.1, 0.2, 0.3, 0.4, 0.5, 0.6)));
        assertThat(items.imageShape()).contains(new ImageShape(1, 2, 3));
        assertThat(items.row(0)).containsExactly(0.1f, 0.3f, 0.5f, 0.2f, 0.4f, 0.6f);
    }

    @Test
    void resizesAndNamesImagesOnRequest() {
        Fixtures files = new Fixtures(folder);
        Path array = files.file("a.npy", Fixtures.npy("<f8", false, "1, 2, 2", Fixtures.doubles(0, 255, 255, 255)));
        Items items = Items.read(array, ItemOptions.defaults().imageSize(1).ids(files.text("ids.txt", "id\nfirst\n")));
        assertThat(items.ids()).containsExactly("first");
        assertThat(items.row(0)).containsExactly(0.75f);
    }

    @Test
    void refusesWhatIsNoArrayOfRealNumbers() {
        assertRefused(() -> read(Fixtures.npy("|O", false, "3,", new byte[9])), "pickled", "numpy.save");
        assertRefused(() -> read(Fixtures.npy("<c16", false, "1,", new byte[16])), "\"c16\"");
        assertRefused(() -> read(Fixtures.npy("<f8", false, "", new byte[8])), "single number");
        assertRefused(() -> read(Fixtures.npy("<f8", false, "0, 3", new byte[0])), "empty");
        assertRefused(() -> read(Fixtures.npy("<f8", false, "-1, 3", new byte[0])), "damaged header");
        assertRefused(() -> read(Fixtures.npy("<f8", false, "2, 1", new byte[15])), "cut off");
        assertRefused(() -> read(Fixtures.npy("<f8", false, "2, 1", Fixtures.doubles(1, 1e300))), "row 1, column 0");
    }
}
