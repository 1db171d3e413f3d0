package dev.opbn.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.opbn.Model;
import dev.opbn.Toy;
import dev.opbn.datasets.InputException;
import dev.opbn.settings.Setting;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ModelFileTest {
    private static final Toy TOY = Toy.of(24, 1);
    private static final Model MODEL = Toy.trainer().with(Setting.STEPS, 5).train(TOY.items(), TOY.judgments(200, 2));
    private static final byte[] FILE = Toy.bytes(MODEL);

    @Example
    void aLoadedModelHasTheSameBits() {
        Model loaded = load(FILE);
        assertThat(Toy.bytes(loaded)).isEqualTo(FILE);
        assertThat(loaded.summary()).isEqualTo(MODEL.summary());
        assertThat(loaded.settings()).isEqualTo(MODEL.settings());
        assertThat(loaded.embed(Toy.of(3, 9).items()).mean(2))
                .isEqualTo(MODEL.embed(Toy.of(3, 9).items()).mean(2));
        assertThat(loaded.sample(1, 4).row(0)).isEqualTo(MODEL.sample(1, 4).row(0));
    }

    @Example
    void aLaterVersionAndAMissingFileAreNamed() {
        byte[] later = FILE.clone();
        later[11]++;
        assertThatThrownBy(() -> load(withChecksum(later))).hasMessageContainingAll("later version", "Upgrade");
        assertThatThrownBy(() -> Model.load(Path.of("nowhere.opbn")))
                .hasMessageContainingAll("nowhere.opbn", "no such");
    }

    @Property(seed = "1", tries = 200)
    void aCutOffFileIsRefused(@ForAll @IntRange(max = 100_000) int length) {
        assertThatThrownBy(() -> load(Arrays.copyOf(FILE, length % FILE.length)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("train again");
    }

    @Property(seed = "2", tries = 200)
    void anAlteredFileIsRefused(
            @ForAll @IntRange(max = 100_000) int place, @ForAll @IntRange(min = 1, max = 255) int flips) {
        assertThatThrownBy(() -> load(altered(place, flips))).isInstanceOf(InputException.class);
    }

    @Example
    void behindAValidChecksumAnyAlteredByteLoadsOrIsRefused() {
        int refused = 0;
        for (int place = 0; place < FILE.length; place++) {
            byte[] bytes = withChecksum(altered(place, place % 2 == 0 ? 0x7f : 0x81));
            Throwable thrown = catchThrowable(() -> load(bytes));
            if (thrown != null) {
                assertThat(thrown).as("byte %d", place).isInstanceOf(InputException.class);
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(500);
    }

    private static byte[] altered(int place, int flips) {
        byte[] bytes = FILE.clone();
        bytes[place % bytes.length] ^= (byte) flips;
        return bytes;
    }

    private static byte[] withChecksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - 4);
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - 4, (int) crc.getValue())
                .array();
    }

    private static Model load(byte[] bytes) {
        return Model.load(new ByteArrayInputStream(bytes));
    }
}
