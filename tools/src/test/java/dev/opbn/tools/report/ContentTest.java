package dev.opbn.tools.report;

import static dev.opbn.tools.report.Reports.ANSWERS;
import static dev.opbn.tools.report.Reports.OF_SHAPES;
import static dev.opbn.tools.report.Reports.SHAPES;
import static dev.opbn.tools.report.Reports.TRAINER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.Model;
import dev.opbn.Neighbor;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.settings.Setting;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The figures behind the page, which need no browser. */
class ContentTest {
    @Test
    void aQuestionGoesWithTheFeatureThatAnswersIt() {
        AnnotatedItems table = Reports.table(100);
        Judgments answers = Oracles.simulate(table.attributes(), List.of("second"), 1000, 0, 1);
        Model model = TRAINER.with(Setting.STEPS, 300).train(table.items(), answers);

        JsonNode strongest = Reports.content(model, table.items(), null).at("/features/0/features/0");
        assertThat(strongest.path("name").asText()).isEqualTo("column 1");
        assertThat(strongest.path("agreement").asDouble()).isGreaterThan(0.8);
    }

    @Test
    void neighboursInASampleAreTheNearestOfTheSample() {
        MappedItems sample =
                new MappedItems(OF_SHAPES.embedding(), IntStream.range(10, 50).toArray());
        List<String> expected = sample
                .embedding()
                .nearest(sample.id(3), "light", SHAPES.items().size())
                .stream()
                .map(Neighbor::id)
                .filter(sample.ids()::contains)
                .limit(6)
                .toList();
        assertThat(new Neighbors(sample, sample.embedding()).inSample(3, "light", sample.coordinates("light")))
                .isEqualTo(expected);
    }

    @Test
    void uncertaintyIsTheMaskedSdOverTheSpreadInActiveDimensions() {
        float[][] coordinates = {{-2, 0.01f}, {2, -0.01f}};
        float[][] sds = {{1, 1}, {2, 1}};
        assertThat(Space.uncertainty(coordinates, sds, new float[] {0.25f, 1}))
                .containsExactly(new float[] {0.25f, 0.5f}, within(1e-6f));
    }

    @Test
    void exemplarsAreTheMiddlesOfClusters() {
        float[][] points = {{0}, {1}, {2}, {50}, {51}, {52}};
        assertThat(Points.exemplars(points, 2)).containsExactlyInAnyOrder(1, 4);
        assertThat(Points.exemplars(new float[][] {{7}, {7}}, 5)).containsExactly(0);
    }

    @Test
    void oneNewItemIsEnoughForAMap() {
        JsonNode content = Reports.content(OF_SHAPES, SHAPES.items().select(new int[] {7}), ANSWERS);
        assertThat(content.at("/spaces/0/projections/0/places")).hasSize(1);
        assertThat(content.at("/spaces/0/uncertainty/0").isNull()).isTrue();
        assertThat(content.at("/thumbnails/tiles").size())
                .isEqualTo(content.path("ids").size())
                .isGreaterThan(1);
    }

    @Test
    void answersCountAsUnseenOnlyIfEachNamesANewItem() {
        Items newcomer = Items.ofImages(
                List.of("new"),
                new float[][] {SHAPES.items().row(0)},
                SHAPES.items().imageShape().orElseThrow());
        Judgments unseen = Judgments.builder()
                .add("shape", "item-0001", "new", "item-0002")
                .build();
        assertThat(Reports.content(OF_SHAPES, newcomer, unseen).path("overview").findValuesAsText("kind"))
                .endsWith("NEW_ITEMS");
        assertThat(Reports.content(OF_SHAPES, newcomer, unseen.plus(ANSWERS))
                        .path("overview")
                        .findValuesAsText("kind"))
                .endsWith("GIVEN");
    }

    @Test
    void jsonKeepsEveryDigitAndCannotEndAScript() {
        assertThat(ScriptJson.of(List.of(Double.NaN, new float[] {0.1f, Float.NaN}, 1.23456789, "</script>")))
                .isEqualTo("[null,[0.1,null],1.23456789,\"\\u003c/script>\"]");
    }
}
