package dev.opbn.internal.fit;

import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.search.Training;
import dev.opbn.internal.model.paper.Batch;
import dev.opbn.settings.Settings;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SamplerTest {
    private static final int ITEMS = 100, ITEMS_DRAWN = 32, TRIPLETS_DRAWN = 2048;

    @Test
    void aRepeatedItemIsEncodedOnceAndTheBatchSaysTheSame() {
        try (Tape tape = new Tape(1)) {
            Batch kept = firstBatch(tape, Sampler.Repeats.KEPT);
            Batch merged = firstBatch(tape, Sampler.Repeats.MERGED);
            assertThat(kept.rows().items()).hasSize(ITEMS_DRAWN + 3 * TRIPLETS_DRAWN);
            assertThat(merged.rows().items()).hasSize(ITEMS).doesNotHaveDuplicates();
            assertThat(itemsNamedBy(merged)).isEqualTo(itemsNamedBy(kept));
        }
    }

    private static Batch firstBatch(Tape tape, Sampler.Repeats repeats) {
        Items items = Items.of(
                IntStream.range(0, ITEMS).mapToObj(i -> new float[] {i}).toArray(float[][]::new));
        Judgments.Builder builder = Judgments.builder();
        for (int i = 0; i < 2 * TRIPLETS_DRAWN; i++) {
            builder.add("size", "" + i % ITEMS, "" + (i + 1) % ITEMS, "" + (i + 9) % ITEMS);
        }
        Judgments judgments = builder.build().over(items.ids());
        Settings given = Settings.none().with(ITEM_BATCH, ITEMS_DRAWN).with(TRIPLET_BATCH, TRIPLETS_DRAWN);
        return new Training(given, items, judgments, Judgments.none())
                .firstFit(repeats, tape)
                .batch(tape);
    }

    private static int[] itemsNamedBy(Batch batch) {
        return Stream.of(
                        batch.items(),
                        batch.choices().pairs().first(),
                        batch.choices().pairs().second())
                .flatMapToInt(Arrays::stream)
                .map(row -> batch.rows().items()[row])
                .toArray();
    }
}
