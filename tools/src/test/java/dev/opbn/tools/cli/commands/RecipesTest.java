package dev.opbn.tools.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.datasets.Oracles;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.tools.cli.options.SettingOptions;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecipesTest {
    @ParameterizedTest
    @ValueSource(strings = {"yale.args", "mnist.args"})
    void aShippedRecipeLeavesTheSeedOpenAndTrainsAModelThatDraws(String name) {
        Settings recipe = SettingOptions.readRecipe(Path.of("recipes", name));
        AnnotatedItems shapes = Shapes.generate(20, 1);

        Model model = Opbn.trainer()
                .with(recipe)
                .with(Setting.STEPS, 2)
                .train(
                        shapes.items(),
                        Oracles.simulate(
                                shapes.attributes(), shapes.attributes().names(), 50, 0, 1));

        assertThat(recipe.has(Setting.SEED)).isFalse();
        assertThat(model.settings().get(Setting.HIDDEN)).isEqualTo(recipe.get(Setting.HIDDEN));
        assertThat(model.reconstruct(shapes.items()).width())
                .isEqualTo(shapes.items().width());
    }
}
