package dev.opbn.tools.reproduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Oracles;
import dev.opbn.settings.Setting;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.util.List;
import org.junit.jupiter.api.Test;

class OracleProtocolTest {
    @Test
    void probesSeeTrainingItemsAsTheySeeTestItems() {
        AnnotatedItems shapes = Shapes.generate(20, 1);
        Items items = shapes.items();
        Model model = Opbn.trainer()
                .with(Setting.STEPS, 20)
                .with(Setting.TRIPLET_BATCH, 64)
                .with(Setting.VALIDATION, 0.0)
                .train(items, Oracles.simulate(shapes.attributes(), List.of("shape"), 200, 0, 1));
        float[] asStranger = model.embed("stranger", items.row(3)).mean(0);
        assertThat(OracleProtocol.asIfUnseen(model, items).mean(3))
                .containsExactly(asStranger, within(1e-4f))
                .isNotEqualTo(model.embed(items).mean(3));
    }
}
