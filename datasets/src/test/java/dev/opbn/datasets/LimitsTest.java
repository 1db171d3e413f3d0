package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Relies on the 256 MiB heap that the module's pom gives its tests. */
class LimitsTest {
    @TempDir
    Path folder;

    private void assertItemsRefused(String name, byte[] content, String... messageParts) {
        Path file = new Fixtures(folder).file(name, content);
        assertRefused(() -> Items.read(file), messageParts);
    }

    @Test
    void refusesArrayHeadersThatClaimTooMuch() {
        assertItemsRefused(
                "a.npy", Fixtures.npy("<f8", false, "99999999999, 2", new byte[8]), "rows", "limit is 1,000,000,000");
        assertItemsRefused(
                "a.npy", Fixtures.npy("<f8", false, "1, 4294967296, 4294967296", new byte[0]), "limit is 4,000,000");
        assertItemsRefused("a.npy", Fixtures.npy("<f8", false, "1000000, 1000", new byte[8]), "cut off");
        assertItemsRefused("a.npy", Fixtures.latin1("\u0093NUMPY\2\0\u00FF\u00FF\u00FF\u00FF"), "limit is 65,535");
        assertItemsRefused("a.gz", Fixtures.gzip(Fixtures.idx(new byte[9], 60_000_000, 28, 28)), "cut off");
    }

    @Test
    void refusesAnArrayThatOutgrowsTheHeapButStreamsIt() {
        byte[] thousandRows = Fixtures.gzip(new byte[1000 * 1000]);
        byte[][] members = new byte[81][];
        Arrays.setAll(members, i -> i == 0 ? Fixtures.gzip(Fixtures.idx(new byte[0], 80_000, 1000)) : thousandRows);
        Path file = new Fixtures(folder).file("big.gz", Fixtures.join(members));
        assertRefused(() -> Items.read(file), "80,000 items of 1,000 features", "-Xmx");
        List<Integer> sizes = new ArrayList<>();
        Items.stream(file, ItemOptions.defaults(), 1000, batch -> sizes.add(batch.size()));
        assertThat(sizes).hasSize(80).containsOnly(1000);
    }

    @Test
    void refusesImageHeadersThatClaimTooMuch() {
        assertItemsRefused("a.pgm", Fixtures.latin1("P5 60000 60000 255\n"), "limit is 128,000,000");
        byte[] png = Fixtures.plainPng(1, 1, 0);
        ByteBuffer.wrap(png).putInt(16, 100_000);
        assertItemsRefused("a.png", png, "limit is 65,535");
    }

    @ParameterizedTest
    @CsvSource({"2000000000,'limit is 512,000,000'", "200000000,-Xmx", "10,checksum"})
    void unpacksNoMoreThanAZipEntryMayAndSaysItHolds(int declaredBytes, String message) {
        byte[] zip = Fixtures.zip(Map.of("a.png", new byte[1_000_000]));
        int directory = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + 24, declaredBytes);
        assertItemsRefused("a.zip", zip, "entry a.png", message);
    }

    @Test
    void refusesImagesTooManyForTheHeapAtTheSizeAsked() {
        Fixtures files = new Fixtures(folder);
        IntStream.range(0, 30).forEach(i -> files.file(i + ".png", Fixtures.plainPng(1, 1, 0xFF0000)));
        assertRefused(() -> Items.read(folder, ItemOptions.defaults().imageSize(1024)), "30 items", "-Xmx");
    }

    @Test
    void refusesRowsPastTheLimits() {
        assertItemsRefused("long.csv", Fixtures.latin1("x".repeat(5_000_000)), "4,000,000 characters");
        assertItemsRefused("wide.csv", Fixtures.latin1("id" + ",x".repeat(100_001)), "100,000 columns");
        assertItemsRefused("wide.tsv", Fixtures.latin1("id" + "\tx".repeat(100_001)), "100,000 columns");
    }
}
