package dev.opbn.tools.reproduce;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants the experiments varied.
 *
 * @param recipe takes the place of a study's own settings
 * @param quick whether training is cut short
 * @param validation whether a part of the training data is scored in place of the test data
 */
record Variation(@Nullable Recipe recipe, boolean quick, boolean validation) {
    static final Recipe DEFAULT = new Recipe("the default preset", Settings.none());

    /** Settings, and what to call them in a table's note or a file's name. */
    record Recipe(String name, Settings settings) {}

    boolean hasRecipe() {
        return recipe != null;
    }

    Recipe recipeOr(Recipe own) {
        return recipe == null ? own : recipe;
    }

    /** Cuts the steps down if the variation is quick. */
    Settings shortened(Settings settings, int quickSteps) {
        boolean isShort = settings.has(Setting.STEPS) && settings.get(Setting.STEPS) <= quickSteps;
        return quick && !isShort ? settings.with(Setting.STEPS, quickSteps) : settings;
    }

    /** The first sentence of a table's note. */
    String describe(Recipe used, int quickSteps) {
        return "Settings: " + used.name() + (quick ? ", cut to at most " + Words.counted(quickSteps, "step") : "")
                + ".";
    }

    /** Keeps this variation's files apart from those of the plain one. */
    String fileTag() {
        return (recipe == null ? "" : "-" + recipe.name())
                + (quick ? "-quick" : "")
                + (validation ? "-validation" : "");
    }
}
