package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.GAMMA;
import static dev.opbn.settings.Setting.PRESET;
import static dev.opbn.settings.Setting.RELIABILITY;
import static dev.opbn.settings.Setting.SCALING;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.STOP_AT;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;

/**
 * What training will do.
 *
 * @param candidates complete settings for validation to choose among; they differ only in the balance of the terms
 * @param stops the steps at which a fit may stop, the latest first
 * @param folds how often each candidate is validated; 0 for no validation
 * @param finalSteps the steps of the final fit, which are more than a candidate's if those cannot draw every answer
 */
public record Plan(List<Settings> candidates, List<Integer> stops, int folds, int finalSteps) {
    /** The user's choices, with the rest from their preset. */
    public static Plan of(Settings chosen, Items items, Judgments judgments) {
        boolean paper = chosen.has(PRESET) && chosen.get(PRESET) == Preset.PAPER;
        Settings settled = settle(chosen, items, judgments);
        return paper ? PaperPreset.plan(settled, items, judgments) : DefaultPreset.plan(settled, items, judgments);
    }

    /** The settings for when there is no validation to choose. */
    public Settings fallback() {
        return candidates.get(0);
    }

    /** A candidate and its stop, stretched to the final fit's steps. */
    Settings forFinalFit(Settings candidate, int stop) {
        return candidate.with(STEPS, finalSteps).with(STOP_AT, (int) ((long) stop * finalSteps / candidate.get(STEPS)));
    }

    /** Stops at the last step, unless the user named an earlier one. */
    static Settings withStop(Settings settings) {
        int steps = settings.get(STEPS);
        return settings.with(STOP_AT, settings.has(STOP_AT) ? Math.min(steps, settings.get(STOP_AT)) : steps);
    }

    /** Refuses choices that cannot work on this data, and adds those that follow from them under any preset. */
    private static Settings settle(Settings chosen, Items items, Judgments judgments) {
        boolean vae = chosen.has(VARIANT) && chosen.get(VARIANT) == Variant.VAE;
        if (vae && items.width() == 0) {
            throw new InputException("The variant vae learns from features alone, and there are none. Give the items.");
        }
        if (!vae && judgments.size() == 0) {
            throw new InputException("There are no judgments to learn from. Give some, or use the variant vae.");
        }
        if (items.size() == 0) {
            throw new InputException("There are no items to learn from. Give some.");
        }
        Settings settled = vae ? chosen.with(CORRECTION_SD, 0.0).with(RELIABILITY, false) : chosen;
        return chosen.has(DECODER) && chosen.get(DECODER) == Decoder.BERNOULLI ? forBernoulli(settled, items) : settled;
    }

    private static Settings forBernoulli(Settings chosen, Items items) {
        if (chosen.has(SCALING) && chosen.get(SCALING) != Scaling.NONE) {
            throw new InputException("The bernoulli decoder takes features as they are. Set scaling to none.");
        }
        for (int item = 0; item < items.size(); item++) {
            for (float value : items.row(item)) {
                if (value < 0 || value > 1) {
                    throw new InputException("The bernoulli decoder needs features from 0 to 1, and the item \""
                            + items.ids().get(item) + "\" has " + value + ". Use the gaussian decoder.");
                }
            }
        }
        return Settings.none().with(GAMMA, 1.0).with(chosen).with(SCALING, Scaling.NONE);
    }
}
