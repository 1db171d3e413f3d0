package dev.opbn.tools.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.internal.io.AtomicFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NpyOutputTest {
    @Test
    void readsBackWhetherOrNotItsRowsWereCounted(@TempDir Path folder) {
        float[][] rows = {{1, -2.5f}, {3, 4}, {5, 6}};
        Path counted = folder.resolve("counted.npy");
        Path uncounted = folder.resolve("uncounted.npy");
        AtomicFile.write(counted, out -> {
            NpyOutput npy = new NpyOutput(out, 3, 2);
            Arrays.stream(rows).forEach(npy::row);
            npy.finish();
        });
        AtomicFile.write(uncounted, out -> NpyOutput.writeUncounted(out, 2, Arrays.asList(rows)::forEach));

        assertThat(uncounted).hasSameBinaryContentAs(counted);
        Items back = Items.read(counted);
        assertThat(IntStream.range(0, 3).mapToObj(back::row).toArray(float[][]::new))
                .isDeepEqualTo(rows);
    }
}
