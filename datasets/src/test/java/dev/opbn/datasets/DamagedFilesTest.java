package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/** Whatever happens to a file, reading it gives sound data or an {@link InputException} that names it. */
class DamagedFilesTest {
    private static final byte[] TELLING_BYTES = Fixtures.latin1(",;\t \n\r\"'()0199-.e\0\u00FF");
    private static final byte[] SIX = Fixtures.doubles(0, 1, 2, 2, 1, 0);

    private Path folder;

    record Original(String name, byte[] content) {
        Original(String name, String text) {
            this(name, text.getBytes(StandardCharsets.UTF_8));
        }
    }

    @BeforeProperty
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("damaged");
    }

    @AfterProperty
    void removeFolder() throws IOException {
        Files.delete(folder);
    }

    @Provide
    Arbitrary<Original> tables() {
        return Arbitraries.of(
                new Original("a.csv", "Title\nid,x,kind,y\na,1.5,\"c, d\",NA\nb,-2e3,é,4\n"),
                new Original("a.csv", ";x;y\r\na;1,5;2\r\nb;;3\r\n"),
                new Original("a.txt", "0.5 1\n2 3\n"));
    }

    @Provide
    Arbitrary<Original> arrays() {
        return Arbitraries.of(
                new Original("a.npy", Fixtures.npy("<f8", false, "2, 3", SIX)),
                new Original("a.npy", Fixtures.npy("<f8", true, "1, 2, 3", SIX)),
                new Original("a.npy.gz", Fixtures.gzip(Fixtures.npy("<f8", true, "2, 3", SIX))),
                new Original("a-idx", Fixtures.idx(new byte[] {0, 1, 2, 3, 4, 5}, 2, 3)),
                new Original("a-idx.gz", Fixtures.gzip(Fixtures.idx(new byte[12], 2, 2, 3))));
    }

    @Provide
    Arbitrary<Original> images() {
        return Arbitraries.of(
                new Original("a.png", Fixtures.noise(4, "png")),
                new Original("a.jpg", Fixtures.noise(8, "jpeg")),
                new Original("a.gif", Fixtures.noise(4, "gif")),
                new Original("a.ppm", Fixtures.noise(2, "ppm")),
                new Original("a.pgm", "P2\n# note\n2 2\n15\n0 3 7 15\n"),
                new Original(
                        "a.zip",
                        Fixtures.zip(Map.of("a.png", Fixtures.noise(2, "png"), "b.png", Fixtures.noise(3, "png")))));
    }

    @Provide
    Arbitrary<Original> judgments() {
        return Arbitraries.of(
                new Original("a.csv", "anchor,closer,farther,count,question\na,b,c,2,size\n\"b\",c,a,1,hue\n"),
                new Original("a.csv", "anchor;left;right;response\na;b;c;-2\nb;a;c;true\n"),
                new Original("a.csv", "anchor,left,right,choice\na,b,c,left\nb,a,c,c\n"),
                new Original("a.csv", "image1\timage2\timage3\tchoice\n4\t5\t6\t2\n"),
                new Original("a.csv", ",X1,Y1,X2,Y2\na,1,2,3,4\nb,0,5,1,1\nc,7,7,2,0\n"),
                new Original("a.csv", ",J1,J2,J3\na,1,2,1\nb,1,1,2\nc,2,1,2\n"),
                new Original("a.phy", "4\na\nb 1\nc 2 3\nd 4 5 6\n"),
                new Original("a.txt", "1 2 3\n3 1 2\n"));
    }

    @Property(tries = 200, seed = "1")
    void itemTables(@ForAll("tables") Original original, @ForAll long seed) throws IOException {
        readDamaged(original, seed, DamagedFilesTest::readItems, Attributes::read, Ids::read);
    }

    @Property(tries = 200, seed = "2")
    void arrayFiles(@ForAll("arrays") Original original, @ForAll long seed) throws IOException {
        readDamaged(original, seed, DamagedFilesTest::readItems, DamagedFilesTest::readJudgments);
    }

    @Property(tries = 200, seed = "3")
    void imageFiles(@ForAll("images") Original original, @ForAll long seed) throws IOException {
        readDamaged(original, seed, DamagedFilesTest::readItems);
    }

    @Property(tries = 200, seed = "4")
    void judgmentTables(@ForAll("judgments") Original original, @ForAll long seed) throws IOException {
        readDamaged(original, seed, DamagedFilesTest::readJudgments, Candidates::read);
    }

    @Property(tries = 60, seed = "5")
    void aCutOffArrayIsNeverRead(@ForAll("arrays") Original original, @ForAll long seed) throws IOException {
        int length = new SplittableRandom(seed).nextInt(original.content().length);
        Path file = new Fixtures(folder).file(original.name(), Arrays.copyOf(original.content(), length));
        assertRefused(() -> Items.read(file), original.name());
        Files.delete(file);
    }

    @SafeVarargs
    private void readDamaged(Original original, long seed, Consumer<Path>... readers) throws IOException {
        Path file = new Fixtures(folder).file(original.name(), damage(original.content(), new SplittableRandom(seed)));
        try {
            for (Consumer<Path> reader : readers) {
                try {
                    reader.accept(file);
                } catch (InputException e) {
                    assertThat(e).hasMessageContaining(original.name());
                }
            }
        } finally {
            Files.delete(file);
        }
    }

    /** Overwrites up to three bytes, and sometimes cuts out a stretch or the end. */
    private static byte[] damage(byte[] content, SplittableRandom random) {
        byte[] bytes = content.clone();
        for (int changes = random.nextInt(4); changes > 0; changes--) {
            bytes[random.nextInt(bytes.length)] = random.nextBoolean()
                    ? (byte) random.nextInt()
                    : TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
        }
        int from = random.nextBoolean() ? bytes.length : random.nextInt(bytes.length);
        int to = random.nextBoolean() ? bytes.length : random.nextInt(from, bytes.length + 1);
        return Fixtures.join(Arrays.copyOf(bytes, from), Arrays.copyOfRange(bytes, to, bytes.length));
    }

    private static void readItems(Path file) {
        Items items = Items.read(file);
        assertThat(items.size()).isPositive().isEqualTo(items.ids().size());
        for (float[] row : Fixtures.features(items)) {
            assertThat(row).hasSize(items.width()).doesNotContain(Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY);
        }
    }

    private static void readJudgments(Path file) {
        Judgments judgments = Judgments.read(file);
        assertThat(judgments.size()).isPositive();
        for (int row = 0; row < judgments.size(); row++) {
            int at = row;
            assertThat(IntStream.range(0, judgments.itemCount(row)).map(i -> judgments.item(at, i)))
                    .doesNotHaveDuplicates();
            assertThat(judgments.count(row)).isPositive();
        }
    }
}
