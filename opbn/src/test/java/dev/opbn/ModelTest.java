package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ModelTest {
    private static final Toy TOY = Toy.of(80, 1);
    private static final Judgments ANSWERS = TOY.judgments(2000, 2);
    private static final Trainer TRAINER = Toy.trainer()
            .with(Setting.VALIDATION, 0.0)
            .with(Setting.ITEM_WEIGHT, 1.0)
            .with(Setting.STEPS, 800);
    private static final Model MODEL = TRAINER.train(TOY.items(), ANSWERS);
    private static final Embedding EMBEDDING = MODEL.embedding();

    @Test
    void aProbabilityIsTheSigmoidOfTheMargin() {
        List<String> ids = TOY.items().ids();
        double margin = EMBEDDING.distance(ids.get(0), ids.get(2), "shade")
                - EMBEDDING.distance(ids.get(0), ids.get(1), "shade");
        Judgments one = Judgments.builder()
                .add("shade", ids.get(0), ids.get(1), ids.get(2))
                .build();
        assertThat(EMBEDDING.probabilities(one)[0])
                .isCloseTo(1 / (1 + Math.exp(-margin / MODEL.temperature())), within(1e-6));
    }

    @Test
    void euclideanDistanceOnCoordinatesRanksAsNearestDoes() {
        float[] query = EMBEDDING.coordinates(0, "size");
        List<String> expected = IntStream.range(1, EMBEDDING.size())
                .boxed()
                .sorted(Comparator.comparingDouble(row -> squaredGap(query, EMBEDDING.coordinates(row, "size"))))
                .limit(7)
                .map(EMBEDDING.ids()::get)
                .toList();
        assertThat(EMBEDDING.nearest(EMBEDDING.ids().get(0), "size", 7))
                .extracting(Neighbor::id)
                .isEqualTo(expected);
    }

    @Test
    void manyThreadsGetWhatOneDoes() {
        Items fresh = Toy.of(200, 5).items();
        Embedding together = MODEL.embed(fresh);
        IntStream.range(0, fresh.size())
                .parallel()
                .forEach(row -> assertThat(MODEL.embed("one", fresh.row(row)).mean("one"))
                        .isEqualTo(together.mean(row)));
    }

    @Test
    void aTrainingItemKeepsItsPlaceUnlessItsFeaturesChange() {
        String id = TOY.items().ids().get(3);
        assertThat(MODEL.embed(TOY.items()).mean(id)).isEqualTo(EMBEDDING.mean(id));
        Embedding changed = MODEL.embed(id, TOY.items().row(4));
        assertThat(changed.mean(id))
                .isEqualTo(MODEL.embed("other", TOY.items().row(4)).mean(0));
        Embedding both =
                EMBEDDING.plus(changed).plus(MODEL.embed("other", TOY.items().row(5)));
        assertThat(both.size()).isEqualTo(81);
        assertThat(both.mean(id)).isEqualTo(changed.mean(id));
    }

    @Test
    void reconstructionsAreInTheItemsOwnUnits() {
        Items back = MODEL.reconstruct(TOY.items());
        double error = IntStream.range(0, 80)
                .mapToDouble(row -> squaredGap(back.row(row), TOY.items().row(row)))
                .average()
                .orElseThrow();
        assertThat(error).as("of a variance of 6").isLessThan(0.6);
    }

    @Test
    void transferTakesOneAttributeAndKeepsTheOther() {
        double error = 0;
        for (int base = 0; base < 40; base++) {
            int donor = base + 40;
            float[] latent = MODEL.transfer(EMBEDDING.mean(base), EMBEDDING.mean(donor), List.of("shade"));
            float[] drawn = MODEL.decode(new float[][] {latent}).row(0);
            for (int f = 0; f < 6; f++) {
                error += Math.pow(
                                drawn[f]
                                        - Math.cos(f) * TOY.attributes()[base][0]
                                        - Math.sin(f) * TOY.attributes()[donor][1],
                                2)
                        / 40;
            }
        }
        assertThat(error).as("of 6 for no transfer").isLessThan(0.8);
    }

    @Test
    void badRequestsNameTheirMend() {
        assertThatThrownBy(() -> MODEL.mask("colour"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("size, shade");
        assertThatThrownBy(() -> EMBEDDING.mean("toy1-800")).hasMessageContaining("toy1-");
        assertThatThrownBy(() -> MODEL.embed("x", new float[5]))
                .hasMessageContaining("5 features, and the model takes 6");
        Model idsAlone = TRAINER.with(Setting.STEPS, 1).train(ANSWERS);
        assertThatThrownBy(() -> idsAlone.embed(TOY.items())).hasMessageContaining("ids alone");
        assertThatThrownBy(() -> idsAlone.sample(1, 1)).hasMessageContaining("no decoder");
    }

    private static double squaredGap(float[] a, float[] b) {
        return IntStream.range(0, a.length)
                .mapToDouble(i -> Math.pow(a[i] - b[i], 2))
                .sum();
    }
}
